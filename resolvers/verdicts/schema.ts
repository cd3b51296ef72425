import { ANSWERS, STATUSES } from '../../core/checks.ts';
import { LAYERS } from '../../core/facts.ts';
import { CHECK_CODES, COVERAGES } from '../../core/verdicts/types.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { outcomeSchema, rowRefSchema } from './outcome-schema.ts';
import { mechanicSchema, rulesetSchema } from './parameters.ts';
import { fighterRefSchema, rangeSchema } from './references.ts';

export { guardResultSchema, rowRefSchema, staggerSchema } from './outcome-schema.ts';
export {
  mechanicSchema,
  projectileKindSchema,
  rulesetSchema,
  rulesParameter,
  verdictParameters,
} from './parameters.ts';
export { fighterRefSchema, rangeSchema } from './references.ts';

export const answerSchema = enumeration(
  'Answer',
  'Any failed check gives `NO`; otherwise any unknown one gives `UNCERTAIN`.',
  ANSWERS,
);
export const coverageSchema = enumeration(
  'Coverage',
  'How many of the rows asked about can be answered. `SOME` is at least one, and not known to be all.',
  COVERAGES,
);
export const chanceSchema = nullable(
  number(
    'How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. From 0.8 it reads "probably", and up to 0.2 "probably not".',
  ),
);
export const basisSchema = nullable(prose('What `chance` rests on, for a player.'));
export const headlineSchema = prose('The answer and its reason in at most 140 characters, for a player.');
export const absenceSchema = nullable(
  prose('Why the story never lets the hero meet this enemy. The summary ends with it.'),
);
export const moveFlagSchema = object('MoveFlag', 'Whether at least one part of a move has a flag.', {
  verdict: answerSchema,
  chance: chanceSchema,
});
export const timingSchema = object('Timing', 'When to press.', {
  text: prose('In a sentence.'),
  seconds: nullable(rangeSchema, "How long before the hit lands. It is null without the part's `duration`."),
  frames: nullable(
    object('TimingFrames', 'The same in whole frames.', {
      at30: described(rangeSchema, 'At 30 frames a second.'),
      at60: described(rangeSchema, 'At 60 frames a second.'),
    }),
  ),
});
export const checkCodeSchema = enumeration('CheckCode', 'A condition of a mechanic.', CHECK_CODES);
export const reasonSchema = nullable(
  checkCodeSchema,
  'The first failed check, else the first unknown one. It is `DISPUTED` where the article and the scripts give different verdicts, and null on `YES`.',
);
const checkStatusSchema = enumeration('CheckStatus', 'How a condition came out.', STATUSES);
export const layerSchema = enumeration('Layer', 'Where facts come from. A later layer wins, field by field.', LAYERS);

export const windowSchema = object(
  'Window',
  'Fractions of an animation. It includes its start and excludes its end, unless that is the end of the animation.',
  {
    start: number('Where it opens.'),
    end: number('Where it closes.'),
  },
);

export const usingSchema = object('Using', "The defender's move and part.", {
  move: integer("The move's number."),
  part: integer('The part, from 1.'),
  priority: nullable(integer('Its counter priority.')),
  name: text("The move's name."),
});

const checkSchema = object('Check', 'One condition, and how it came out.', {
  code: checkCodeSchema,
  status: checkStatusSchema,
  detail: prose('Why, in a sentence.'),
  source: text('The wiki page or file that it rests on; `request` for a what-if.'),
  layer: nullable(
    layerSchema,
    'The layer of that source. It is null when the check rests on the rule or the request alone.',
  ),
});

export const answerableFields = {
  atLeast: integer('How many can be answered for certain.'),
  atMost: integer('How many could be, if every unknown fact were favourable.'),
  of: integer('How many rows, or traps, were asked about.'),
};

export const answerableSchema = object(
  'Answerable',
  'How many of the rows asked about can be answered.',
  answerableFields,
);

export const oddsSchema = object('Odds', "The attacker's favourable rows out of all its rows, whatever the timing.", {
  favourable: integer('The rows that this mechanic can answer.'),
  of: integer('All the rows.'),
  pooled: flag('Whether it counts a pool of fighters, because the attacker has no count of its own.'),
});

export const partVerdictSchema = object('PartVerdict', "The verdict on one of the attacker's rows.", {
  move: integer("The move's number."),
  part: integer('The part, from 1.'),
  verdict: answerSchema,
  chance: chanceSchema,
  reason: reasonSchema,
});

export const talentRefSchema = object('TalentRef', 'A talent.', {
  id: integer("The game's id."),
  name: text('Its name.'),
});

const trapRefSchema = object('TrapRef', 'A trap.', {
  id: nullable(integer("The game's id; null for `any`.")),
  name: text('Its name.'),
});

const missingFactSchema = object(
  'MissingFact',
  'A fact that would settle an `UNCERTAIN` answer, and how to supply it.',
  {
    check: checkCodeSchema,
    fact: prose('What is not known.'),
    parameter: nullable(text('The what-if parameter that supplies it.')),
    import: prose('What `riposte import` can read it from.'),
  },
);

const gist = {
  mechanic: mechanicSchema,
  verdict: answerSchema,
  chance: chanceSchema,
  coverage: coverageSchema,
  reason: reasonSchema,
  headline: headlineSchema,
  summary: prose('The answer in a few sentences. Its wording may change between releases.'),
};
const using = nullable(usingSchema, "The defender's best row, or the one asked for. It is null when there is none.");
const window = nullable(
  windowSchema,
  'The window of that row: the one that `fraction` is in, else the widest. Under `BOTH` it is the stretch that both allow, if there is one.',
);
const parts = list('The verdict on each row asked about.', partVerdictSchema);

const relatedVerdictSchema = object('RelatedVerdict', 'The same question for another mechanic, in brief.', {
  ...gist,
  using,
  window,
  parts,
});

export const verdictSchema = object(
  'Verdict',
  'Whether a defender can answer an attack, with the reasons and their sources.',
  {
    ...gist,
    why: prose('The headline without its opening answer, for a page that shows the answer by itself.'),
    absence: absenceSchema,
    basis: basisSchema,
    defender: described(fighterRefSchema, 'Who answers the attack.'),
    attacker: nullable(fighterRefSchema, 'Who attacks. It is null for a trap.'),
    trap: nullable(trapRefSchema, 'The trap asked about.'),
    move: nullable(integer("The attacker's move, if one was asked about.")),
    part: nullable(integer('Its part, if one was asked about.')),
    fraction: nullable(number('The fraction, if one was given.')),
    rules: rulesetSchema,
    using,
    against: nullable(
      rowRefSchema,
      "The attacker's row that `checks` and `outcome` are about. It is null when the totals only guarantee that there is one.",
    ),
    window,
    timing: nullable(timingSchema, 'When to press, so that the hit lands in `window`.'),
    checks: list('Every condition, in order, also after one fails.', checkSchema),
    answerable: answerableSchema,
    odds: nullable(oddsSchema),
    requires: list('The talents that must be bought for it.', talentRefSchema),
    parts,
    missing: list('What an `UNCERTAIN` answer lacks.', missingFactSchema),
    whatIfs: list('The what-ifs without which the answer would differ.', prose('A clause that follows "if".')),
    assumptions: list("What the request left out, and was taken in the defender's favour.", prose('An assumption.')),
    caveats: list('Where the other ruleset disagrees, and which facts are disputed or inferred.', prose('A caveat.')),
    outcome: nullable(
      outcomeSchema,
      'What happens when it works. It is null on `NO`, except for a guard that breaks or fails.',
    ),
    related: list(
      'The answers for the mechanics that the asker may have meant, or that come first.',
      relatedVerdictSchema,
    ),
  },
);
