import type { Clues } from '../clues.ts';
import { ENEMY_RULES } from './enemy.ts';
import { FIGHT_RULES } from './fights.ts';
import { GENERAL_RULES, HERO_RULES } from './hero.ts';
import { ENEMY_MOVE_RULES, HERO_MOVE_RULES } from './move.ts';
import { type Rule, rule } from './rule.ts';
import { TALENT_RULES } from './talents.ts';

export type { Intent } from './rule.ts';

const FIRST_RULES = [
  rule('can Patrick counter Viola', ({ cast }) => cast.isEnemyDefending && cast.mentions.size > 1, 'VERDICT'),
  rule('when can Patrick counter', ({ cast }) => cast.isEnemyDefending, 'WINDOWS'),
  rule('can Viola dodge traps', (c) => c.hero && !c.enemy && c.sets('trap') && !c.has('damage', 'hurt'), 'VERDICT'),
];

/** The rules, grouped by what a question must name for them to apply. */
export const RULE_GROUPS: { applies(clues: Clues): unknown; rules: Rule[] }[] = [
  { applies: () => true, rules: TALENT_RULES },
  { applies: ({ enemy }) => enemy, rules: FIGHT_RULES },
  { applies: () => true, rules: FIRST_RULES },
  { applies: ({ moves }) => moves.enemy, rules: ENEMY_MOVE_RULES },
  { applies: ({ moves }) => moves.hero && !moves.enemy, rules: HERO_MOVE_RULES },
  { applies: ({ enemy, moves }) => enemy && !moves.enemy, rules: ENEMY_RULES },
  { applies: ({ enemy, moves, cast }) => !enemy && !moves.hero && cast.heroes.length === 0, rules: GENERAL_RULES },
  { applies: ({ enemy, moves, hero }) => !enemy && !moves.hero && hero, rules: HERO_RULES },
];

/** The first rule that fits decides. */
export function ruleFor(clues: Clues): Rule | undefined {
  for (const { applies, rules } of RULE_GROUPS) {
    const found = applies(clues) ? rules.find(({ fits }) => fits(clues)) : undefined;
    if (found) return found;
  }
  return undefined;
}
