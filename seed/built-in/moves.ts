import { FIRST_VARIANT, type MoveRecord, type PartRecord, type RowKey } from '../../db/layer.ts';
import { type CellReader, countFromOne, flag, label, listOf, range, refuse, text, whole } from '../sheets/cells.ts';
import { PART_COLUMNS } from '../sheets/part-columns.ts';
import type { Place } from '../sheets/sheet-error.ts';
import type { SeedFiles } from './files.ts';
import { ensure, readTable } from './table.ts';

const EVERY = '*';

export interface MoveRow {
  place: Place;
  cells: MoveRecord & { parts: number };
}

export function readMoves(seed: SeedFiles, fighter: CellReader<number>): MoveRow[] {
  return readTable(seed, 'moves.csv', {
    columns: {
      fighter,
      move: countFromOne,
      name: label,
      aliases: listOf(label),
      internalName: label,
      category: label,
      parts: (cell: string) => (countFromOne(cell) <= 100 ? whole(cell) : refuse(cell, 'is more than 100 parts')),
      needsTalent: whole,
      ranged: flag,
      rate: range,
      power: range,
      poiseDamage: range,
      guardBreak: range,
      resilienceDamage: range,
      statuses: listOf(label),
      note: text,
    },
    key: ['fighter', 'move'],
    required: ['name', 'parts'],
  });
}

/** Which moves and parts exist, for checking the files that refer to them. */
export class MoveList {
  readonly #partCounts = new Map<number, Map<number, number>>();

  constructor(moves: MoveRow[]) {
    for (const { fighter, move, parts } of moves.map(({ cells }) => cells)) {
      this.#partCounts.set(fighter, (this.#partCounts.get(fighter) ?? new Map()).set(move, parts));
    }
  }

  /** Each of the fighter's moves with its number of parts, leaving out variants. */
  movesOf(fighter: number): [move: number, parts: number][] {
    return [...(this.#partCounts.get(fighter) ?? [])].filter(([move]) => move < FIRST_VARIANT);
  }

  fighters(): number[] {
    return [...this.#partCounts.keys()];
  }

  /** Refuses a move or part that does not exist, and returns the move's number of parts. */
  check(place: Place, { fighter, move, part }: RowKey, field?: string): number {
    const parts = this.#partCounts.get(fighter)?.get(move);
    ensure(parts !== undefined, place, field ?? 'move', `fighter ${fighter} has no move ${move} in moves.csv`);
    ensure(part <= parts, place, field ?? 'part', `move ${move} has no part ${part}`);
    return parts;
  }
}

export function readParts(seed: SeedFiles, fighter: CellReader<number>, moves: MoveList): PartRecord[] {
  const columns = { fighter, move: whole, part: countFromOne, ...PART_COLUMNS };
  const rows = readTable(seed, 'parts.csv', { columns, key: ['fighter', 'move', 'part'] });
  for (const { place, cells } of rows) moves.check(place, cells);
  return rows.map(({ cells }) => cells);
}

function orEvery(read: CellReader<number>): CellReader<number | typeof EVERY> {
  return (cell) => (cell === EVERY ? EVERY : read(cell));
}

/** As parts.csv, but `*` stands for every fighter, move or part, and a later line overrides an earlier one. */
export function readTraits(seed: SeedFiles, fighter: CellReader<number>, moves: MoveList): PartRecord[] {
  const columns = {
    fighter: orEvery(fighter),
    move: orEvery(whole),
    part: orEvery(countFromOne),
    source: label,
    ...PART_COLUMNS,
  };
  const rows = readTable(seed, 'traits.csv', { columns, key: ['fighter', 'move', 'part', 'source'] });
  return rows.flatMap(({ place, cells }) =>
    (cells.fighter === EVERY ? moves.fighters() : [cells.fighter]).flatMap((fighter) =>
      (cells.move === EVERY ? moves.movesOf(fighter).map(([move]) => move) : [cells.move]).flatMap((move) => {
        const count = moves.check(place, { fighter, move, part: cells.part === EVERY ? 1 : cells.part });
        const parts = cells.part === EVERY ? Array.from({ length: count }, (_, index) => index + 1) : [cells.part];
        return parts.map((part) => ({ ...cells, fighter, move, part }));
      }),
    ),
  );
}
