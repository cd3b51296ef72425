import { TRIGGERS } from '../../core/facts.ts';
import { STEP_KINDS } from '../../core/patterns/follow-ups.ts';
import { SIDES } from '../../core/patterns/odds.ts';
import { patterns as patternsOf } from '../../core/patterns/patterns.ts';
import { MAX_DISTANCE } from '../../core/patterns/scene.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  described,
  enumeration,
  flag,
  fraction,
  integer,
  list,
  MAX_NAME_LENGTH,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
  reference,
  text,
} from '../schema.ts';
import { fighterRefSchema, rangeSchema } from '../verdicts/references.ts';

const ROWS = 150;

const sideSchema = enumeration('EnemySide', "The enemy's own left or right.", SIDES);

const unsureMove = nullable(integer("The move's number. Null where the scripts don't show which move it is."));
const move = integer("The move's number.");
const name = prose("The move's name.");
const from = number('The nearest distance, in metres.');
const to = nullable(number('The farthest; null for no limit.'));

const openerSchema = object('PatternOpener', 'A move that the enemy may start with.', {
  move: unsureMove,
  name,
  chance: described(rangeSchema, "From 0 to 1. A range where it rests on something that we can't settle."),
  attacks: nullable(flag('False for a dodge, a guard, a summons and the like.')),
});

const openers = list('The likeliest first. None where the enemy starts nothing.', openerSchema);

const bands = list(
  'Every distance from 0 on, with no gap. On a bound itself the moves of both sides can start.',
  object('PatternBand', 'Distances at which the odds are the same.', { from, to, openers, text: prose('In words.') }),
);

const sectors = list(
  'The whole map: every angle from 0 to 180, with no gap.',
  object('PatternSector', 'Angles at which the bands are the same, on either side of the enemy.', {
    from: number('The least, in degrees off its facing.'),
    to: number('The greatest.'),
    bands,
  }),
);

const reactionSchema = object('PatternReaction', 'A move that the enemy starts only in answer to something.', {
  move: unsureMove,
  name,
  triggers: list('What must all hold.', enumeration('PatternTrigger', 'What sets a reaction off.', TRIGGERS)),
  chance: number('How often it then answers, from 0 to 1, unless another reaction comes first.'),
  from,
  to,
  text: prose('In words, with any further condition.'),
});

const stepSchema = object('PatternStep', 'One way in which a move goes on or ends.', {
  kind: enumeration('PatternStepKind', 'Another move, the next part of this one, a pause, or the end.', STEP_KINDS),
  move: nullable(integer('The number of the move that follows, if it is known.')),
  chance: described(rangeSchema, "From 0 to 1. A range where it rests on something that we can't settle."),
  condition: nullable(prose('What must hold for it, as a clause.')),
  text: prose('The step as a clause.'),
});

const followUpSchema = object('PatternFollowUp', 'What follows one part of a move. Other parts simply go on.', {
  move,
  name,
  part: integer('The part after which the enemy chooses.'),
  mayStop: flag('Whether the move can end here.'),
  next: list('The likeliest first.', stepSchema),
  text: prose('In words.'),
});

const openingSchema = object('PatternOpening', 'The room that a move leaves after its last hit.', {
  move,
  name,
  opening: described(rangeSchema, 'The share of its last part that is left, cautious to generous.'),
  seconds: nullable(rangeSchema, "The same in seconds. Only a correction of that part's `duration` gives it."),
  recovers: nullable(flag('Whether a recovery animation follows, which leaves more room than `opening` says.')),
  cutShortBy: list('The moves that can follow before it is over.', move),
  text: prose('In words.'),
});

export const patterns = defineOperation({
  name: 'patterns',
  summary: 'What an enemy will do, and when to hit back',
  description:
    "The odds of each opening move by where the player stands, from the game's own AI, with what follows each move " +
    "and the room that it leaves. Openings need the game's tables imported.",
  input: parameters({
    enemy: reference('An id, slug, name or alias. The name of an encounter picks that fight.'),
    phase: optional(integer('The default is the first in which it attacks.', { minimum: 1, maximum: 99 })),
    distance: optional(number('In metres. Left out, every distance.', { minimum: 0, maximum: MAX_DISTANCE })),
    angle: optional(number('Degrees off its facing: 0, the default, is ahead.', { minimum: 0, maximum: 180 })),
    side: optional(described(sideSchema, 'Which side of it the player is on. Left out, either.')),
    health: optional(fraction("The enemy's share of its HP, above 0. The default is 1.")),
    stance: optional(text('One of `stances`. The default is the usual one.', { maxLength: MAX_NAME_LENGTH })),
    lang: langParameter,
  }),
  output: object('Patterns', "An enemy's choices in one phase.", {
    enemy: described(fighterRefSchema, 'Whose they are.'),
    encounter: nullable(text('Which of its fights this is, for an enemy that has several.')),
    phase: integer('The phase.'),
    phases: list('All the phases of the fight.', integer('A phase.')),
    stance: nullable(text('The stance, in a phase that has several.')),
    distance: nullable(number('The distance; null for every distance.')),
    angle: number('The angle.'),
    side: nullable(sideSchema),
    health: number("The enemy's share of its HP."),
    healthSteps: list('The shares of its HP at which its choices change, falling.', number('A share.')),
    summary: prose('What it starts, and the best time to hit back.'),
    openers: described(openers, 'What it starts, the likeliest first. With no `distance`, over every distance.'),
    bands,
    sectors,
    sides: list(
      'The map of its left, then of its right. Empty where they are the same, or `side` is given.',
      object('PatternSide', 'The map of one side, where `sectors` ranges over both.', { side: sideSchema, sectors }),
    ),
    stances: list(
      'The same for each stance of the phase, the usual one first.',
      object('PatternStance', 'A state in which the enemy chooses among other moves.', {
        stance: text('What `stance` takes.'),
        name: prose('Its name.'),
        openers,
        bands,
      }),
    ),
    reactions: list('These are outside the odds.', reactionSchema),
    followUps: list('With no `distance`, the odds range over every distance.', followUpSchema),
    openings: list('Best first: those that nothing cuts short, by their cautious share.', openingSchema),
    needsImport: flag("Whether `openings` is empty for want of the game's tables."),
    assumptions: list('What was taken for granted.', prose('One assumption.')),
  }),
  examples: [
    { enemy: 'dog', distance: 3 },
    { enemy: 'holy-father' },
    { enemy: 'holy-father', phase: 2, distance: 10, health: 0.5 },
  ],
  cost: () => ROWS,
  answer: ({ facts }, input) => patternsOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
