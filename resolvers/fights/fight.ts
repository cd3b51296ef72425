import { fight as fightOf } from '../../core/fights/fight.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { described, flag, fraction, optional, parameters, reference, text } from '../schema.ts';
import { verdictParameters } from '../verdicts/parameters.ts';
import { buildParameters, enemyStatusesParameter, heroParameter } from './build-parameters.ts';
import { attributeSchema, fightSchema } from './fight-schema.ts';

const FIGHT_ROWS = 120;
const CURVE_ROWS = 250;

export const fight = defineOperation({
  name: 'fight',
  summary: 'A build against an enemy',
  description:
    'The whole fight, with its phases, heals and set pieces, and what it does to Sanity. With no level and no ' +
    "attribute, the hero is at the level that is usual there. It lists each of the hero's attacks with its damage and " +
    "uses to kill and to Weaken, and each of the enemy's with its damage, uses to die and what gets through a block. " +
    'It also names the attribute that is the fewest points from a quicker kill, and from surviving one more hit. No ' +
    'table has seconds, so there is no damage per second.',
  input: parameters({
    hero: heroParameter,
    enemy: reference('An id, slug, name or alias. The name of an encounter, such as `Butcher`, picks that one.'),
    ...buildParameters,
    journey: verdictParameters.journey,
    phase: optional(
      described(verdictParameters.phase, 'The phase of a boss fight. Left out, the moves of every phase are listed.'),
    ),
    enemyStats: optional(
      text("The enemy's stat block by its `context`, such as `Maze floor 3`.", { minLength: 1, maxLength: 200 }),
    ),
    enemyStatuses: enemyStatusesParameter,
    sanityBar: optional(
      fraction('The Sanity bar on screen at the start. An empty one is Lunatic. By default it is full.'),
    ),
    rules: verdictParameters.rules,
    bleeding: optional(flag("Whether the enemy is bleeding, which Viola's Bloody makes criticals likelier against.")),
    weakPoint: optional(flag("Whether the hero's hits land on a weak point.")),
    using: optional(reference("The hero's attack that the summary is about. By default, the hardest light attack.")),
    rising: optional(described(attributeSchema, 'An attribute to give `curve` for.')),
    lang: langParameter,
  }),
  output: fightSchema,
  examples: [
    { hero: 'terrence', enemy: 'dog' },
    { hero: 'terrence', enemy: 'holy-father', strength: 30, vigor: 20, phase: 2 },
  ],
  cost: (_snapshot, { rising }) => FIGHT_ROWS + (rising ? CURVE_ROWS : 0),
  answer: ({ facts }, input) => fightOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
