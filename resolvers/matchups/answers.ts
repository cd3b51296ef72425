import { answers as answersTo } from '../../core/matchups/answers.ts';
import { MECHANICS } from '../../core/mechanics.ts';
import { findFighter, findMove } from '../../core/names/lookups.ts';
import { checkLang } from '../languages.ts';
import { defineOperation } from '../operation.ts';
import { described, flag, optional, parameters, reference } from '../schema.ts';
import { mechanicSchema, verdictParameters } from '../verdicts/parameters.ts';
import { rowsAskedAbout } from '../verdicts/verdict.ts';
import { answersSchema } from './schema.ts';
import { talentsForTable } from './talents.ts';

const { move, part, talents, rules, lang } = verdictParameters;
const PLAYABLE_HEROES = 6;

export const answers = defineOperation({
  name: 'answers',
  summary: 'How to deal with a move, or a whole boss',
  description:
    "Every hero's ways to answer a move, best first. With no `move` it is a boss page's table of attacks by heroes.",
  input: parameters({
    attacker: reference('Who attacks: an id, slug, name or alias.'),
    move,
    part,
    defender: optional(reference('One defender, instead of every playable hero.')),
    mechanic: optional(described(mechanicSchema, 'One mechanic, instead of all six.')),
    idles: optional(
      flag(
        "Whether a whole fighter's table shows the moves that are no attack, such as roars and heals. They are hidden by default.",
      ),
    ),
    talents,
    rules,
    lang,
  }),
  output: answersSchema,
  examples: [
    { attacker: 'holy-father', move: '19', defender: 'terrence' },
    { attacker: 'holy-father', move: 'grab' },
    { attacker: 'edith' },
  ],
  cost: ({ facts }, input) =>
    rowsAskedAbout(facts, input) * MECHANICS.length * (input.defender === undefined ? PLAYABLE_HEROES : 1),
  answer({ facts }, input) {
    const attacker = findFighter(facts, input.attacker, 'ENEMY', 'attacker');
    const defender = input.defender === undefined ? undefined : findFighter(facts, input.defender, 'HERO', 'defender');
    return answersTo(facts, {
      attacker: attacker.id,
      move: input.move === undefined ? undefined : findMove(attacker, input.move, 'move'),
      part: input.part,
      defender: defender?.id,
      mechanic: input.mechanic,
      idles: input.idles,
      talents: talentsForTable(defender, input.talents),
      rules: input.rules,
      lang: checkLang(facts, input.lang),
    });
  },
});
