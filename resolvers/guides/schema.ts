import { DISTANCE_KINDS } from '../../core/guides/distances.ts';
import { THREAT_KINDS } from '../../core/guides/threats.ts';
import { WEAKNESS_KINDS } from '../../core/guides/weaknesses.ts';
import { cellFields, notes } from '../matchups/schema.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { damageTypeSchema } from '../tables/kinds.ts';
import {
  fighterRefSchema,
  mechanicSchema,
  moveFlagSchema,
  rangeSchema,
  rulesetSchema,
  talentRefSchema,
  timingSchema,
} from '../verdicts/schema.ts';

const forPlayers = prose('In whole sentences, for a player.');
const moveFields = {
  move: integer("The move's number."),
  name: text("The move's name."),
  damage: nullable(
    rangeSchema,
    'The damage of one whole use, with its hazards. What kills outright takes all of the HP.',
  ),
};

const adviceSchema = object('Advice', 'The most rewarding answer that is sure or probable, else the dodge.', {
  mechanic: mechanicSchema,
  ...cellFields,
  parts: list(
    "The attacker's parts that it is for. Any other that can hit must be dodged.",
    integer('A part, from 1.'),
  ),
  requires: list('The talents that must be bought for it.', talentRefSchema),
  timing: nullable(timingSchema, 'Null where timing is not the answer, as against what kills through a dodge.'),
  text: forPlayers,
  remarks: list(
    'What `text` says beyond the mechanic, its move and its chance, for a table that shows those.',
    prose('A sentence.'),
  ),
});

const guideMoveSchema = object('GuideMove', "One of the enemy's attacks.", {
  ...moveFields,
  phases: nullable(list('The phases in which it is used.', integer('A phase, from 1.'))),
  condition: nullable(prose('When it is used, beyond its phases.')),
  damageTypes: nullable(list('The kinds of damage that it deals.', damageTypeSchema)),
  statuses: list('What it does besides damage.', prose('A status.')),
  killsOutright: flag('Whether it kills whatever the HP.'),
  notes: list('What it does beyond its hits: its hazards, a stun, or what stops it from killing.', forPlayers),
  blockable: described(moveFlagSchema, 'Whether a guard can take it.'),
  parryable: described(moveFlagSchema, 'Whether a parry box can stop it.'),
  counterable: described(moveFlagSchema, 'Whether a high enough priority can counter it.'),
  reflectable: described(moveFlagSchema, 'Whether it fires a shot that can be sent back.'),
  advice: nullable(adviceSchema, 'What to do about it. It is null without a `defender`.'),
});

const phaseSchema = object('GuidePhase', 'One phase of a fight, or one stance of an enemy that swaps between them.', {
  phase: integer('Its number, from 1.'),
  moves: list('The attacks that no earlier phase has.', integer("A move's number.")),
  text: forPlayers,
});

const weaknessSchema = object('Weakness', 'Something that works on the enemy, or is known not to.', {
  kind: enumeration('WeaknessKind', 'What a weakness is about.', WEAKNESS_KINDS),
  exploitable: flag('False for what does not work, such as a backstab on most bosses.'),
  text: forPlayers,
});

const threatSchema = object('GuideThreat', 'An attack to fear.', {
  ...moveFields,
  kinds: list('Why.', enumeration('ThreatKind', 'What makes an attack dangerous.', THREAT_KINDS)),
  text: forPlayers,
  why: prose("`text` without the move's name, for a table."),
});

const suitedHeroSchema = object('SuitedHero', 'How well a hero suits the fight.', {
  hero: described(fighterRefSchema, 'The hero.'),
  available: flag('Whether the hero can be at this fight, on this journey. If not, `text` says why.'),
  score: number('From 0 to 1: how well the hero answers the average attack, other than by dodging.'),
  text: forPlayers,
});

const anyPhase = nullable(integer('The phase that it is for. Null for the whole fight.'));

const tipSchema = object('GuideTip', 'One thing to know about a fight.', {
  text: forPlayers,
  phase: anyPhase,
  move: nullable(integer('The move that it is about.')),
});

const distanceSchema = object('GuideDistance', 'Where to stand, or not to.', {
  kind: enumeration(
    'DistanceKind',
    'It draws what the hero answers best, what leaves most room or else what is lightest; it draws the worst attacks; or it draws none.',
    DISTANCE_KINDS,
  ),
  phase: anyPhase,
  from: number('In metres.'),
  to: nullable(number('In metres. Null for no limit.')),
  text: forPlayers,
});

const openingSchema = object('GuideOpening', 'An attack after which to hit back.', {
  move: moveFields.move,
  name: prose("The move's name."),
  phase: anyPhase,
  opening: described(rangeSchema, 'The share of its last part that is left after the last hit, cautious to generous.'),
  text: forPlayers,
});

const itemSchema = object('GuideItem', 'An item to bring.', {
  id: integer("The game's id."),
  name: text('Its name.'),
  text: forPlayers,
});

export const guideSchema = object('Guide', 'How to fight an enemy.', {
  attacker: described(fighterRefSchema, 'The enemy.'),
  defender: nullable(fighterRefSchema, 'The hero whom the advice is for.'),
  encounter: nullable(text('Which fight, for an enemy that is met in several forms.')),
  journey: integer('The playthrough.'),
  phase: nullable(integer('The phase, if one was asked about.')),
  level: nullable(integer("The hero's level: the one given, or an estimate of what is usual at this enemy.")),
  rules: rulesetSchema,
  headline: prose('The one thing to know, in at most 140 characters. Its wording may change between releases.'),
  summary: prose(
    'The first `tips` and the `tactics`, in at most five sentences. Its wording may change between releases.',
  ),
  tips: list('How to win, the most important first. What kills outright leads.', tipSchema),
  tactics: prose('What to do about the few attacks that matter, leaving out what the tips say.'),
  phases: list('In order. There are none for a fight of one phase.', phaseSchema),
  fightNote: nullable(prose('What else changes during the fight. Null where the tips say it.')),
  weaknesses: list('What works, and what does not.', weaknessSchema),
  threats: list('The worst first.', threatSchema),
  protection: nullable(prose('Which resistance helps the hero most, if the attacks are not all physical.')),
  distances: list('Where to stand, by phase.', distanceSchema),
  openings: list(
    "When to hit back, by phase and best first. There are none until the game's tables are imported.",
    openingSchema,
  ),
  items: list('What to bring, of what can be had by then.', itemSchema),
  heroes: list('Those who can be there first, and among them the best.', suitedHeroSchema),
  moves: list('The attacks, in number order. Heals, guards, summonses and the like are left out.', guideMoveSchema),
  ...notes,
});
