import { EXCHANGE_STATUSES, GAUGES, type Gauge, HIT_RESULTS, STEP_KINDS } from '../../core/exchange/types.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { guardResultSchema, outcomeSchema, rowRefSchema, staggerSchema } from '../verdicts/outcome-schema.ts';
import { rulesetSchema } from '../verdicts/parameters.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { answerSchema, checkCodeSchema } from '../verdicts/schema.ts';
import { roleSchema } from './exchange-input.ts';
import { unansweredReasonSchema } from './figures.ts';

const gauges = {
  hp: nullable(number('HP.')),
  stamina: nullable(number('Stamina.')),
  poise: nullable(number('Poise.')),
  resilience: nullable(number('Resilience.')),
  rage: nullable(number('Rage.')),
  sanity: nullable(number('Sanity.')),
};

const changeSchema = object('ExchangeChange', 'A change to one gauge.', {
  fighter: described(roleSchema, 'Whose gauge it is.'),
  gauge: enumeration(
    'ExchangeGauge',
    'A gauge that an exchange carries.',
    GAUGES.map((gauge) => gauge.toUpperCase() as Uppercase<Gauge>),
  ),
  change: nullable(number('By how much it moved.')),
  value: nullable(number('Where it now stands.')),
});

const stepSchema = object('ExchangeStep', 'One step in settling a hit.', {
  step: enumeration('ExchangeStepKind', 'What a step tries or reports.', STEP_KINDS),
  verdict: nullable(answerSchema, 'Whether the mechanic worked. It is null for a step that only reports.'),
  reason: nullable(checkCodeSchema, 'The first check that failed, else the first that is unknown.'),
  detail: prose('What happened, and why.'),
  damage: nullable(number('The damage that the step deals.')),
  changes: list('The gauges that it moved.', changeSchema),
  caveats: list("The caveats of the step's verdict.", prose('A sentence.')),
});

const playedSchema = object('ExchangeHit', 'One hit, as it was played.', {
  hit: integer('Its index in `hits`.'),
  at: nullable(number('When, in seconds.')),
  by: described(roleSchema, 'Who struck.'),
  result: nullable(
    enumeration('ExchangeHitResult', 'What became of a hit. One that makes a guard fail is a HIT.', HIT_RESULTS),
    'What became of it. It is null if the exchange stopped before that was settled.',
  ),
  guard: nullable(guardResultSchema, 'How the guard fared, if the hit met one.'),
  stagger: nullable(staggerSchema, 'How a counter or parry made the striker react, if that is known.'),
  hand: described(outcomeSchema.properties.hand, 'The hand that staggers.'),
  next: nullable(rowRefSchema, 'The move and part that the victim went into.'),
  steps: list('The steps, in order.', stepSchema),
});

const fighterSchema = object('ExchangeFighter', 'A fighter at the end. A gauge that is unknown is null.', {
  fighter: described(fighterRefSchema, 'Who it is.'),
  stats: nullable(text('The context of its stat block.')),
  ...gauges,
  change: object(
    'ExchangeChanges',
    'How far each gauge has moved, which is often known where the gauge is not.',
    gauges,
  ),
  weakened: nullable(flag('Whether it is Weakened. It is null once it has been hit with its Resilience unknown.')),
  reflectionStreak: flag("Whether it made Elena's 10 reflections within 10 seconds."),
});

const stopSchema = object('ExchangeStop', 'Why an exchange stopped early.', {
  hit: integer('The index of the hit.'),
  reason: described(unansweredReasonSchema, 'The kind of cause.'),
  detail: prose('The cause as a sentence.'),
  parameter: text('The field that lets it go on, such as `hits[2].power`.'),
});

export const exchangeOutput = object('Exchange', 'A sequence of hits, played out.', {
  summary: prose('The result in a few sentences.'),
  status: enumeration(
    'ExchangeStatus',
    'Whether the hits ran out, a fighter fell, or a figure was missing.',
    EXCHANGE_STATUSES,
  ),
  stop: nullable(stopSchema),
  rules: described(rulesetSchema, 'The ruleset that was followed.'),
  attacker: described(fighterSchema, 'The attacker at the end.'),
  defender: described(fighterSchema, 'The defender at the end.'),
  log: list('Each hit that was played.', playedSchema),
  assumptions: list('What the answer takes for granted.', prose('A sentence.')),
  leftOut: list('What the game has, and an exchange does not play.', prose('A phrase.')),
});
