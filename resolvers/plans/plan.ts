import { MAX_LEVEL } from '../../core/builds/attributes.ts';
import { plan as planOf } from '../../core/plans/plan.ts';
import { GOALS, PLAN_KINDS } from '../../core/plans/types.ts';
import { attributesSchema } from '../fights/build.ts';
import { buildParameters, heroParameter, loadoutParameters } from '../fights/build-parameters.ts';
import { attributeSchema } from '../fights/fight-schema.ts';
import { assumptionsSchema } from '../fights/figures.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  commaList,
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
  text,
} from '../schema.ts';
import { trophyCategorySchema } from '../tables/trophies.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { attackSchema, contestParameters, figureFields } from './figures.ts';

const MAX_OWNED = 150;
/** Between the median plan and the slowest, against one enemy and against those ahead. */
const ROWS = 20_000;
const ROWS_AHEAD = 50_000;
/** So that a hero's page with a plan fits in one GraphQL request. */
const ROWS_IN_GRAPHQL = 7000;

const goalSchema = enumeration(
  'PlanGoal',
  'What a plan maximises: `expectedDamage`, `hitsSurvived`, or their product, each at its cautious end.',
  GOALS,
);

const trophySchema = object('PlannedTrophy', 'A trophy to wear.', {
  id: integer("The game's id."),
  name: text('Its name.'),
  category: nullable(trophyCategorySchema),
  plus: integer('How far to enhance it.'),
  entry: text('The same as an entry of the parameter `trophies`, such as `60016:2`.'),
  needsLuck: flag('Whether it, or an ingredient, is a random drop. False for one that the player has.'),
  text: prose('Where it comes from, and its special effect.'),
});

const resultSchema = object('PlannedBuild', 'One build of a plan. Its figures are against the first of `fights`.', {
  kind: enumeration(
    'PlannedBuildKind',
    'The best of all, or another without lucky drops, without its key trophy, or with half the points in its main attribute. Only the first is proven best of its kind.',
    PLAN_KINDS,
  ),
  title: prose('How it differs from the others.'),
  summary: prose('What to raise and to wear, and what that gains.'),
  attributes: attributesSchema,
  points: list(
    'Where the new points go, most first.',
    object('PlannedPoints', 'The points for one attribute.', {
      attribute: attributeSchema,
      points: integer('How many to add.'),
      score: integer('The score then.'),
    }),
  ),
  trophies: list('What to wear.', trophySchema),
  ...figureFields,
  gain: object('PlanGain', 'Over `current`, where 0.2 is 20% more. Against several bosses, the geometric mean.', {
    damage: nullable(number('In `expectedDamage`.')),
    survival: nullable(number('In `hitsSurvived`.')),
  }),
  fights: list(
    'The build against each enemy that was planned for, the next one first.',
    object('PlannedFight', 'A planned build against one enemy.', {
      enemy: fighterRefSchema,
      encounter: nullable(text('Which meeting, for an enemy with several.')),
      ...figureFields,
    }),
  ),
});

const { hypothetical: _, ...planned } = loadoutParameters;

export const plan = defineOperation({
  name: 'plan',
  summary: 'The best build that a player can have',
  description:
    "Spends a level's points and picks trophies, against one enemy or the bosses still ahead. The attributes given are " +
    'a floor. It picks from `owned`, or else from what can be had by that fight, enhanced no further than the stones ' +
    "allow between them. The search is exact, and uses a fight's own damage code.",
  input: parameters({
    hero: heroParameter,
    against: optional(
      reference('An enemy: an id, slug, name or alias. Left out, the bosses still ahead at this level.'),
    ),
    goal: optional(described(goalSchema, 'What to maximise. By default `BALANCED`: damage times the hits survived.')),
    owned: optional(
      commaList(
        'The trophies to choose from beside those worn, written as in `trophies` and taken as they are. Or `none`, or `all` for every trophy fully enhanced. Left out, what can be had by the fight.',
        MAX_OWNED,
      ),
    ),
    ...planned,
    level: optional(
      integer("The level to plan for. By default the usual one at the fight, or the build's own if that is higher.", {
        minimum: 1,
        maximum: MAX_LEVEL,
      }),
    ),
    health: buildParameters.health,
    ...contestParameters,
    lang: langParameter,
  }),
  output: object('Plan', 'The best builds for one hero.', {
    hero: described(fighterRefSchema, 'Whose plan it is.'),
    against: nullable(fighterRefSchema, 'It is null for the bosses still ahead.'),
    goal: goalSchema,
    level: integer('The level planned for.'),
    summary: prose('The best build, and what it gains.'),
    optimal: flag('Whether the first result is proven best. It is false if the search stopped early.'),
    attack: attackSchema,
    current: object('BuildFigures', 'The build as it was given, against the first enemy.', figureFields),
    results: list('Up to three builds that really differ, best first. None if no damage is known.', resultSchema),
    softCaps: list(
      'Where each attribute stops paying.',
      object('SoftCap', 'The score past which a point adds less than half of what it did at best.', {
        attribute: attributeSchema,
        score: integer('The score.'),
        text: prose('The same as a sentence.'),
      }),
    ),
    assumptions: assumptionsSchema,
  }),
  examples: [
    { hero: 'terrence', against: 'holy-father' },
    { hero: 'viola', against: 'edith', level: 30, vigor: 20, goal: 'DAMAGE', owned: ['Sinister Claw:2', 'Wither'] },
  ],
  cost: (_snapshot, { against }) => (against === undefined ? ROWS_AHEAD : ROWS),
  rowsInGraphql: ROWS_IN_GRAPHQL,
  answer: ({ facts }, input) => planOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
