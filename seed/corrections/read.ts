import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Facts, Move, Part, PartFacts } from '../../core/facts.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { headerOf } from '../sheets/headers.ts';
import { PART_COLUMNS } from '../sheets/part-columns.ts';
import { type Row, readSheet } from '../sheets/sheet.ts';
import { type Place, quote, SheetError } from '../sheets/sheet-error.ts';
import { IMPLIED_BY_WINDOW, WINDOW_KINDS } from '../sheets/windows.ts';
import { warnOf } from '../warnings.ts';
import { COLUMNS, type Column, isKnownCell, KNOWN, SYNONYMS, WINDOWS } from './columns.ts';
import { type Entry, entryKey, toRecords } from './entries.ts';
import { findFighter, findMove } from './lookup.ts';
import { correctedCurve } from './windows.ts';
import { knownCells } from './write.ts';

export interface CorrectionsSheet {
  records: LayerRecords;
  /** How many rows state something, and how many facts they state. */
  rows: number;
  facts: number;
  /** Things that the person importing should check, one line each. */
  warnings: string[];
}

type SheetRow = Row<typeof COLUMNS, 'fighter' | 'move'>;

/** A fact as a row gives it. An implied one yields to a cell that states the same field. */
type Fact = Pick<Entry, 'list' | 'part' | 'field' | 'value'> & { column: string; implied?: boolean };

const PART_FIELDS = Object.keys(PART_COLUMNS) as (keyof PartFacts)[];

/** The game's tables give a rate per mille, so a rate this high was probably copied from them. */
const SUSPICIOUS_RATE = 100;

/** Reads a wiki's sheet against the current facts. Any mistake is a `SheetError` that names the row and column. */
export function readCorrections(file: string, content: Uint8Array, facts: Facts): CorrectionsSheet {
  const warnings = new Map<string, string>();
  const sheet = readSheet(file, content, {
    columns: COLUMNS,
    required: ['fighter', 'move'],
    synonyms: SYNONYMS,
    warn: (warning) => warnings.set(warning, warning),
  });
  const stated = new Map<string, Entry & { row: Place }>();
  const implied: Entry[] = [];
  const editedKnown: string[] = [];
  const highRates: string[] = [];
  let rows = 0;

  for (const row of sheet) {
    const { place, cells } = row;
    const fighter = findFighter(facts, cells.fighter, place, (warning) => {
      if (!warnings.has(cells.fighter)) warnings.set(cells.fighter, warning);
    });
    const move = findMove(fighter, cells.move, place);
    const given = factsOf(row, move);
    if (given.length > 0) rows++;
    editedKnown.push(...editedKnownCells(row, move));
    if ((cells.rate ?? 0) >= SUSPICIOUS_RATE) highRates.push(`row ${place.row}: ${cells.rate}`);

    for (const { column, implied: isImplied, ...fact } of given) {
      const entry = { ...fact, fighter: fighter.id, move: move.number, source: cells.source ?? sourceName(file) };
      const earlier = stated.get(entryKey(entry));
      if (isImplied) implied.push(entry);
      else if (!earlier) stated.set(entryKey(entry), { ...entry, row: place });
      else if (!isDeepStrictEqual(earlier.value, entry.value)) {
        throw new SheetError({ ...place, column: headerOf(column) }, `row ${earlier.row.row} gives this another value`);
      }
    }
  }
  return {
    records: toRecords([...implied, ...stated.values()]),
    rows,
    facts: stated.size,
    warnings: [
      ...warnings.values(),
      ...warnOf(
        `Cells that were skipped though they differ from the facts (remove "${KNOWN}" to correct one)`,
        editedKnown,
      ),
      ...warnOf('Rates that look like per cent or per mille (1.6 means 160% of the attack stat)', highRates),
    ],
  };
}

/** Somebody changed the figure and left the mark, or else the template is older than the facts. */
function editedKnownCells(row: SheetRow, move: Move): string[] {
  const marked = (Object.entries(row.written) as [Column, string][]).filter(
    ([column, cell]) => row.cells[column] === undefined && column !== 'moveName' && isKnownCell(cell),
  );
  if (marked.length === 0) return [];
  const known = knownCells(move, findPart(row, move));
  return marked
    .filter(([column, cell]) => cell.toLowerCase() !== known[column])
    .map(([column, cell]) => `row ${row.place.row}, column ${headerOf(column)}: ${quote(cell)}`);
}

/** As a `source` cell would hold it, so that writing the corrections back keeps it. */
function sourceName(file: string): string {
  return (
    basename(file)
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .slice(0, 200)
      .trim() || 'corrections'
  );
}

function factsOf(row: SheetRow, move: Move): Fact[] {
  const { cells } = row;
  const facts: Fact[] = [];
  const wholeMove = cells.part === undefined;
  if (!wholeMove) findPart(row, move);

  for (const field of wholeMove ? (['name', 'ranged', 'note'] as const) : (['name', 'ranged'] as const)) {
    if (cells[field] !== undefined) facts.push({ list: 'moves', part: 0, field, value: cells[field], column: field });
  }
  for (const field of PART_FIELDS) {
    if (cells[field] === undefined || (wholeMove && field === 'note')) continue;
    facts.push({ list: 'parts', part: findPart(row, move).number, field, value: cells[field], column: field });
  }
  return [...facts, ...windowFactsOf(row, move)];
}

function windowFactsOf(row: SheetRow, move: Move): Fact[] {
  return WINDOWS.flatMap((kind): Fact[] => {
    const column = `${kind}Start` as const;
    const from = kind === 'parryBox' ? row.cells.parryBoxValue : undefined;
    const cells = { start: row.cells[column], end: row.cells[`${kind}End`], from };
    if (Object.values(cells).every((cell) => cell === undefined)) return [];

    const part = findPart(row, move);
    const curve = correctedCurve(row.place, kind, cells, part);
    const implied = curve.length > 0 ? Object.entries(IMPLIED_BY_WINDOW[kind] ?? {}) : [];
    return [
      { list: 'windows', part: part.number, field: WINDOW_KINDS[kind].curve, value: curve, column },
      ...implied.map(
        ([field, value]): Fact => ({ list: 'parts', part: part.number, field, value, column, implied: true }),
      ),
    ];
  });
}

function findPart({ place, cells }: SheetRow, { number, parts }: Move): Part {
  const part = cells.part === undefined && parts.length === 1 ? parts[0] : parts[(cells.part ?? 0) - 1];
  if (part) return part;
  const has = parts.length === 1 ? 'only part 1' : `parts 1-${parts.length}`;
  const problem = cells.part === undefined ? 'the cell is empty' : `there is no part ${cells.part}`;
  throw new SheetError({ ...place, column: 'part' }, `${problem}, and move ${number} has ${has}`);
}
