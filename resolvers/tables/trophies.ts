import { effectSaid } from '../../core/builds/trophy-effects.ts';
import { TROPHY_CATEGORIES, type TrophyFacts } from '../../core/facts.ts';
import { nameIn } from '../../messages/names.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import {
  described,
  enumeration,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  parameters,
  prose,
} from '../schema.ts';
import { rangeSchema } from '../verdicts/schema.ts';
import { showStat, statSchema } from './kinds.ts';
import {
  type FieldsOf,
  nameFields,
  originsSchema,
  showOrigins,
  showTranslations,
  translationsSchema,
} from './provenance.ts';

export const trophyCategorySchema = enumeration(
  'TrophyCategory',
  'The party wears two trophies of each category.',
  TROPHY_CATEGORIES,
);

const trophyFacts = {
  ...nameFields,
  category: nullable(trophyCategorySchema),
  otherIds: list('The ids of the same trophy when it is found enhanced, or with another roll.', integer('An id.')),
  group: nullable(integer("Two trophies of one group can't be worn together. 0 is no group.")),
  maxPlus: nullable(integer('The highest enhancement that it can have.')),
  bonuses: list(
    'What it adds to the stats.',
    object('TrophyBonus', 'A flat addition to one stat.', {
      stat: statSchema,
      values: list(
        'At +0, +1 and so on. None for a rolled stat.',
        nullable(number('Null if unknown: it lies between its neighbours.')),
      ),
      roll: nullable(rangeSchema, 'The lowest and highest roll of a rolled stat.'),
    }),
  ),
  effect: nullable(
    object('TrophyEffect', 'What a trophy does besides adding to the stats.', {
      type: integer("The game's number for the effect."),
      value: described(rangeSchema, 'Its strength, mostly per mille. A range where the trophy comes in several.'),
      text: nullable(prose('What it does, in words.')),
    }),
  ),
} satisfies FieldsOf<TrophyFacts & { lang: string }>;

const trophySchema = object('Trophy', 'An item that the party wears.', {
  id: integer("The game's id."),
  ...trophyFacts,
  translations: translationsSchema,
  origins: originsSchema,
});

export const trophiesOperation = defineOperation({
  name: 'trophies',
  summary: 'List the trophies',
  description: "Their ids and names are what a build's `trophies` takes.",
  input: parameters({
    category: optional(described(trophyCategorySchema, 'Only this category.')),
    lang: langParameter,
    ...pageParameters,
  }),
  output: pageOf(trophySchema),
  examples: [{ limit: 2 }],
  answer({ facts }, input) {
    const lang = checkLang(facts, input.lang);
    const trophies = (facts.trophies ?? []).filter(({ category }) => !input.category || category === input.category);
    return paginate(trophies, input, (trophy) => ({
      ...trophy,
      ...nameIn(trophy, lang),
      bonuses: trophy.bonuses.map((bonus) => ({ ...bonus, stat: showStat(bonus.stat) })),
      effect: trophy.effect && { ...trophy.effect, text: effectSaid(trophy.effect) },
      translations: showTranslations(trophy.translations),
      origins: showOrigins(facts, trophy.origins),
    }));
  },
});
