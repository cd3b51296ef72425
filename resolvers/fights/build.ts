import { build as buildOf } from '../../core/builds/build.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { described, flag, integer, list, nullable, object, parameters, prose, text } from '../schema.ts';
import { fighterRefSchema } from '../verdicts/references.ts';
import { buildParameters, heroParameter } from './build-parameters.ts';
import { assumptionsSchema, figure, talentLevelSchema } from './figures.ts';

const statsSchema = object('BuildStats', "A hero's stats, each at its maximum. An unknown one is null.", {
  hp: figure('HP.'),
  stamina: figure('Stamina.'),
  attack: figure('The attack stat, which for a hero is physical.'),
  defence: figure('The defence against physical hits.'),
  critRate: figure('Per mille.'),
  critDamage: figure('Per mille that a critical hit adds.'),
  resistances: object('BuildResistances', 'The defence against each other type of hit.', {
    fire: figure('Fire.'),
    poison: figure('Poison.'),
    arcane: figure('Arcane.'),
    dark: figure('Dark.'),
    pierce: figure('Pierce.'),
  }),
  poise: figure('Poise.'),
  sanity: figure('Sanity.'),
  power: figure("The hero's own gauge, such as Benita's Elixir charge."),
  staminaRegen: figure('Stamina regeneration.'),
  raceBonus: object('RaceBonus', 'Per mille on the attack stat, against each race.', {
    human: figure('Humans.'),
    beast: figure('Beasts.'),
    sendril: figure('Sendril.'),
  }),
});

export const attributesSchema = object('BuildAttributes', 'The scores in force.', {
  strength: integer('Strength.'),
  dexterity: integer('Dexterity.'),
  vigor: integer('Vigor.'),
  intellect: integer('Intellect.'),
  vitality: integer('Vitality.'),
  endurance: integer('Endurance.'),
});

const buildSchema = object('Build', "A hero's level and stats.", {
  hero: described(fighterRefSchema, 'Whose build it is.'),
  summary: prose('The answer as a sentence.'),
  level: nullable(integer('The level given, else 1 plus the points spent. An Arcade preset is level 30.')),
  attributes: nullable(attributesSchema),
  stats: statsSchema,
  casual: flag('Whether the difficulty is Casual.'),
  abnormal: flag('Whether the hero is Abnormal, which a trophy can also cause.'),
  talents: list('All that are owned, the starting ones and prerequisites among them.', talentLevelSchema),
  trophies: list(
    'The trophies worn.',
    object('WornTrophy', 'A trophy in a build.', {
      id: integer("The game's id."),
      name: text('Its name.'),
      plus: integer('How far it is enhanced.'),
      rolls: list(
        'The rolled stats that were given.',
        object('OwnRoll', "A rolled stat of the player's own trophy.", {
          stat: text('Such as `attack`.'),
          value: integer('Its value.'),
        }),
      ),
    }),
  ),
  statuses: list(
    'The active statuses.',
    object('ActiveStatus', 'A status in a build.', {
      id: integer("The game's id."),
      name: text('Its name.'),
      stacks: integer('Its stacks.'),
    }),
  ),
  assumptions: assumptionsSchema,
});

export const build = defineOperation({
  name: 'build',
  summary: "A hero's level and stats",
  description:
    "From attributes, talents, trophies and statuses. What is left out is as at the game's start. On the built-in " +
    "facts a stat is exact at the wiki's 15 scores and a sure range between them, and after an import it is exact. " +
    "A build that the game can't reach is refused, except the Arcade presets.",
  input: parameters({ hero: heroParameter, ...buildParameters, lang: langParameter }),
  output: buildSchema,
  examples: [
    { hero: 'terrence', strength: 30, vigor: 20, trophies: ['Sinister Claw:5'] },
    { hero: 'norwood', casual: true, abnormal: true, statuses: ['Corrosion'] },
  ],
  cost: () => 5,
  answer: ({ facts }, input) => buildOf(facts, { ...input, lang: checkLang(facts, input.lang) }),
});
