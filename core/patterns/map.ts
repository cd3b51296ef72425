import type { Fighter, Move, Opener, Range, Stage } from '../facts.ts';
import { isAttack, rowOf } from '../lookup.ts';
import { memoize } from '../memo.ts';
import {
  beyondEdge,
  casesOf,
  distanceEdges,
  edgesOf,
  fitsDistance,
  fitsScene,
  isInStage,
  rangesOver,
  type Scene,
  SIDES,
  type Side,
  sharesBy,
  sharesOf,
  tellingDistances,
  triggersOf,
} from './odds.ts';
import { stancesOf } from './scene.ts';

// What an enemy starts, by where the player stands.

export interface Odds {
  /** Left out where the scripts don't show which move it is. */
  move: Move | undefined;
  chance: Range;
}

/** In metres. On a bound itself, the moves of both sides can start. */
export interface Band {
  from: number;
  to: number | null;
  openers: Odds[];
}

/** In degrees off the enemy's facing, to either side. */
export interface Sector {
  from: number;
  to: number;
  bands: Band[];
}

/** A correction may add a row at any place. */
const rowsOf = memoize(({ openers = [] }: Fighter) => [...openers].sort((a, b) => a.order - b.order));
const unpromptedOf = memoize((enemy: Fighter) => rowsOf(enemy).filter((row) => triggersOf(row).length === 0));

export function moveOf(enemy: Fighter, number: number | undefined): Move | undefined {
  return number === undefined ? undefined : rowOf(enemy, number, 1)?.move;
}

/** The rows that are eligible, or may be, at that distance or at any. */
export function candidatesAt(enemy: Fighter, scene: Scene, distance?: number): Opener[] {
  return unpromptedOf(enemy).filter(
    (row) => fitsScene(row, scene) && (distance === undefined || fitsDistance(row, distance)),
  );
}

function oddsAmong(enemy: Fighter, candidates: Opener[], distances: number[], { side }: Scene): Odds[] {
  const cases = distances
    .flatMap((distance) =>
      casesOf(
        candidates.filter((row) => fitsDistance(row, distance)),
        side,
      ),
    )
    .map((eligible) => {
      const shares = sharesBy(sharesOf(rowsOf(enemy), eligible), ({ move }) => move);
      // A failed roll is made again each second, so what is left over comes round again.
      const taken = [...shares.values()].reduce((sum, share) => sum + share, 0);
      return new Map([...shares].map(([move, share]) => [move, share / taken]));
    });
  return rangesOver(cases).map(([move, chance]) => ({ move: moveOf(enemy, move), chance }));
}

/** The odds of each opening move, the likeliest first. With no distance, they range over every distance. */
export function openersAt(enemy: Fighter, scene: Scene, distance?: number): Odds[] {
  const candidates = candidatesAt(enemy, scene);
  return oddsAmong(enemy, candidates, distance === undefined ? tellingDistances(candidates) : [distance], scene);
}

function areAlike<Item>(ones: Item[], others: Item[], isAlike: (one: Item, other: Item) => boolean): boolean {
  return ones.length === others.length && ones.every((one, index) => isAlike(one, others[index] as Item));
}

function sameOdds({ openers }: Band, other: Band): boolean {
  return areAlike(
    openers,
    other.openers,
    (a, b) => a.move === b.move && a.chance.min === b.chance.min && a.chance.max === b.chance.max,
  );
}

function joined<Stretch extends { to: number | null }>(
  stretches: Stretch[],
  isAlike: (one: Stretch, other: Stretch) => boolean,
): Stretch[] {
  const kept: Stretch[] = [];
  for (const stretch of stretches) {
    const last = kept.at(-1);
    if (last && isAlike(last, stretch)) last.to = stretch.to;
    else kept.push(stretch);
  }
  return kept;
}

/** Every distance at the scene's angle, from 0 and with no gap. */
export function bandsOf(enemy: Fighter, scene: Scene): Band[] {
  const candidates = candidatesAt(enemy, scene);
  const edges = distanceEdges(candidates);
  const bands = edges.map((from, index) => ({
    from,
    to: edges[index + 1] ?? null,
    openers: oddsAmong(enemy, candidates, [beyondEdge(edges, index)], scene),
  }));
  return joined(bands, sameOdds);
}

/** Every angle, from 0 to 180 and with no gap. */
export function sectorsOf(enemy: Fighter, scene: Scene): Sector[] {
  const rows = unpromptedOf(enemy).filter((row) => isInStage(row, scene));
  const edges = edgesOf([...rows.flatMap(({ angleFrom, angleTo }) => [angleFrom, angleTo]), 180]);
  const sectors = edges.slice(1).map((to, index) => ({
    from: edges[index] as number,
    to,
    bands: bandsOf(enemy, { ...scene, angle: beyondEdge(edges, index) }),
  }));
  return joined(sectors, (one, other) => areAlike(one.bands, other.bands, (a, b) => a.to === b.to && sameOdds(a, b)));
}

/** The map of each side, where the player's side is left open and the enemy minds it. */
export function sidesOf(enemy: Fighter, scene: Scene): { side: Side; sectors: Sector[] }[] {
  const minds = (row: Opener): boolean => isInStage(row, scene) && SIDES.some((side) => row.when?.includes(side));
  if (scene.side || !unpromptedOf(enemy).some(minds)) return [];
  return SIDES.map((side) => ({ side, sectors: sectorsOf(enemy, { ...scene, side }) }));
}

/** The distance past which no attack starts, at any angle or health, in any stance, whatever the player does. */
export function quietBeyond(
  enemy: Fighter,
  { phase, encounter = enemy.encounters?.[0]?.name }: Stage = {},
): number | null {
  const reaches = rowsOf(enemy).flatMap((row) => {
    const phases = row.phases ?? [phase ?? 1];
    const stances = stancesOf(enemy, phase ?? phases[0] ?? 1, encounter);
    const isUsed =
      (phase === undefined || phases.includes(phase)) && (row.stances?.some((each) => stances.includes(each)) ?? true);
    const move = moveOf(enemy, row.move);
    return isUsed && (!move || isAttack(move)) ? [row.distanceTo ?? Infinity] : [];
  });
  const reach = Math.max(...reaches);
  return Number.isFinite(reach) ? reach : null;
}
