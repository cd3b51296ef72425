import type { HeroSheet } from '../builds/read.ts';
import { blocksAgainst, raisedGuard } from '../damage/blocked.ts';
import type { Blow, Use } from '../damage/use.ts';
import { baseOf, workOutFrom } from '../damage/working.ts';
import type { Fighter, Range } from '../facts.ts';
import { figureOf, rowsOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Guard } from '../rules/guard.ts';
import type { Ruleset } from '../ruleset.ts';
import type { BlockedThreat } from '../shapes.ts';
import { isMoveUnlocked } from '../talents.ts';
import { isBlockable } from '../totals/flags.ts';
import { BLOCK_RESULTS } from './types.ts';

const stancesOf = memoize((hero: Fighter) => rowsOf(hero).filter(({ part }) => part.stance === 'DEFENCE'));

/** The hero's plain, held guard, if the hero has one. */
export function heldGuard(hero: HeroSheet, ruleset: Ruleset): Guard | null {
  const { fighter, block, loadout } = hero;
  const row = stancesOf(fighter).find(({ move }) => isMoveUnlocked(fighter, loadout.talents, move));
  if (!row || !block?.guard) return null;
  return raisedGuard(hero, {
    row,
    guard: block.guard,
    perfect: false,
    talents: loadout.talents,
    ruleset,
  });
}

function canBeBlocked({ striker: { fighter }, row }: Blow): boolean | null {
  return fighter ? isBlockable(fighter, row) : null;
}

/** `worst` indexes `BLOCK_RESULTS`. */
function blockedBlow(guard: Guard, blow: Blow): { damage: Range; stamina: Range; worst: Range } | null {
  const { row, striker, victim, given, working } = blow;
  if (!working) return null;
  if (canBeBlocked(blow) === false) {
    const worst = BLOCK_RESULTS.length - 1;
    return {
      damage: { min: working.min.damage, max: working.max.damage },
      stamina: { min: 0, max: 0 },
      worst: { min: worst, max: worst },
    };
  }
  const guardBreak = figureOf(row, 'guardBreak');
  if (!guardBreak) return null;
  const base = baseOf(working);
  const {
    ends: [light, heavy],
    share,
  } = blocksAgainst(guard, guardBreak, base);
  const through = (end: keyof Range): number =>
    workOutFrom({ row, striker, victim, given, blocked: share[end] }, base[end])?.[end].damage ?? 0;
  return {
    damage: { min: through('min'), max: through('max') },
    stamina: { min: light.staminaCost, max: heavy.staminaCost },
    worst: { min: BLOCK_RESULTS.indexOf(light.result), max: BLOCK_RESULTS.indexOf(heavy.result) },
  };
}

/** What gets through when each hit of a use meets the guard with a full bar of stamina. */
export function blockedThreat(guard: Guard, { blows }: Use): BlockedThreat | null {
  const [damage, staminaCost, worst] = [
    { min: 0, max: 0 },
    { min: 0, max: 0 },
    { min: 0, max: 0 },
  ];
  for (const blow of blows) {
    const blocked = blockedBlow(guard, blow);
    if (!blocked) return null;
    for (const end of ['min', 'max'] as const) {
      damage[end] += blocked.damage[end] * blow.hits;
      staminaCost[end] += blocked.stamina[end] * blow.hits;
      worst[end] = Math.max(worst[end], blocked.worst[end]);
    }
  }
  return {
    result: worst.min === worst.max ? (BLOCK_RESULTS[worst.min] ?? null) : null,
    damage,
    staminaCost: { min: Math.floor(staminaCost.min), max: Math.ceil(staminaCost.max) },
    sure: blows.every((blow) => canBeBlocked(blow) !== null),
  };
}
