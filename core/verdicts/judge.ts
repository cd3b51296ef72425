import { message } from '../../messages/message.ts';
import { windowAt } from '../curves.ts';
import { invalidParameter, notOneOf } from '../errors.ts';
import type { Facts } from '../facts.ts';
import { MECHANICS, type Mechanic } from '../mechanics.ts';
import { otherRuleset } from '../ruleset.ts';
import type { Answerable, PartVerdict } from '../shapes.ts';
import { type AttackResult, checkAttack } from './attack.ts';
import { chanceOfAny, chanceOfRow } from './chance.ts';
import { reconciled } from './dispute.ts';
import { coverageOf, type Judgement } from './judgement.ts';
import type { MechanicRules, Option } from './mechanic.ts';
import { MECHANIC_RULES } from './mechanics/index.ts';
import { optionOf, optionsOf } from './options.ts';
import { answerFor, distanceFromYes, joined, PASSED, type Result, runChecks } from './result.ts';
import { againstKills } from './set-pieces.ts';
import { type Situation, situationOf, underRuleset } from './situation.ts';
import type { CheckCode, VerdictQuery } from './types.ts';

// A question is judged in three steps: check each of the defender's options, check the attack against those that are
// left, and keep the pair that comes nearest to YES.

export type { Judgement };

/** One of the defender's options, and how the checks on the defender came out. They hold whatever the attack. */
export interface Defence {
  option: Option | null;
  result: Result;
}

interface Attempt {
  defence: Defence;
  attack: AttackResult;
}

/** A verdict without its sentences, which is many times quicker. Throws `InputError`. */
export function judge(facts: Facts, query: VerdictQuery): Judgement {
  return judgeIn(situationOf(facts, query), query.mechanic);
}

export function rulesFor({ trap, attacker }: Situation, mechanic: Mechanic): MechanicRules {
  const rules = MECHANIC_RULES[mechanic];
  if (!rules) throw notOneOf('mechanic', MECHANICS, mechanic);
  if (trap && !rules.parameters.includes('trap')) throw invalidParameter('trap', message('error.noTrapFor'));
  return againstKills(attacker, rules);
}

/** The options worth trying. Of those that fare alike against any attack, only the best is. */
export function defencesOf(
  situation: Situation,
  rules: MechanicRules,
  options = optionsOf(situation, rules),
): Defence[] {
  const check = (option: Option | null): Result => runChecks(rules.checks, 'DEFENDER', situation, option, null);
  if (options.length <= 1) {
    const option = options[0] ?? null;
    return [{ option, result: check(option) }];
  }
  const bestByKey = new Map<unknown, Defence>();
  for (const option of options) {
    const key = rules.attackKey?.(situation, option);
    const best = bestByKey.get(key);
    if (best && !mayImprove(best.result, option, situation)) continue;
    const result = check(option);
    if (best && distanceFromYes(best.result) <= distanceFromYes(result)) continue;
    // Set anew, so that the map keeps the options in their rank.
    bestByKey.delete(key);
    bestByKey.set(key, { option, result });
  }
  return [...bestByKey.values()];
}

/** An option whose window is closed has a failed check, so it can only improve on one that has more. */
function mayImprove(best: Result, { windows }: Option, { query: { fraction } }: Situation): boolean {
  if (best === PASSED) return false;
  return best.failed.length > 1 || fraction === undefined || !windows || windowAt(windows, fraction) !== undefined;
}

function underOtherRuleset(situation: Situation): Situation {
  return underRuleset(situation, otherRuleset(situation.ruleset));
}

/** The defences by the other ruleset, or `null` if it can make no difference. */
export function otherDefencesOf(
  situation: Situation,
  rules: MechanicRules,
  options?: readonly Option[],
): Defence[] | null {
  if (!rules.variesByRuleset?.(situation)) return null;
  const other = underOtherRuleset(situation);
  return defencesOf(
    other,
    rules,
    options?.map((option) => optionOf(other.defender, option, option.band, other.ruleset)),
  );
}

/** The same question by the other ruleset alone, or `null` if it can make no difference. */
export function judgeByOther(
  { situation, mechanic, rules }: Judgement,
  defences = otherDefencesOf(situation, rules),
): Judgement | null {
  return defences && judgeOnce(underOtherRuleset(situation), mechanic, rules, defences);
}

/** A table passes the defences, having worked them out once for all of its rows. */
export function judgeIn(
  situation: Situation,
  mechanic: Mechanic,
  rules = rulesFor(situation, mechanic),
  defences = defencesOf(situation, rules),
  otherDefences?: Defence[] | null,
): Judgement {
  const own = judgeOnce(situation, mechanic, rules, defences);
  const article = situation.ruleset.weighsBoth ? judgeByOther(own, otherDefences) : null;
  return article ? reconciled(own, article) : own;
}

function judgeOnce(
  situation: Situation,
  mechanic: Mechanic,
  rules: MechanicRules,
  defences: readonly Defence[],
): Judgement {
  const attempts = defences.map((defence) => ({ defence, attack: checkAttack(situation, rules, defence.option) }));
  const { defence, attack } = bestOf(attempts);
  const result = joined(rules.checks, defence.result, attack.result);
  const verdict = situation.absent ? 'NO' : answerFor(result);
  const parts = partVerdicts(situation, rules, attempts);
  const answerable = answerableOf(attempts, situation.size);
  const { option } = defence;
  return {
    mechanic,
    situation,
    option,
    row: attack.row,
    verdict,
    chance: verdict !== 'UNCERTAIN' ? null : (chanceOfAny(parts) ?? chanceOfRow(result, situation, option, null)),
    coverage: coverageOf(verdict, answerable),
    reason: situation.absent ?? reasonOf(result),
    answerable,
    parts,
    rules,
    result,
    sides: null,
  };
}

function partVerdicts(situation: Situation, rules: MechanicRules, attempts: readonly Attempt[]): PartVerdict[] {
  return situation.rows.map((row, index) => {
    const { defence, attack } = bestOf(attempts, index);
    const result = joined(rules.checks, defence.result, resultAt(attack, index));
    const verdict = answerFor(result);
    const chance = verdict === 'UNCERTAIN' ? chanceOfRow(result, situation, defence.option, row) : null;
    return { move: row.move.number, part: row.part.number, verdict, chance, reason: reasonOf(result) };
  });
}

function resultAt(attack: AttackResult, rowIndex: number | undefined): Result {
  return rowIndex === undefined ? attack.result : (attack.byRow[rowIndex] ?? PASSED);
}

/** The best against one row, or against them all. The attempts come ranked, so the first of equals wins. */
function bestOf(attempts: readonly Attempt[], rowIndex?: number): Attempt {
  let best = attempts[0] as Attempt;
  let least = Infinity;
  for (const attempt of attempts) {
    const distance = distanceFromYes(attempt.defence.result, resultAt(attempt.attack, rowIndex));
    if (distance < least) {
      best = attempt;
      least = distance;
    }
  }
  return best;
}

/** A stronger option answers all that a weaker one does, so the best option's counts hold for them together. */
function answerableOf(attempts: readonly Attempt[], size: number): Answerable {
  const answerable = { atLeast: 0, atMost: 0, of: size };
  for (const { defence, attack } of attempts) {
    const answer = answerFor(defence.result);
    if (answer === 'YES') answerable.atLeast = Math.max(answerable.atLeast, attack.min);
    if (answer !== 'NO') answerable.atMost = Math.max(answerable.atMost, attack.max);
  }
  return answerable;
}

/** The first failed check, else the first unknown one. */
function reasonOf({ failed, unknown }: Result): CheckCode | null {
  if (failed.length === 0 && unknown.length === 0) return null;
  return (failed.length > 0 ? failed : unknown)[0]?.code ?? null;
}
