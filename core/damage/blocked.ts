import type { Sheet } from '../builds/sheet.ts';
import type { Range } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { type Block, type Guard, mostThroughBreak, resolveBlock, staminaDiscount } from '../rules/guard.ts';
import type { Ruleset } from '../ruleset.ts';
import type { OwnedTalents } from '../talents.ts';
import type { End } from './ranges.ts';

export const GUARD_RATIOS = ['guardStaminaRatio', 'guardDamageRatio', 'guardBreakDamageRatio'] as const;

interface Stance {
  row: Row;
  guard: number;
  perfect: boolean;
  talents: OwnedTalents;
  ruleset: Ruleset;
  /** By default the bar is full. */
  stamina?: number;
  /** In place of the fighter's own. */
  ratios?: Partial<Record<(typeof GUARD_RATIOS)[number], number>>;
}

/** A fighter's raised guard, or `null` if one of its ratios is unknown. */
export function raisedGuard({ fighter, stats }: Sheet, stance: Stance): Guard | null {
  if (!fighter) return null;
  const {
    guardStaminaRatio = fighter.guardStaminaRatio,
    guardDamageRatio = fighter.guardDamageRatio,
    guardBreakDamageRatio = fighter.guardBreakDamageRatio,
  } = stance.ratios ?? {};
  if (guardStaminaRatio === null || guardDamageRatio === null || guardBreakDamageRatio === null) return null;
  const maxStamina = stats.stamina?.max ?? Infinity;
  return {
    guard: stance.guard,
    perfect: stance.perfect,
    stamina: stance.stamina ?? maxStamina,
    maxStamina,
    resilience: Infinity,
    isPlayer: fighter.playable,
    staminaDiscount: staminaDiscount(fighter, stance.talents, stance.row, stance.perfect, stance.ruleset),
    staminaRatio: guardStaminaRatio,
    damageRatio: guardDamageRatio,
    breakDamageRatio: guardBreakDamageRatio,
  };
}

export interface Blocks {
  /** Against the lightest and the heaviest hit that the figures allow. */
  ends: [Block, Block];
  /** What gets through anywhere between them: a broken guard may let through more than a failed one. */
  share: Range;
}

/** `base` is the damage before the guard. While it is unknown the share is still right, and the stamina is not. */
export function blocksAgainst(guard: Guard, guardBreak: Range, base: Range | null): Blocks {
  const against = (end: End): Block =>
    resolveBlock(
      { damage: base?.[end] ?? 0, guardBreak: guardBreak[end], blockRebound: true, resilienceDamage: 0 },
      guard,
    );
  const [light, heavy] = [against('min'), against('max')];
  const passesBreak = light.result !== 'FAILED' && heavy.result === 'FAILED';
  const max = Math.max(light.share, heavy.share, passesBreak ? mostThroughBreak(guard.breakDamageRatio) : 0);
  return { ends: [light, heavy], share: { min: Math.min(light.share, heavy.share), max } };
}
