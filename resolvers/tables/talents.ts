import type { TalentFacts } from '../../core/facts.ts';
import { optionalText } from '../../core/said.ts';
import { talentEffectSaid } from '../../core/talent-effects.ts';
import { nameIn } from '../../messages/names.ts';
import { checkLang, langParameter } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { pageOf, pageParameters, paginate } from '../page.ts';
import { flag, integer, list, nullable, number, object, parameters, prose, reference, text } from '../schema.ts';
import { findInRoster, HEROES } from './fighters.ts';
import { showStat, statSchema, talentCostSchema } from './kinds.ts';
import {
  type FieldsOf,
  nameFields,
  originsSchema,
  showOrigins,
  showTranslations,
  translationsSchema,
} from './provenance.ts';

const talentFacts = {
  parent: nullable(integer('The id of its prerequisite; null if it has none.')),
  startsUnlocked: flag('Whether the hero has it from the start.'),
  maxLevel: nullable(integer('Its highest level.')),
  type: nullable(text("The game's name for its effect, such as `SkillOpen`.")),
  covers: nullable(
    list(
      'The rows that the effect covers. None listed means every row, except for `SkillOpen`.',
      object('CoveredRow', 'A row that a talent covers.', {
        move: integer("The move's number."),
        part: integer("The part's number; 0 is every part."),
      }),
    ),
  ),
  value: nullable(number("The effect's size at level 1.")),
  valuePerLevel: nullable(number('What each further level adds.')),
  effect: nullable(prose('What it does, and the first few moves that it unlocks or applies to.')),
  dispute: nullable(prose("How the game's own tables contradict its source, if they do.")),
  costs: nullable(list('What each level costs, level 1 first.', talentCostSchema)),
  stats: nullable(list('The stats that it changes.', statSchema)),
} satisfies FieldsOf<Omit<TalentFacts, 'name'>>;

const talentSchema = object('Talent', "One node of a hero's talent tree.", {
  id: integer("The game's id."),
  hero: integer("Its owner's id."),
  ...nameFields,
  translations: translationsSchema,
  ...talentFacts,
  unlocksMoves: list('The moves that need it.', integer('A move number.')),
  origins: originsSchema,
});

export const talentsOperation = defineOperation({
  name: 'talents',
  summary: 'List the talents of one hero',
  description: "Their ids are what a verdict's `talents` parameter takes.",
  input: parameters({ hero: reference('An id, slug, name or alias.'), lang: langParameter, ...pageParameters }),
  output: pageOf(talentSchema),
  examples: [{ hero: 'terrence', limit: 2 }],
  answer({ facts }, input) {
    const lang = checkLang(facts, input.lang);
    const hero = findInRoster(facts, HEROES, input.hero, 'hero');
    return paginate(hero.talents, input, (talent) => ({
      ...talent,
      hero: hero.id,
      dispute: optionalText(talent.dispute),
      effect: talentEffectSaid(hero, talent),
      costs: talent.costs ?? null,
      stats: talent.stats?.map(showStat) ?? null,
      ...nameIn(talent, lang),
      translations: showTranslations(talent.translations),
      unlocksMoves: hero.moves.filter((move) => move.needsTalent === talent.id).map((move) => move.number),
      origins: showOrigins(facts, talent.origins),
    }));
  },
});
