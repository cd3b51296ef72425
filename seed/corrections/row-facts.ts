import type { Facts, Fighter, Move } from '../../core/facts.ts';
import type { Correction, Subject } from '../../db/corrections.ts';
import { headerOf } from '../sheets/headers.ts';
import { quote, SheetError } from '../sheets/sheet-error.ts';
import { IMPLIED_BY_WINDOW, WINDOW_KINDS } from '../sheets/windows.ts';
import {
  COLUMNS_OF,
  type Column,
  MOVE_FACTS,
  PART_FACTS,
  type SheetRow,
  STAT_FACTS,
  TALENT_FACTS,
  TRANSLATIONS,
  WINDOWS,
} from './columns.ts';
import { fightersIn, findMove, findPart, findStats, findTalent } from './lookup.ts';
import { correctedCurve } from './windows.ts';

/** A fact as a row gives it. An implied one yields to a cell that states the same field. */
export type RowFact = Omit<Correction, 'source'> & { column: string; implied?: boolean };

/** Which field each column fills. */
type Fields = Partial<Record<Column, string>>;

const ownNames = (columns: object): Fields =>
  Object.fromEntries(Object.keys(columns).map((column) => [column, column]));

const translated: Fields = Object.fromEntries(
  Object.entries(TRANSLATIONS).map(([column, language]) => [column, `translations.${language}`]),
);

/** A column that several lists have goes to the first of them that the row is about. */
export const FIELDS_OF = {
  parts: { ...ownNames(PART_FACTS), note: 'note' },
  moves: { ...ownNames(MOVE_FACTS), name: 'name', nicknames: 'aliases', note: 'note' },
  talents: { ...ownNames(TALENT_FACTS), ...translated, name: 'name' },
  stats: ownNames(STAT_FACTS),
  fighters: { ...translated, displayName: 'name', nicknames: 'aliases' },
} satisfies Record<string, Fields>;

/** What the row states. A note that is about no move is for the sheet's readers, and is left out. */
export function factsOf(facts: Facts, fighter: Fighter, row: SheetRow): RowFact[] {
  const { place, cells } = row;
  const unused = new Set(Object.keys(cells) as Column[]);

  function take(
    list: keyof typeof FIELDS_OF,
    subjectOf: () => Omit<Subject, 'fighter'>,
    ...except: Column[]
  ): RowFact[] {
    const fields: Fields = FIELDS_OF[list];
    const columns = [...unused].filter((column) => column in fields && !except.includes(column));
    for (const column of columns) unused.delete(column);
    const subject = columns.length > 0 && { list, fighter: fighter.id, ...subjectOf() };
    return subject
      ? columns.map((column) => ({ ...subject, field: fields[column] as string, value: cells[column], column }))
      : [];
  }

  const stated: RowFact[] = [];
  if (cells.move !== undefined) {
    const move = findMove(fighter, cells.move, place);
    const partOf = (): Omit<Subject, 'fighter'> => ({
      move: move.number,
      part: findPart(move, cells.part, place).number,
    });
    if (cells.part !== undefined) partOf();
    stated.push(...(cells.part === undefined ? take('parts', partOf, 'note') : take('parts', partOf)));
    stated.push(...take('moves', () => ({ move: move.number })), ...windowFacts(fighter, move, row));
  }
  const { talent } = cells;
  if (talent !== undefined) stated.push(...take('talents', () => ({ talent: findTalent(fighter, talent, place).id })));
  refuseLeftovers(row, unused);
  stated.push(...take('stats', () => ({ context: findStats(fighter, cells, place).context })));
  const named = take('fighters', () => ({}));
  for (const fact of named) refuseTakenName(facts, fighter, row, fact);
  return [...stated, ...named];
}

/** A cell that needs a move or a talent must not fall to the fighter because the key was forgotten. */
function refuseLeftovers({ place, cells }: SheetRow, unused: Set<Column>): void {
  const refuse = (column: Column, problem: string): SheetError =>
    new SheetError({ ...place, column: headerOf(column) }, problem);
  for (const column of unused) {
    if (column === 'note') continue;
    if (column === 'name')
      throw refuse('move', 'the cell is empty. To rename the fighter, use the column display_name');
    if (column in TALENT_FACTS) throw refuse('talent', 'the cell is empty');
    if (cells.move !== undefined) {
      if (column in TRANSLATIONS)
        throw refuse(column, 'a move has one name for all languages. Add this to its nicknames');
    } else if (column in COLUMNS_OF.move && !(column in STAT_FACTS && !('part' in cells))) {
      throw refuse('move', 'the cell is empty');
    }
  }
}

function refuseTakenName(facts: Facts, fighter: Fighter, { place }: SheetRow, { value, column }: RowFact): void {
  for (const name of [value].flat() as string[]) {
    const owners = fightersIn(facts, name);
    if (owners[0] === undefined || owners.includes(fighter) || fighter.aliases.includes(name) || fighter.name === name)
      continue;
    throw new SheetError(
      { ...place, column: headerOf(column) },
      `${quote(name)} is a name of ${owners[0].name} already`,
    );
  }
}

function windowFacts(fighter: Fighter, move: Move, { place, cells }: SheetRow): RowFact[] {
  return WINDOWS.flatMap((kind): RowFact[] => {
    const column = `${kind}Start` as const;
    const given = {
      start: cells[column],
      end: cells[`${kind}End`],
      from: kind === 'parryBox' ? cells.parryBoxValue : undefined,
    };
    if (Object.values(given).every((cell) => cell === undefined)) return [];

    const part = findPart(move, cells.part, place);
    const subject = { fighter: fighter.id, move: move.number, part: part.number, column };
    const curve = correctedCurve(place, kind, given, part);
    const implied = curve.length > 0 ? Object.entries(IMPLIED_BY_WINDOW[kind] ?? {}) : [];
    return [
      { list: 'windows', ...subject, field: WINDOW_KINDS[kind].curve, value: curve },
      ...implied.map(([field, value]): RowFact => ({ list: 'parts', ...subject, field, value, implied: true })),
    ];
  });
}
