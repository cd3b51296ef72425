import { COMPARISON_LINES, comparison as comparisonOf } from '../../core/plans/comparison.ts';
import { COMPARED_BUILDS } from '../../core/plans/types.ts';
import { buildParameters, heroParameter } from '../fights/build-parameters.ts';
import { assumptionsSchema, figure } from '../fights/figures.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import {
  described,
  flag,
  inputObject,
  integer,
  list,
  object,
  optional,
  parameters,
  prose,
  reference,
  text,
} from '../schema.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { attackSchema, contestParameters, figureFields } from './figures.ts';

const ROWS_PER_BUILD = 60;
const MAX_LABEL_LENGTH = 40;

const lineSchema = object('ComparisonLine', 'One figure of every build.', {
  line: text(`Which figure: ${COMPARISON_LINES.map((line) => `\`${line}\``).join(', ')}.`),
  label: prose('What a player would call it.'),
  values: list('In the order of `builds`.', figure('A figure, or null if it is unknown.')),
  differs: flag('Whether any two differ.'),
  winners: list(
    'The builds that no other is ahead of at either end of its range. None if all are alike, and none for the level or an attribute.',
    integer('A place in `builds`, from 0.'),
  ),
});

export const comparison = defineOperation({
  name: 'comparison',
  summary: 'Builds side by side',
  description:
    'Two to four builds of one hero against one enemy: what differs, the winner of each line, and whether it changes ' +
    'the uses to kill or the hits to die. Each build is read as a fight reads it.',
  input: parameters({
    hero: heroParameter,
    against: reference('An enemy: an id, slug, name or alias.'),
    builds: list(
      'The builds.',
      inputObject('BuildToCompare', 'A build, with the same fields as `/v1/builds/{hero}`.', {
        label: optional(text('What to call it. By default, its number.', { maxLength: MAX_LABEL_LENGTH })),
        ...buildParameters,
      }),
      { minItems: COMPARED_BUILDS.min, maxItems: COMPARED_BUILDS.max },
    ),
    ...contestParameters,
    lang: langParameter,
  }),
  output: object('Comparison', 'Builds side by side.', {
    hero: described(fighterRefSchema, 'Whose builds they are.'),
    against: described(fighterRefSchema, 'The enemy.'),
    summary: prose('Which kills soonest, and which lasts longest.'),
    attack: attackSchema,
    changesKill: flag('Whether the builds need different numbers of uses to win.'),
    changesDeath: flag('Whether they die in different numbers of hits.'),
    builds: list(
      'In the order given.',
      object('ComparedBuild', 'One build against the enemy.', {
        label: prose('What it is called.'),
        trophies: list('What it wears.', prose('A name, with the enhancement.')),
        ...figureFields,
      }),
    ),
    lines: list('The fight first, then the stats, the level and the attributes.', lineSchema),
    assumptions: assumptionsSchema,
  }),
  examples: [
    {
      hero: 'terrence',
      against: 'holy-father',
      builds: [
        { label: 'Strong', strength: 25 },
        { label: 'Tough', vigor: 24 },
      ],
    },
  ],
  cost: (_snapshot, { builds }) => builds.length * ROWS_PER_BUILD,
  answer: ({ facts }, input) => comparisonOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
