import type { Static, TSchema, TUnsafe } from 'typebox';
import { byMechanic } from '../../core/matchups/cells.ts';
import type { ByMechanic } from '../../core/mechanics.ts';
import { described, flag, integer, list, nullable, object, prose, text } from '../schema.ts';
import {
  absenceSchema,
  answerableFields,
  answerableSchema,
  answerSchema,
  basisSchema,
  chanceSchema,
  checkCodeSchema,
  coverageSchema,
  fighterRefSchema,
  headlineSchema,
  mechanicSchema,
  oddsSchema,
  partVerdictSchema,
  reasonSchema,
  rulesetSchema,
  usingSchema,
  windowSchema,
} from '../verdicts/schema.ts';
import { mechanicSlug } from '../verdicts/verdict.ts';

function forEachMechanic<Schema extends TSchema>(schema: Schema): ByMechanic<TUnsafe<Static<Schema>>> {
  return byMechanic((mechanic) => described(schema, `How the ${mechanicSlug(mechanic)} fares.`));
}

const verdictFields = { verdict: answerSchema, chance: chanceSchema, coverage: coverageSchema, reason: reasonSchema };
export const cellFields = {
  ...verdictFields,
  basis: basisSchema,
  using: nullable(usingSchema),
  window: nullable(windowSchema),
  caveats: list("The caveats that bear on it, as indexes into the table's `caveats`.", integer('An index, from 0.')),
};
const cells = forEachMechanic(object('Cell', 'A single verdict with ideal timing, without its sentences.', cellFields));

const totals = forEachMechanic(
  object('MechanicTotal', "The verdict on all of an attacker's rows together.", {
    ...verdictFields,
    ...answerableFields,
    expected: integer('The likeliest count of rows that can be answered, from `atLeast` to `atMost`.'),
    odds: nullable(oddsSchema),
  }),
);

const defender = described(fighterRefSchema, 'Who answers the attacks.');
const attacker = described(fighterRefSchema, 'Who attacks.');
const best = nullable(
  mechanicSchema,
  'The best answer: the surest or likeliest, and among equals counter, parry, reflect, beat-back, dodge, block. It is null when all are `NO`, and for what is no attack.',
);
const moveFields = {
  move: integer("The move's number."),
  name: text("The move's name."),
  idle: flag('Whether it is no attack: a roar, a heal, a guard or a summons.'),
};
export const notes = {
  assumptions: list("What is taken in the defender's favour.", prose('An assumption.')),
  caveats: list('Where the other ruleset disagrees, and which facts are disputed or inferred.', prose('A caveat.')),
};

export const matchupSchema = object(
  'Matchup',
  'Every move and part of an attacker against every mechanic of a defender.',
  {
    defender,
    attacker,
    rules: rulesetSchema,
    headline: headlineSchema,
    summary: prose('The totals in a sentence.'),
    absence: absenceSchema,
    totals: object('MatchupSums', "Each mechanic against all of the attacker's rows.", totals),
    moves: list(
      'In number order.',
      object('MatchupMove', "One of the attacker's moves.", {
        ...moveFields,
        best,
        ...cells,
        parts: list(
          'In order.',
          object('MatchupPart', 'One part of that move.', { part: integer('The part, from 1.'), best, ...cells }),
        ),
      }),
    ),
    ...notes,
  },
);

export const matchupTotalsSchema = object(
  'MatchupTotals',
  "One square of the grid: a defender's mechanics against all of an attacker's rows.",
  {
    defender,
    attacker,
    boss: flag('Whether the attacker is a boss.'),
    rules: rulesetSchema,
    ...totals,
  },
);

const waySchema = object('Way', "One hero's way to answer a move. It is never a `NO`.", {
  defender,
  mechanic: mechanicSchema,
  ...cellFields,
  answerable: answerableSchema,
  parts: list('The verdict on each part of the move.', partVerdictSchema),
});

export const answersSchema = object('Answers', "Every hero's ways to answer a move, or each of a fighter's moves.", {
  attacker,
  defenders: list('The heroes who were tried.', fighterRefSchema),
  move: nullable(integer('The move, if one was asked about.')),
  part: nullable(integer('Its part, if one was asked about.')),
  rules: rulesetSchema,
  reason: nullable(checkCodeSchema, '`NO_SUCH_MOVE` or `NO_SUCH_PART`, when the attacker lacks what was asked about.'),
  headline: headlineSchema,
  summary: prose('The answer in a few sentences.'),
  absence: absenceSchema,
  moves: list(
    'In number order.',
    object('AnsweredMove', "One of the attacker's moves.", {
      ...moveFields,
      ways: list('Best first, and heroes who can be there before the others.', waySchema),
    }),
  ),
  ...notes,
});
