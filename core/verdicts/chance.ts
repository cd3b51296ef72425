import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Row } from '../lookup.ts';
import type { PartVerdict } from '../shapes.ts';
import type { Estimate } from '../totals/shares.ts';
import type { Judgement } from './judgement.ts';
import type { Option, Pair } from './mechanic.ts';
import type { Result } from './result.ts';
import type { Situation } from './situation.ts';

/** All that nothing is known about counts as one toss of a coin. */
const EVEN: Estimate = {
  chance: 0.5,
  reason: message('verdict.chance.evenReason'),
  basis: message('verdict.chance.even'),
};

/** To two decimals, and never 0 or 1: those are for NO and YES. */
export function asChance(share: number): number {
  return Math.min(0.99, Math.max(0.01, Math.round(share * 100) / 100));
}

/** One for each unknown check. */
export function estimatesOf({ unknown }: Result, { situation, option, row }: Pair): Estimate[] {
  const estimates: Estimate[] = [];
  for (const check of unknown) {
    const estimate = check.estimate?.(situation, option, row) ?? EVEN;
    if (!estimates.includes(estimate)) estimates.push(estimate);
  }
  return estimates;
}

/** Every unknown check must pass, so their chances multiply. */
export function chanceOfRow(result: Result, situation: Situation, option: Option | null, row: Row | null): number {
  let chance = 1;
  for (const estimate of estimatesOf(result, { situation, option, row })) chance *= estimate.chance;
  return asChance(chance);
}

/**
 * The chance that at least one of the parts can be answered. The parts of a move mostly share their flags, so a move
 * counts as its likeliest part, and each move is a separate try.
 */
export function chanceOfAny(parts: readonly Pick<PartVerdict, 'move' | 'chance'>[]): number | null {
  if (parts.length === 0) return null;
  let earlierMiss = 1;
  let likeliest = 0;
  let current: number | undefined;
  for (const { move, chance } of parts) {
    if (move !== current) {
      earlierMiss *= 1 - likeliest;
      likeliest = 0;
      current = move;
    }
    likeliest = Math.max(likeliest, chance ?? 0);
  }
  return asChance(1 - earlierMiss * (1 - likeliest));
}

/** What an uncertain answer's chance rests on, in a sentence or two. */
export function basisOf(judgement: Judgement): Message | null {
  const { chance, sides } = judgement;
  if (chance === null) return null;
  // What either ruleset leaves unknown by itself weighs too.
  const doubtful = sides ? [sides.article, sides.game].find((side) => side.chance !== null) : judgement;
  const bases = doubtful ? estimatesOf(doubtful.result, doubtful).map(({ basis }) => basis) : [];
  if (sides) bases.unshift(message('verdict.dispute.basis', { isInconclusive: sides.isInconclusive }));
  return (bases.length === 1 && bases[0]) || paragraph(bases);
}
