import type { Facts, Fighter, Move } from '../facts.ts';
import { harmfulRows, rowsOfMove } from '../lookup.ts';
import { MECHANIC_TABLE, type Mechanic, type MechanicDescription } from '../mechanics.ts';
import type { RulesetName } from '../ruleset.ts';
import type { MoveFlag } from '../shapes.ts';
import type { CountedFlag } from '../totals/flags.ts';
import { judgeIn } from './judge.ts';
import type { MechanicRules } from './mechanic.ts';
import { flagCheck, flaggedRows } from './mechanics/common.ts';
import { MECHANIC_RULES } from './mechanics/index.ts';
import { reflectableCheck } from './mechanics/reflect.ts';
import { PASSED } from './result.ts';
import { aboutRows, situationOf } from './situation.ts';
import type { CheckCode } from './types.ts';

export type MoveFlagName = NonNullable<MechanicDescription['flag']>;

export type { MoveFlag };

function flagAlone(mechanic: Mechanic, code: CheckCode, flag: CountedFlag): MechanicRules {
  return {
    ...MECHANIC_TABLE[mechanic],
    checks: [flagCheck(code, flag)],
    bounds: (situation, _, rows) => flaggedRows(situation, flag, rows),
    outcome: () => null,
  };
}

const BLOCKABLE = flagAlone('BLOCK', 'BLOCKABLE', 'blockable');
const PARRYABLE = flagAlone('PARRY', 'PARRYABLE', 'parryable');
const COUNTERABLE = flagAlone('COUNTER', 'COUNTERABLE', 'counterable');
const REFLECTABLE: MechanicRules = { ...MECHANIC_RULES.REFLECT, checks: [reflectableCheck] };

const NO_DEFENDER = [{ option: null, result: PASSED }];

/** What a move allows, by the same checks as a verdict's. A harmless part's flag counts for nothing beside one that hits. */
export function moveFlags(
  facts: Facts,
  attacker: Fighter,
  move: Move,
  rules?: RulesetName,
): Record<MoveFlagName, MoveFlag> {
  const harmful = harmfulRows(attacker, move);
  const rows = harmful.length > 0 ? harmful : (rowsOfMove(attacker, move.number) ?? []);
  const situation = aboutRows(situationOf(facts, { defender: attacker.id, attacker: attacker.id, rules }), rows);
  const flagBy = (mechanic: Mechanic, flagRules: MechanicRules): MoveFlag => {
    const { verdict, chance } = judgeIn(situation, mechanic, flagRules, NO_DEFENDER);
    return { verdict, chance };
  };
  return {
    blockable: flagBy('BLOCK', BLOCKABLE),
    parryable: flagBy('PARRY', PARRYABLE),
    counterable: flagBy('COUNTER', COUNTERABLE),
    reflectable: flagBy('REFLECT', REFLECTABLE),
  };
}
