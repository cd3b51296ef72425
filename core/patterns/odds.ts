import { type Branch, type Circumstance, type Contact, type Range, TRIGGERS, type Trigger } from '../facts.ts';

// How an enemy's AI chooses among its branches.

export const SIDES = ['LEFT', 'RIGHT'] as const;
export type Side = (typeof SIDES)[number];

/** What is known of the moment, but for the distance. */
export interface Scene {
  encounter: string | undefined;
  phase: number;
  stance: string | undefined;
  /** The enemy's, from 0 to 1. */
  health: number;
  /** Degrees off the enemy's facing. */
  angle: number;
  side: Side | undefined;
}

type Row = Branch & { needs?: Contact };

export function isInStage({ phases, stances }: Branch, { phase, stance }: Scene): boolean {
  return (!phases || phases.includes(phase)) && (!stances || (stance !== undefined && stances.includes(stance)));
}

export function fitsHealth({ hpAbove = 0, hpAtMost = 100 }: Branch, health: number): boolean {
  return health > hpAbove / 100 && health <= hpAtMost / 100;
}

export function fitsAngle({ angleFrom = 0, angleTo = 180 }: Branch, angle: number): boolean {
  return angle >= angleFrom && angle <= angleTo;
}

export function fitsDistance({ distanceFrom = 0, distanceTo = Infinity }: Branch, distance: number): boolean {
  return distance >= distanceFrom && distance <= distanceTo;
}

export function fitsScene(row: Branch, scene: Scene): boolean {
  return row.chance > 0 && isInStage(row, scene) && fitsHealth(row, scene.health) && fitsAngle(row, scene.angle);
}

export function triggersOf({ when }: Branch): Trigger[] {
  return TRIGGERS.filter((trigger) => when?.includes(trigger));
}

/** The bounds at which something may change, ascending from 0. */
export function edgesOf(bounds: (number | undefined)[]): number[] {
  return [...new Set([0, ...bounds.filter((bound) => bound !== undefined)])].sort((a, b) => a - b);
}

export function distanceEdges(rows: readonly Branch[]): number[] {
  return edgesOf(rows.flatMap(({ distanceFrom, distanceTo }) => [distanceFrom, distanceTo]));
}

/** A distance inside the stretch that starts at an edge. */
export function beyondEdge(edges: readonly number[], index: number): number {
  const from = edges[index] ?? 0;
  return (from + (edges[index + 1] ?? from + 2)) / 2;
}

/** Distances that between them show all that the rows can do. */
export function tellingDistances(rows: readonly Branch[]): number[] {
  const edges = distanceEdges(rows);
  return edges.flatMap((edge, index) => [edge, beyondEdge(edges, index)]);
}

/** The share that each eligible row takes, of the 1 that is sent down all of `rows`. */
export function sharesOf<Each extends Branch>(rows: readonly Each[], eligible: ReadonlySet<Each>): Map<Each, number> {
  const shares = new Map<Each, number>();
  const offer = (share: number, row: Each): number => {
    if (!eligible.has(row) || share === 0) return share;
    const taken = (share * row.chance) / 100;
    shares.set(row, (shares.get(row) ?? 0) + taken);
    return share - taken;
  };
  let left = 1;
  const groupsMet = new Set<number>();
  for (const row of rows) {
    if (row.group === undefined) left = offer(left, row);
    if (row.group === undefined || groupsMet.has(row.group)) continue;
    groupsMet.add(row.group);
    const group = rows.filter((other) => other.group === row.group);
    const weights = group.reduce((sum, { weight = 1 }) => sum + weight, 0);
    if (weights === 0 || !group.some((member) => eligible.has(member))) continue;
    const reaching = left;
    left = group.reduce((passed, member, index) => {
      const tried = row.pick === 'CIRCLE' ? [...group.slice(index), ...group.slice(0, index)] : [member];
      return passed + tried.reduce(offer, (reaching * (member.weight ?? 1)) / weights);
    }, 0);
  }
  return shares;
}

const OUTCOMES: Record<Contact, readonly string[]> = {
  HIT: ['hit'],
  HIT_OR_BLOCKED: ['hit', 'blocked'],
  MISSED: ['missed'],
  DEFLECTED: ['deflected'],
};

/** Something that we can't see: each way that it may be, as the test that a row must then pass. */
type Doubt = ((row: Row) => boolean)[];

function doubtsOf(rows: readonly Row[], known: Side | undefined): Doubt[] {
  const isSide = (circumstance: Circumstance): boolean => SIDES.some((side) => side === circumstance);
  const clauses = new Set(rows.flatMap(({ onlyIf = [], unless = [] }) => [...onlyIf, ...unless]));
  const circumstances = new Set(rows.flatMap(({ when = [] }) => when));
  const doubts: Doubt[] = [
    ...[...clauses].map(
      (clause): Doubt => [(row) => !row.onlyIf?.includes(clause), (row) => !row.unless?.includes(clause)],
    ),
    ...[...circumstances]
      .filter((each) => !isSide(each))
      .map((each): Doubt => [() => true, (row) => !row.when?.includes(each)]),
  ];
  if ([...circumstances].some(isSide)) {
    const sides = known ? [known] : SIDES;
    doubts.push(sides.map((side) => (row) => !row.when?.some((each) => isSide(each) && each !== side)));
  }
  if (rows.some(({ needs }) => needs)) {
    const outcomes = new Set(Object.values(OUTCOMES).flat());
    doubts.push([...outcomes].map((outcome) => (row) => !row.needs || OUTCOMES[row.needs].includes(outcome)));
  }
  return doubts;
}

/** Each different set of the candidates that can be eligible at once. */
export function casesOf<Each extends Row>(candidates: readonly Each[], side: Side | undefined): Set<Each>[] {
  let cases = [candidates];
  for (const doubt of doubtsOf(candidates, side)) {
    const all = cases.flatMap((rows) => doubt.map((passes) => rows.filter(passes)));
    cases = [...new Map(all.map((rows) => [rows.map(({ order }) => order).join(), rows])).values()];
  }
  return cases.map((rows) => new Set(rows));
}

/** Adds up the rows' shares by what they lead to. */
export function sharesBy<Each, Key>(shares: Map<Each, number>, keyOf: (row: Each) => Key): Map<Key, number> {
  const sums = new Map<Key, number>();
  for (const [row, share] of shares) sums.set(keyOf(row), (sums.get(keyOf(row)) ?? 0) + share);
  return sums;
}

function roundedShare(share: number): number {
  return Math.round(share * 1e6) / 1e6;
}

/** The lowest and highest odds of each outcome over the cases, the likeliest first. One that never comes is left out. */
export function rangesOver<Key>(cases: readonly Map<Key, number>[]): [Key, Range][] {
  return [...new Set(cases.flatMap((odds) => [...odds.keys()]))]
    .map((key): [Key, Range] => {
      const odds = cases.map((each) => roundedShare(each.get(key) ?? 0));
      return [key, { min: Math.min(...odds), max: Math.max(...odds) }];
    })
    .filter(([, { max }]) => max > 0)
    .sort(([, one], [, other]) => other.min + other.max - (one.min + one.max));
}
