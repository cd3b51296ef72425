import { matchup as matchupOf } from '../../core/matchups/matchup.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { findFighter } from '../../core/names/lookups.ts';
import { checkLang } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { parameters, reference } from '../schema.ts';
import { verdictParameters } from '../verdicts/parameters.ts';
import { rowsAskedAbout } from '../verdicts/verdict.ts';
import { matchupSchema } from './schema.ts';
import { talentsForTable } from './talents.ts';

const { defender, talents, rules, lang } = verdictParameters;

export const matchup = defineOperation({
  name: 'matchup',
  summary: 'One defender against one attacker',
  description:
    'Every move and part against every mechanic, with totals and the best answer to each. A cell is the single verdict with ideal timing.',
  input: parameters({
    defender,
    attacker: reference('Who attacks: an id, slug, name or alias.'),
    talents,
    rules,
    lang,
  }),
  output: matchupSchema,
  examples: [
    { defender: 'terrence', attacker: 'archer-fiend' },
    { defender: 'terrence', attacker: 'holy-father' },
  ],
  cost: ({ facts }, input) => rowsAskedAbout(facts, input) * MECHANICS.length,
  answer({ facts }, input) {
    const hero = findFighter(facts, input.defender, 'HERO', 'defender');
    return matchupOf(facts, {
      defender: hero.id,
      attacker: findFighter(facts, input.attacker, 'ENEMY', 'attacker').id,
      talents: talentsForTable(hero, input.talents),
      rules: input.rules,
      lang: checkLang(facts, input.lang),
    });
  },
});
