import { message } from '../messages/message.ts';
import { nameIn } from '../messages/names.ts';
import { InputError } from './errors.ts';
import { type Facts, type Fighter, isHarmless, type Move, type Part, type Range, type Shot } from './facts.ts';
import { memoize } from './memo.ts';
import type { FighterRef } from './shapes.ts';

/** One part of one move. */
export interface Row {
  move: Move;
  part: Part;
}

export const COUNTER_MOVE = 105;
export const DODGE_MOVE = 102;
const IDLE_MOVES = new Set([106, 109, 110, 114, 115, 116]);

/** Roars, idles and spawns. They are only ever hidden: one of them is parryable, so nothing is inferred from this. */
export function isIdle(move: Move): boolean {
  return IDLE_MOVES.has(move.number);
}

/** The shot that the move's list gives this part. */
export function shotOf({ move, part }: Row): Shot | undefined {
  return move.shots?.find(({ parts }) => parts === null || parts.includes(part.number));
}

/** Whether the row fires a shot, or `null` if that is unknown. The scripts' list of shots outranks the wiki's "ranged". */
export function firesShot(row: Row): boolean | null {
  if (row.part.projectile !== null) return true;
  return row.move.shots ? shotOf(row) !== undefined : row.move.ranged;
}

export function isKnownShot(row: Row): boolean {
  return firesShot(row) === true;
}

/** Whether a move may do harm, by a part of its own or by a hazard that it leaves. */
export function isAttack(move: Move): boolean {
  return move.attacks ?? (!isIdle(move) && move.parts.some(({ harmless }) => !harmless));
}

/** The rows of a move that may do harm. There are none in a roar or a summons. */
export function harmfulRows(fighter: Fighter, move: Move): Row[] {
  if (isIdle(move) && !move.attacks) return [];
  return (rowsOfMove(fighter, move.number) ?? []).filter(({ part }) => !isHarmless(move, part));
}

/** A boss counts, even with a hero's id. */
export function isEnemy(fighter: Pick<Fighter, 'kind' | 'boss'>): boolean {
  return fighter.kind === 'ENEMY' || fighter.boss;
}

export function bossesOf({ fighters }: Facts): Fighter[] {
  return fighters.filter(({ boss }) => boss);
}

export function playableHeroes({ fighters }: Facts): Fighter[] {
  return fighters.filter(({ playable }) => playable);
}

const fightersByKey = memoize(
  ({ fighters }: Facts) =>
    new Map<number | string, Fighter>(
      fighters.flatMap((fighter) => [[fighter.id, fighter] as const, [fighter.slug, fighter] as const]),
    ),
);

/** By id or slug. */
export function fighterOf(facts: Facts, key: number | string): Fighter {
  const fighter = fightersByKey(facts).get(key);
  if (!fighter)
    throw new InputError('UNKNOWN_FIGHTER', message('error.unknownFighterId', { key: String(JSON.stringify(key)) }));
  return fighter;
}

interface RowIndex {
  all: Row[];
  byMove: Map<number, Row[]>;
}

const rowIndexOf = memoize((fighter: Fighter): RowIndex => {
  const byMove = new Map(fighter.moves.map((move) => [move.number, move.parts.map((part) => ({ move, part }))]));
  const all = [...byMove.values()].flat();
  for (const variant of fighter.variants) {
    const base = byMove.get(variant.number % 1000);
    if (base) byMove.set(variant.number, variantRows(variant, base));
  }
  return { all, byMove };
});

const VARIANT_FIGURES = ['rate', 'power', 'poiseDamage', 'resilienceDamage', 'guardBreak'] as const;

/** A variant has its base move's flags, priority and curves. Only its damage figures are its own. */
function variantRows(move: Move, base: readonly Row[]): Row[] {
  return base.map(({ part: basePart }) => {
    const own = move.parts.find(({ number }) => number === basePart.number);
    const part = { ...basePart, origins: { ...basePart.origins } };
    for (const figure of VARIANT_FIGURES) {
      part[figure] = own?.[figure] ?? null;
      part.origins[figure] = own?.origins[figure];
    }
    return { move, part };
  });
}

/** Every row of the fighter, variants left out. */
export function rowsOf(fighter: Fighter): readonly Row[] {
  return rowIndexOf(fighter).all;
}

/** The rows of one move or variant, if the fighter has it. */
export function rowsOfMove(fighter: Fighter, move: number): readonly Row[] | undefined {
  return rowIndexOf(fighter).byMove.get(move);
}

export function rowOf(fighter: Fighter, move: number, part: number): Row | undefined {
  return rowsOfMove(fighter, move)?.[part - 1];
}

export type MoveFigure = 'rate' | 'power' | 'poiseDamage' | 'guardBreak';

/** The part's own figure, else the one that its source gives for the whole move. */
export function figureOf({ move, part }: Row, figure: MoveFigure): Range | null {
  const own = part[figure];
  return own === null ? move[figure] : { min: own, max: own };
}

/** Whether `figureOf` falls back on a figure that covers several parts, and so may not hold for this one. */
export function isWholeMoveFigure({ move, part }: Row, figure: MoveFigure): boolean {
  return part[figure] === null && move[figure] !== null && move.parts.length > 1;
}

export type { FighterRef };

export function fighterRef(fighter: Fighter, lang?: string): FighterRef {
  const named = nameIn(fighter, lang);
  return { id: fighter.id, slug: fighter.slug, name: named.name, lang: named.lang };
}
