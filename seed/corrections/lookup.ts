import { closest, distance } from 'fastest-levenshtein';
import type { Facts, Fighter, Move, Part, StatBlock, Talent } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { nameKey } from '../../core/names/key.ts';
import { runsText } from '../../core/wording.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';

/* A correction is written for good, so a name must match in full: nothing here settles for a near or partial one. */

const MAX_TYPO_DISTANCE = 3;
const MOST_LABELS = 8;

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

const talentsByName = memoize((fighter: Fighter) =>
  indexByName(fighter.talents, ({ name, translations }) => [name, ...Object.values(translations)]),
);

/** Every fighter that the cell names in full. */
export function fightersNamed(facts: Facts, cell: string): Fighter[] {
  const number = numberIn(cell);
  const exact = facts.fighters.find(({ id, slug }) => id === number || slug === cell);
  return exact ? [exact] : (fightersByName(facts).get(nameKey(cell)) ?? []);
}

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
  const fits = fightersNamed(facts, cell);
  const [hero, ...otherHeroes] = fits.filter(({ kind }) => kind === 'HERO');
  const choices = fits.map(({ slug }) => slug).join(' or ');
  if (fits.length === 1) return fits[0] as Fighter;
  if (hero && otherHeroes.length === 0) {
    warn(located(place, `${quote(cell)} was read as the hero. Write ${choices} to say which fighter is meant`));
    return hero;
  }
  if (fits.length > 1) throw new SheetError(place, `${quote(cell)} fits several fighters. Write ${choices}`);

  const index = fightersByName(facts);
  const key = nameKey(cell);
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

function spans(moves: Move[]): string {
  return runsText(moves.map(({ number }) => number)) || 'none';
}

export function findPart({ number, parts }: Move, cell: number | undefined, row: Place): Part {
  const part = cell === undefined && parts.length === 1 ? parts[0] : parts[(cell ?? 0) - 1];
  if (part) return part;
  const has = parts.length === 1 ? 'only part 1' : `parts 1-${parts.length}`;
  const problem = cell === undefined ? 'the cell is empty' : `there is no part ${cell}`;
  throw new SheetError({ ...row, column: 'part' }, `${problem}, and move ${number} has ${has}`);
}

export function findTalent(fighter: Fighter, cell: string, row: Place): Talent {
  const place = { ...row, column: 'talent' };
  const fits = fighter.talents.filter(({ id }) => id === numberIn(cell));
  const [talent, ...others] = fits.length > 0 ? fits : (talentsByName(fighter).get(nameKey(cell)) ?? []);
  if (!talent) throw new SheetError(place, `${fighter.name} has no talent ${quote(cell)}`);
  if (others.length === 0) return talent;
  const ids = [talent, ...others].map(({ id }) => id).join(', ');
  throw new SheetError(place, `${quote(cell)} fits the talents ${ids}. Write its id`);
}

/** The one block that fits all that the row says of it. */
export function findStats(
  fighter: Fighter,
  { stats, journey, phase }: { stats?: string; journey?: number; phase?: number },
  row: Place,
): StatBlock {
  const exact = fighter.stats.filter(({ context }) => context === stats);
  const labelled = fighter.stats.filter(({ context }) => stats === undefined || nameKey(context) === nameKey(stats));
  const [block, ...others] = (exact.length > 0 ? exact : labelled).filter(
    (each) => (journey ?? each.journey) === each.journey && (phase ?? each.phase) === each.phase,
  );
  if (block && others.length === 0) return block;
  const place = { ...row, column: 'stats' };
  if (fighter.stats.length === 0) throw new SheetError(place, `${fighter.name} has no stats to correct`);
  const choices = block ? [block, ...others] : fighter.stats;
  const labels = choices.slice(0, MOST_LABELS).map(({ context }) => quote(context));
  const problem = block
    ? `${choices.length} sets of stats of ${fighter.name} fit`
    : `${fighter.name} has no such stats`;
  throw new SheetError(
    place,
    `${problem}. Write one of ${labels.join(', ')}${choices.length > MOST_LABELS ? ', ...' : ''}`,
  );
}
