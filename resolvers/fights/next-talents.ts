import { STONES } from '../../core/facts.ts';
import { nextTalents as nextTalentsOf } from '../../core/fights/next-talents.ts';
import { GAIN_KINDS } from '../../core/fights/types.ts';
import { bossesOf } from '../../core/lookup.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  described,
  enumeration,
  flag,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
  reference,
} from '../schema.ts';
import { mechanicSchema, verdictParameters } from '../verdicts/parameters.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { buildParameters, heroParameter } from './build-parameters.ts';
import { assumptionsSchema, talentLevelFields, talentLevelSchema } from './figures.ts';

const BASE_ROWS = 300;
const ROWS_PER_ENEMY = 250;

export const stoneSchema = enumeration('Stone', 'A stone that buys one level of a talent.', STONES);

const gainSchema = object(
  'TalentGain',
  'One thing that talents add. Against several enemies, a sum of parts or a mean.',
  {
    kind: enumeration(
      'TalentGainKind',
      'Attack parts answered, damage, Resilience damage, or hits survived.',
      GAIN_KINDS,
    ),
    text: prose('The gain as a sentence.'),
    mechanic: nullable(mechanicSchema, 'What answers the parts.'),
    move: nullable(integer("The hero's move that gains most.")),
    before: number('The figure now: 0 for a move that is still locked.'),
    after: number('The figure then.'),
  },
);

const resultSchema = object('NextTalent', 'A talent that can be bought now, valued by the best path that it opens.', {
  talent: described(talentLevelSchema, 'What to buy now.'),
  summary: prose('What to buy, for how much, and what it adds.'),
  path: list(
    'From `talent` to the talent for whose sake it is worth most, which may be itself.',
    object('TalentStep', 'One purchase.', { ...talentLevelFields, cost: stoneSchema }),
  ),
  cost: list('The stones for the whole path.', stoneSchema),
  gains: list('What the whole path adds.', gainSchema),
  value: number('What the results are ranked by: the gains in per cent, over the grades of the stones.'),
  modelled: flag('False if no figure here counts the effect of `talent` itself, such as more potions.'),
});

export const nextTalents = defineOperation({
  name: 'nextTalents',
  summary: 'The talent to buy next',
  description:
    'Ranks the talents that a build can buy now by the answers that they open, the damage gained and the hits ' +
    'survived. Each is valued by the whole of its best path against the whole cost, so a prerequisite that adds ' +
    'nothing hides nothing.',
  input: parameters({
    hero: heroParameter,
    against: optional(reference('An enemy: an id, slug, name or alias. Left out, every boss.')),
    ...buildParameters,
    journey: verdictParameters.journey,
    rules: verdictParameters.rules,
    lang: langParameter,
  }),
  output: object('NextTalents', 'The talents that can be bought now.', {
    hero: described(fighterRefSchema, 'Whose build it is.'),
    against: nullable(fighterRefSchema, 'It is null for all bosses.'),
    summary: prose('The best of them, in a sentence or two.'),
    results: list('Best first.', resultSchema),
    assumptions: assumptionsSchema,
  }),
  examples: [{ hero: 'terrence', against: 'holy-father' }, { hero: 'benita' }],
  cost: ({ facts }, { against }) => BASE_ROWS + ROWS_PER_ENEMY * (against === undefined ? bossesOf(facts).length : 1),
  answer: ({ facts }, input) => nextTalentsOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
