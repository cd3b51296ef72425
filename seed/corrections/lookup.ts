import type { Facts, Fighter, Move, Part, StatBlock, Talent } from '../../core/facts.ts';
import {
  exactlyNamed,
  fightersNamed,
  moveNumberIn,
  namedMoves,
  namedTalents,
  nameKey,
  type Side,
  searchFighters,
} from '../../core/names/lookups.ts';
import { located, type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import { runsText } from './findings.ts';

/* A correction is written for good, so a name must match in full: nothing here settles for a near or partial one. */

const MOST_LABELS = 8;

/** Every fighter that the cell names in full. An export writes slugs, so a slug means one fighter alone. */
export function fightersIn(facts: Facts, cell: string): readonly Fighter[] {
  const fits = fightersNamed(facts, String(numberIn(cell) ?? cell));
  const exact = fits.filter(({ slug }) => slug === cell);
  return exact.length > 0 ? exact : fits;
}

export function allMoves(fighter: Fighter): Move[] {
  return [...fighter.moves, ...fighter.variants];
}

/** A spreadsheet may save 3 as `3.0` or `3,00`, and 20014 as `20,014`. */
function numberIn(cell: string): number | undefined {
  const digits = /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell) ? cell.replace(/[.,]/, '') : cell.replace(/[.,]0{1,2}$/, '');
  return /^[-+]?\d+([.,]\d+)?$/.test(digits) ? Number(digits.replace(',', '.')) : undefined;
}

/** A side settles a name that fits a hero and an enemy. Given a way to warn in its place, the hero is taken. */
export function findFighter(facts: Facts, cell: string, row: Place, side: Side | ((warning: string) => void)): Fighter {
  const place = { column: 'fighter', ...row };
  const fits = fightersIn(facts, cell);
  const [preferred, ...others] = fits.filter(({ kind }) => kind === (side === 'ENEMY' ? side : 'HERO'));
  const choices = fits.map(({ slug }) => slug).join(' or ');
  if (fits.length === 1) return fits[0] as Fighter;
  if (preferred && others.length === 0) {
    if (typeof side === 'function')
      side(located(place, `${quote(cell)} was read as the hero. Write ${choices} to say which fighter is meant`));
    return preferred;
  }
  if (fits.length > 1) throw new SheetError(place, `${quote(cell)} fits several fighters. Write ${choices}`);

  const [near] = searchFighters(facts, cell);
  const advice = near ? `. The nearest is ${near.item.name}` : '';
  throw new SheetError(place, `${quote(cell)} is not a fighter${advice}`);
}

export function findMove(fighter: Fighter, cell: string, row: Place): Move {
  const place = { column: 'move', ...row };
  const fits = movesIn(fighter, cell);
  const [move, ...others] = fits;
  if (!move) throw new SheetError(place, `${fighter.name} has no move ${quote(cell)} (moves: ${spans(fighter.moves)})`);
  if (others.length > 0) throw new SheetError(place, `${quote(cell)} fits the moves ${spans(fits)}. Write its number`);
  return move;
}

/** `3`, `Move 3`, a name, or a number with its name: `#3 Triple ground stab`. */
function movesIn(fighter: Fighter, cell: string): Move[] {
  const bare = cell.normalize('NFKC').replace(/^(move|#) ?(?=\d)/i, '');
  const number = numberIn(bare) ?? moveNumberIn(cell);
  if (number !== undefined) return allMoves(fighter).filter((move) => move.number === number);
  const named = (name: string): Move[] => {
    const key = nameKey(name);
    const bases = exactlyNamed(namedMoves(fighter), key);
    return bases.length > 0
      ? bases
      : fighter.variants.filter((move) => [move.name, ...move.aliases].map(nameKey).includes(key));
  };
  const [, digits, name = ''] = /^(\d+)\W+(.+)$/.exec(bare) ?? [];
  const labelled = digits === undefined ? [] : named(name).filter((move) => move.number === Number(digits));
  return labelled.length > 0 ? labelled : named(cell);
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
  const [talent, ...others] = fits.length > 0 ? fits : exactlyNamed(namedTalents(fighter), nameKey(cell));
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
