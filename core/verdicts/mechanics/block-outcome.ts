import { message } from '../../../messages/message.ts';
import { rounded } from '../../curves.ts';
import { type Blocks, blocksAgainst, raisedGuard } from '../../damage/blocked.ts';
import type { Part, Range } from '../../facts.ts';
import { figureOf, type Row } from '../../lookup.ts';
import { memoize } from '../../memo.ts';
import { guardGrade, guardOf, guardWindows, holds, staminaDiscount } from '../../rules/guard.ts';
import type { Outcome } from '../../shapes.ts';
import type { Option, Pair } from '../mechanic.ts';
import { cancelledHit, damageIn, type HitDamage, sheetIn, spanOver, statsOf } from '../outcome.ts';
import type { Situation } from '../situation.ts';

const hasPerfectGuard = memoize((part: Part) => !!guardWindows(part, 1)?.length);

/** With no fraction the timing is ideal, which is a perfect guard wherever the stance has one. */
export function isPerfect({ query: { fraction } }: Situation, { part }: Option): boolean {
  return fraction === undefined ? hasPerfectGuard(part) : (guardGrade(part, fraction) ?? 0) > 1;
}

export function guardStrength(situation: Situation, option: Option): number | null {
  return situation.query.usingGuard ?? guardOf(option, statsOf(situation, situation.defender));
}

export function guardBreakOf({ query: { guardBreak } }: Situation, rows: readonly Row[]): Range | null {
  if (guardBreak !== undefined) return { min: guardBreak, max: guardBreak };
  return spanOver(rows, (row) => figureOf(row, 'guardBreak'));
}

interface BlockedHit extends Blocks {
  /** Before the guard. */
  damage: Range | null;
  hit: HitDamage | null;
}

/** `null` when a figure of the guard itself, or the guard break, is unknown. */
export function blocksOf(situation: Situation, option: Option, rows: readonly Row[]): BlockedHit | null {
  const { attacker, defender, query, ruleset, owned } = situation;
  const [strength, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, rows)];
  if (strength === null || !guardBreak) return null;
  const stance = { row: option, guard: strength, perfect: isPerfect(situation, option), talents: owned, ruleset };
  const guard = raisedGuard(sheetIn(situation, defender), { stamina: query.stamina, ...stance });
  if (!guard) return null;
  const hit = attacker && damageIn(situation, rows, { striker: attacker, victim: defender });
  const damage = hit?.base ?? null;
  return { damage, hit, ...blocksAgainst(guard, guardBreak, damage) };
}

function bounces({ situation, row }: Pair, blocks: Blocks | null, perfect: boolean): boolean | null {
  const flagged = situation.query.rebound ?? row?.part.blockRebound ?? null;
  const [light, heavy] = blocks?.ends.map(({ attackerBounces }) => attackerBounces) ?? [];
  const would = perfect || (light === heavy ? (light ?? null) : null);
  return flagged === false || would === false ? false : flagged && would;
}

export function blockOutcome(pair: Pair & { option: Option }, rows: readonly Row[]): Outcome {
  const { situation, option } = pair;
  const perfect = isPerfect(situation, option);
  const blocks = blocksOf(situation, option, rows);
  const [light, heavy] = blocks?.ends ?? [];
  const damage = blocks?.damage;
  const known = light && heavy && damage;
  // Without the damage there is no telling whether a given stamina runs out, which matters only to a guard that holds.
  const settled = perfect || damage || situation.query.stamina === undefined || (light && !holds(light.result));
  const result = light && settled && light.result === heavy?.result ? light.result : null;
  const damageTaken = blocks?.hit?.through(blocks.share) ?? (result === 'CLEAN' ? { min: 0, max: 0 } : null);
  const staminaCost = known ? { min: rounded(light.staminaCost), max: rounded(heavy.staminaCost) } : null;

  const effects = result
    ? [message(`verdict.effect.${result === 'BROKEN' || result === 'FAILED' ? result : 'held'}`)]
    : [];
  const reward = perfect && situation.defender.traits?.perfectGuard;
  if (perfect) effects.push(message('verdict.effect.perfectGuard'));
  if (reward) effects.push(message('verdict.effect.guardReward', reward));
  const { defender, owned, ruleset } = situation;
  if (ruleset.weighsBoth && !perfect && staminaDiscount(defender, owned, option, perfect, ruleset) > 0)
    effects.push(message('verdict.sides.discount'));

  const held = perfect || (settled && heavy && holds(heavy.result));
  const summary = message('verdict.outcome.blocked', {
    guard: message('term.guardResult', { perfect, result: result ?? (held ? 'HELD' : null) }),
    damage: damageTaken,
    stamina: staminaCost,
    many: rows.length > 1,
    caveat: blocks?.hit?.caveat,
  });
  return cancelledHit(summary, {
    hitCancelled: false,
    damageTaken,
    sanity: null,
    guard: {
      result,
      perfect,
      guard: guardStrength(situation, option),
      guardBreak: guardBreakOf(situation, rows),
      staminaCost,
      attackerBounces: bounces(pair, blocks, perfect),
    },
    effects,
  });
}
