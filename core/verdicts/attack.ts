import { isHarmless, type Range } from '../facts.ts';
import type { Row } from '../lookup.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import { answerFor, distanceFromYes, PASSED, type Result, runChecks } from './result.ts';
import type { Situation } from './situation.ts';

/** How the checks on the attacker come out against one option. `min` and `max` count the rows that can pass. */
export interface AttackResult extends Range {
  /** One for each row asked about. */
  byRow: Result[];
  /** The row that comes nearest to passing. It is `null` if there are no rows, or if counting only proves that one passes. */
  row: Row | null;
  result: Result;
}

export function checkAttack(situation: Situation, rules: MechanicRules, option: Option | null): AttackResult {
  const { rows } = situation;
  if (rows.length === 0) return checkWithoutRows(situation, rules, option);

  const attack: AttackResult = { byRow: [], row: null, result: PASSED, min: 0, max: 0 };
  for (const row of rows) {
    const result = checkRow(situation, rules, option, row);
    attack.byRow.push(result);
    if (result === PASSED) attack.min++;
    if (result.failed.length === 0) attack.max++;
    if (isBetter(row, result, attack)) {
      attack.row = row;
      attack.result = result;
    }
  }
  if (rules.bounds && rows.length > 1 && attack.min < attack.max) narrow(attack, rules.bounds(situation, option, rows));
  return attack;
}

function checkRow(situation: Situation, rules: MechanicRules, option: Option | null, row: Row): Result {
  const result = runChecks(rules.checks, 'ATTACKER', situation, option, row);
  if (!rules.bounds || answerFor(result) !== 'UNCERTAIN') return result;
  return settledByCounting(result, rules.bounds(situation, option, [row]));
}

/** Of two rows that fare alike, the earlier stands, unless it is harmless and the later is not. */
function isBetter({ move, part }: Row, result: Result, best: AttackResult): boolean {
  if (!best.row) return true;
  const gain = distanceFromYes(best.result) - distanceFromYes(result);
  return gain === 0 ? !!isHarmless(best.row.move, best.row.part) && !isHarmless(move, part) : gain > 0;
}

/** A trap, or a move that the attacker lacks. */
function checkWithoutRows(situation: Situation, rules: MechanicRules, option: Option | null): AttackResult {
  const { rows, size } = situation;
  const result = runChecks(rules.checks, 'ATTACKER', situation, option, null);
  if (size === 0 || answerFor(result) === 'NO') return { byRow: [], row: null, result, min: 0, max: 0 };
  const { min, max } = rules.bounds?.(situation, option, rows) ?? { min: size, max: size };
  return { byRow: [], row: null, result, min, max };
}

/** Counting over several rows can tell more than the rows do one by one. */
function narrow(attack: AttackResult, counted: Range): void {
  attack.min = Math.min(attack.max, Math.max(attack.min, counted.min));
  attack.max = Math.max(attack.min, Math.min(attack.max, counted.max));
  if (attack.result === PASSED) return;
  if (attack.min > 0) attack.row = null;
  attack.result = settledByCounting(attack.result, attack);
}

/** If at least one row must pass, the answer is YES. If none can, the first unknown check has failed. */
function settledByCounting(uncertain: Result, { min, max }: Range): Result {
  if (min > 0) return PASSED;
  return max > 0 ? uncertain : { failed: uncertain.unknown.slice(0, 1), unknown: uncertain.unknown.slice(1) };
}
