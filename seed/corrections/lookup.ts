import { closest, distance } from 'fastest-levenshtein';
import type { Facts, Fighter, Move } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { nameKey } from '../../core/names.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';

/* A correction is written for good, so a name must match in full: nothing here settles for a near or partial one. */

const MAX_TYPO_DISTANCE = 3;

function indexByName<Item>(items: Item[], namesOf: (item: Item) => (string | null)[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const keys = new Set(namesOf(item).flatMap((name) => (name && nameKey(name)) || []));
    for (const key of keys) index.set(key, [...(index.get(key) ?? []), item]);
  }
  return index;
}

const fightersByName = memoize((facts: Facts) =>
  indexByName(facts.fighters, ({ slug, name, aliases }) => [slug, name, ...aliases]),
);

const movesByName = memoize((fighter: Fighter) =>
  indexByName(allMoves(fighter), ({ name, internalName, aliases }) => [name, internalName, ...aliases]),
);

export function allMoves(fighter: Fighter): Move[] {
  return [...fighter.moves, ...fighter.variants];
}

/** A spreadsheet may save 3 as `3.0` or `3,00`, and 20014 as `20,014`. */
function numberIn(cell: string): number | undefined {
  const digits = /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell) ? cell.replace(/[.,]/, '') : cell.replace(/[.,]0{1,2}$/, '');
  return /^[-+]?\d+([.,]\d+)?$/.test(digits) ? Number(digits.replace(',', '.')) : undefined;
}

export function findFighter(facts: Facts, cell: string, row: Place, warn: (warning: string) => void): Fighter {
  const place = { ...row, column: 'fighter' };
  const number = numberIn(cell);
  const exact = facts.fighters.find(({ id, slug }) => id === number || slug === cell);
  if (exact) return exact;

  const index = fightersByName(facts);
  const key = nameKey(cell);
  const fits = index.get(key) ?? [];
  const [hero, ...otherHeroes] = fits.filter(({ kind }) => kind === 'HERO');
  const choices = fits.map(({ slug }) => slug).join(' or ');
  if (fits.length === 1) return fits[0] as Fighter;
  if (hero && otherHeroes.length === 0) {
    warn(located(place, `${quote(cell)} was read as the hero. Write ${choices} to say which fighter is meant`));
    return hero;
  }
  if (fits.length > 1) throw new SheetError(place, `${quote(cell)} fits several fighters. Write ${choices}`);

  const near = closest(key, [...index.keys()]);
  const isTypo = distance(key, near) <= Math.min(MAX_TYPO_DISTANCE, key.length / 2);
  const advice = isTypo ? `. The nearest is ${index.get(near)?.[0]?.name}` : '';
  throw new SheetError(place, `${quote(cell)} is not a fighter${advice}`);
}

export function findMove(fighter: Fighter, cell: string, row: Place): Move {
  const place = { ...row, column: 'move' };
  const number = numberIn(cell.normalize('NFKC').replace(/^(move|#) ?/i, ''));
  const fits =
    number === undefined
      ? (movesByName(fighter).get(nameKey(cell)) ?? [])
      : allMoves(fighter).filter((move) => move.number === number);
  // Variants share their base move's internal name.
  const bases = fits.filter((move) => fighter.moves.includes(move));
  const [move, ...others] = bases.length > 0 ? bases : fits;
  if (!move) throw new SheetError(place, `${fighter.name} has no move ${quote(cell)} (moves: ${spans(fighter.moves)})`);
  if (others.length > 0) throw new SheetError(place, `${quote(cell)} fits the moves ${spans(fits)}. Write its number`);
  return move;
}

/** `1-22, 105`. */
function spans(moves: Move[]): string {
  const runs: [first: number, last: number][] = [];
  for (const { number } of moves) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ') || 'none';
}
