import type { Range } from '../../facts.ts';
import { figureOf, type Row } from '../../lookup.ts';
import { roundRange, rowDamage } from '../../rules/damage.ts';
import {
  type Block,
  type GuardResult,
  guardGrade,
  guardOf,
  guardWindows,
  holds,
  mostThroughBreak,
  perfectGuardReward,
  resolveBlock,
  staminaDiscount,
} from '../../rules/guard.ts';
import { rangeText, rounded } from '../../wording.ts';
import type { Option, Pair } from '../mechanic.ts';
import { cancelledHit, spanOver, statsOf } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import type { Outcome } from '../types.ts';

/** With no fraction the timing is ideal, which is a perfect guard wherever the stance has one. */
export function isPerfect({ query: { fraction } }: Situation, { part }: Option): boolean {
  return fraction === undefined ? !!guardWindows(part, 1)?.length : (guardGrade(part, fraction) ?? 0) > 1;
}

export function guardStrength(situation: Situation, option: Option): number | null {
  return situation.query.usingGuard ?? guardOf(option, statsOf(situation, situation.defender));
}

export function guardBreakOf({ query: { guardBreak } }: Situation, rows: readonly Row[]): Range | null {
  if (guardBreak !== undefined) return { min: guardBreak, max: guardBreak };
  return spanOver(rows, (row) => figureOf(row, 'guardBreak'));
}

interface Blocks {
  /** Against the lightest and the heaviest hit that the figures allow. */
  ends: [Block, Block];
  /** The most that gets through anywhere between them: a broken guard may let through more than a failed one. */
  peakShare: number;
  /** Before the guard. While it is unknown the ends assume none, which leaves their share right and their stamina not. */
  damage: Range | null;
}

/** `null` when a figure of the guard itself, or the guard break, is unknown. */
export function blocksOf(situation: Situation, option: Option, rows: readonly Row[]): Blocks | null {
  const { attacker, defender, query, ruleset, talents } = situation;
  const {
    guardStaminaRatio: staminaRatio,
    guardDamageRatio: damageRatio,
    guardBreakDamageRatio: breakDamageRatio,
  } = defender;
  const [guard, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, rows)];
  if (guard === null || !guardBreak || staminaRatio === null || damageRatio === null || breakDamageRatio === null)
    return null;
  const [own, theirs] = [statsOf(situation, defender), statsOf(situation, attacker)];
  const damage = spanOver(rows, (row) => rowDamage(row, theirs, own));
  const perfect = isPerfect(situation, option);
  const maxStamina = own?.stamina ?? Infinity;
  const against = (end: keyof Range): Block =>
    resolveBlock(
      { damage: damage?.[end] ?? 0, guardBreak: guardBreak[end], blockRebound: true, resilienceDamage: 0 },
      {
        guard,
        perfect,
        stamina: query.stamina ?? maxStamina,
        maxStamina,
        resilience: Infinity,
        isPlayer: defender.playable,
        staminaDiscount: staminaDiscount(defender, talents, option, perfect, ruleset),
        staminaRatio,
        damageRatio,
        breakDamageRatio,
      },
    );
  const [light, heavy] = [against('min'), against('max')];
  const passesBreak = light.result !== 'FAILED' && heavy.result === 'FAILED';
  const peakShare = Math.max(light.share, heavy.share, passesBreak ? mostThroughBreak(breakDamageRatio) : 0);
  return { ends: [light, heavy], peakShare, damage };
}

export const RESULT_TEXTS: Record<GuardResult, string> = {
  CLEAN: 'holds cleanly',
  CHIP: 'holds, with chip damage',
  BROKEN: 'is broken',
  FAILED: 'fails',
};

const HELD_EFFECT = 'The hit deals no Poise damage, but its Resilience damage still lands.';

const RESULT_EFFECTS: Record<GuardResult, string> = {
  CLEAN: HELD_EFFECT,
  CHIP: HELD_EFFECT,
  BROKEN: 'The defender is staggered, and regains no stamina for 1 s.',
  FAILED: "It counts as a normal hit, and the defender's Poise drops to 0.",
};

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
  const damageTaken = known
    ? roundRange({ min: damage.min * Math.min(light.share, heavy.share), max: damage.max * blocks.peakShare })
    : result === 'CLEAN'
      ? { min: 0, max: 0 }
      : null;
  const staminaCost = known ? { min: rounded(light.staminaCost), max: rounded(heavy.staminaCost) } : null;

  const stamina = staminaCost ? rangeText(staminaCost) : 'some';
  const costs = damageTaken ? `: it costs ${rangeText(damageTaken)} HP and ${stamina} stamina` : '';
  const held = perfect || (settled && heavy && holds(heavy.result));
  const how = result ? RESULT_TEXTS[result] : held ? 'holds' : 'takes the hit';
  const effects = result ? [RESULT_EFFECTS[result]] : [];
  const reward = perfect && perfectGuardReward(situation.defender.id);
  if (perfect) effects.push('A perfect guard halves the damage that gets through, and leaves at least 1 stamina.');
  if (reward)
    effects.push(`It gives ${reward.griminess} Griminess and ${reward.staminaShare * 100}% of the stamina back.`);

  return cancelledHit(`The ${perfect ? 'perfect ' : ''}guard ${how}${costs}.`, {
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
