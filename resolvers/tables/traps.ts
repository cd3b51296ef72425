import { nameIn } from '../../messages/names.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { integer, list, nullable, number, object, parameters } from '../schema.ts';
import { nameFields, originsSchema, showOrigins, showTranslations, translationsSchema } from './provenance.ts';

const trapSchema = object('Trap', 'A trap in a level.', {
  id: integer("The game's id."),
  ...nameFields,
  translations: translationsSchema,
  priority: nullable(integer('A counter needs a priority above this.')),
  damage: nullable(list('Its damage in each of the first four playthroughs.', number('Damage.'))),
  origins: originsSchema,
});

export const trapsOperation = defineOperation({
  name: 'traps',
  summary: 'List the traps',
  description:
    "The list is empty until the game's tables are imported. The built-in facts know the traps only as a pool, " +
    'which `/v1/dataset` shows and `trap=any` asks about.',
  input: parameters({ lang: langParameter, ...pageParameters }),
  output: pageOf(trapSchema),
  examples: [{ limit: 2 }],
  answer({ facts }, input) {
    const lang = checkLang(facts, input.lang);
    return paginate(facts.traps, input, (trap) => ({
      ...trap,
      ...nameIn(trap, lang),
      translations: showTranslations(trap.translations),
      origins: showOrigins(facts, trap.origins),
    }));
  },
});
