import { trophyBoost } from '../builds/loadout.ts';
import { plainSheet, type Sheet } from '../builds/sheet.ts';
import { spanOf, usesToEmpty } from '../damage/ranges.ts';
import { reworked, rowsOfUse, type Use, useOf } from '../damage/use.ts';
import { damageOf } from '../damage/working.ts';
import { type Fighter, isUsedIn, type Move, type Range } from '../facts.ts';
import { harmfulRows, type Row } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Guard } from '../rules/guard.ts';
import type { FightThreat } from '../shapes.ts';
import { type FightStage, statBlockFor, statBlockOf } from '../stats.ts';
import { blockedThreat } from './blocking.ts';
import { shownMove, type UsedMove } from './moves.ts';
import type { Opponent } from './opponent.ts';

/** The parts that hit, for each of an enemy's moves that has any. */
const hittingRows = memoize((enemy: Fighter) => {
  const rows = enemy.moves.map((move) => [move, rowsOfUse(enemy, new Map(), harmfulRows(enemy, move))] as const);
  return new Map<Move, Row[]>(rows.filter(([, hitting]) => hitting.length > 0));
});

/** One whole use of a move, with a hero on either side as at the game's start. It is `null` if unknown, or for no attack. */
export function threatDamage(striker: Fighter, move: Move, victim: Fighter, stage: FightStage = {}): Range | null {
  const rows = hittingRows(striker).get(move);
  if (!rows) return null;
  return useOf(
    rows,
    plainSheet(striker, statBlockFor(striker, move, stage)),
    plainSheet(victim, statBlockOf(victim, stage)),
  ).damage;
}

/** Each attack that the enemy may use at its stage. */
export function threatsTo(hero: Sheet, opponent: Opponent): UsedMove[] {
  const threats: UsedMove[] = [];
  for (const [move, rows] of hittingRows(opponent.fighter)) {
    if (isUsedIn(move, opponent.stage) === false) continue;
    const { blows, damage } = useOf(rows, opponent.sheet(move), hero);
    threats.push({ move, blows, damage });
  }
  return threats;
}

export function hardestHitOf({ blows }: Use): Range | null {
  let [min, max] = [0, 0];
  for (const { working } of blows) {
    if (!working) return null;
    const damage = damageOf(working);
    [min, max] = [Math.max(min, damage.min), Math.max(max, damage.max)];
  }
  return { min, max };
}

/** One share of HP from each band that a trophy's condition tells apart. */
const HEALTH_BANDS = [1, 0.75, 0.5];

/**
 * How many uses, or hardest hits, kill the hero. Trophies that protect only at full or half HP change the damage on the
 * way down, so then the range spans every band.
 */
export function countToDie(hero: Sheet, use: Use, figure: (use: Use) => Range | null): Range | null {
  const { loadout, stats } = hero;
  let damage = figure(use);
  for (const health of loadout.trophies.length > 0 ? HEALTH_BANDS : []) {
    const hurt = { ...loadout, health };
    const differs = (['defence', 'resistance'] as const).some(
      (of) => trophyBoost(hurt, of, 'max') !== trophyBoost(loadout, of, 'max'),
    );
    if (!damage || !differs || health > loadout.health) continue;
    damage = spanOf(damage, figure(reworked(use, { victim: { ...hero, loadout: hurt } })) ?? damage);
  }
  return usesToEmpty(stats.hp && { min: stats.hp.min * loadout.health, max: stats.hp.max * loadout.health }, damage);
}

export function usesToDie(hero: Sheet, use: Use): Range | null {
  return countToDie(hero, use, ({ damage }) => damage);
}

export function shownThreat(hero: Sheet, guard: Guard | null, used: UsedMove): FightThreat {
  const { move, name, hits, damage, caveat, parts } = shownMove(used);
  const ownTypes = used.blows.map(({ row }) => row.part.damageType ?? null).filter((type) => type !== null);
  return {
    move,
    name,
    damageTypes: ownTypes.length > 0 ? [...new Set(ownTypes)] : [...(used.move.damageTypes ?? [])],
    phase: used.blows[0]?.striker.block?.phase ?? null,
    hits,
    damage,
    caveat,
    usesToDie: usesToDie(hero, used),
    hardestHit: hardestHitOf(used),
    hitsToDie: countToDie(hero, used, hardestHitOf),
    blocked: guard && blockedThreat(guard, used),
    parts,
  };
}
