import type { Fighter } from '../../../core/facts.ts';
import {
  fighterOf,
  fighterRef,
  figureOf,
  isWholeMoveFigure,
  type MoveFigure,
  type Row,
  rowOf,
} from '../../../core/lookup.ts';
import { type Ruleset, rulesetOf } from '../../../core/ruleset.ts';
import { BAND_KINDS, BANDS, type Band, type BandKind } from '../../../core/timeline.ts';
import { capitalised, rangeText, windowText } from '../../../core/wording.ts';
import { checkLang } from '../../../resolvers/names/index.ts';
import type { Page } from '../../../resolvers/page.ts';
import { moveLabel } from '../claims.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, nested, type ReadableCell, tableOf, type Value, type Views } from '../table.ts';
import { disputedCell, fighterColumns } from './cells.ts';
import { factLayout } from './facts.ts';

type ShownPart = Item & { number: number; windows: Band[] };
type ShownMove = Item & { fighter: number; number: number; name: string; idle: boolean; parts: ShownPart[] };

interface MoveRow {
  fighter: Fighter;
  move: ShownMove;
}

interface PartRow extends MoveRow {
  part: ShownPart;
  /** The same part as the rules know it. */
  row: Row | undefined;
}

export function moveLayout(source: LayoutSource<ShownMove>): Layout {
  return layoutOf(source, [source.output], `Move ${source.output.number}`);
}

export function movesLayout(source: LayoutSource<Page<ShownMove>>): Layout {
  return layoutOf(source, source.output.results, 'Moves');
}

function partsOf({ fighter, move }: MoveRow): PartRow[] {
  return move.parts.map((part) => ({ fighter, move, part, row: rowOf(fighter, move.number, part.number) }));
}

function layoutOf({ snapshot, shape, input }: LayoutSource<unknown>, shownMoves: ShownMove[], what: string): Layout {
  const lang = checkLang(snapshot.facts, input.lang);
  const ruleset = rulesetOf(input.rules);
  const moveRows = shownMoves.map((move) => ({ fighter: fighterOf(snapshot.facts, move.fighter), move }));
  const partRows = moveRows.flatMap(partsOf);
  const caveats = disputesOf(partRows.flatMap(({ part }) => part.windows));
  const title = moveRows[0] ? `${what} of ${fighterRef(moveRows[0].fighter, lang).name}` : what;

  const naming: Columns<MoveRow> = {
    ...fighterColumns('fighter', ({ fighter }: MoveRow) => fighterRef(fighter, lang)),
    move: ({ move }) => move.number,
    move_name: ({ move }) => move.name,
  };
  const ofPart: Columns<PartRow> = {
    ...nested(
      '',
      ({ part }: PartRow) => part,
      columnsOf(shape.properties?.parts?.items, ['number', 'windows', 'curves']),
    ),
    ...Object.fromEntries(BAND_KINDS.map((kind) => [windowsColumn(kind), (row) => windowsText(kind, row, ruleset)])),
  };
  const ofMove = nested(
    'move_',
    ({ move }: MoveRow) => move,
    columnsOf(shape, ['fighter', 'number', 'lang', 'rules', 'parts']),
  );

  const parts = tableOf<PartRow>({
    caption: title,
    rows: partRows,
    columns: {
      ...naming,
      part: ({ part }) => part.number,
      ...ofPart,
      ...ofMove,
      caveats: ({ part }) => joined(disputesOf(part.windows), ' '),
    },
    namedBy: 'move_name',
    shown: { ...PARTS_SHOWN, ...windowViews(partRows, ruleset, caveats) },
  });
  const moves = tableOf<MoveRow>({
    caption: title,
    rows: moveRows,
    columns: {
      ...naming,
      parts: ({ move }) => move.parts.length,
      ...partByPart({ ...ofPart, ...FIGURE_COLUMNS }),
      ...ofMove,
      caveats: ({ move }) => joined(disputesOf(move.parts.flatMap(({ windows }) => windows)), ' '),
    },
    namedBy: 'move_name',
    shown: MOVES_SHOWN,
  });
  return factLayout({ title, rules: input.rules, caveats, tables: { parts, moves } });
}

/** A move's cell has its parts' one value, or else each part's in turn: `61 / 65 / ?`. */
function partByPart(columns: Columns<PartRow>): Columns<MoveRow> {
  const merged = (values: Value[]): Value =>
    new Set(values).size > 1 ? values.map((value) => value ?? '?').join(' / ') : (values[0] ?? null);
  return Object.fromEntries(
    Object.entries(columns).map(([name, read]) => [name, (move: MoveRow) => merged(partsOf(move).map(read))]),
  );
}

function figureValue({ row }: PartRow, figure: MoveFigure): Value {
  const range = row && figureOf(row, figure);
  if (!range) return null;
  return range.min === range.max ? range.min : rangeText(range);
}

const FIGURE_COLUMNS: Columns<PartRow> = {
  rate: (row) => figureValue(row, 'rate'),
  power: (row) => figureValue(row, 'power'),
  poise_damage: (row) => figureValue(row, 'poiseDamage'),
  guard_break: (row) => figureValue(row, 'guardBreak'),
};

const NAME_VIEWS: Views<MoveRow> = { move: 'No.', move_name: ['Move', ({ move }) => moveLabel(move)] };

const MOVES_SHOWN: Views<MoveRow> = {
  ...NAME_VIEWS,
  parts: 'Parts',
  rate: 'Rate',
  power: 'Power',
  poise_damage: 'Poise damage',
  guard_break: 'Guard break',
};

const PARTS_SHOWN: Views<PartRow> = {
  ...NAME_VIEWS,
  part: 'Part',
  priority: 'Priority',
  counterable: 'Counterable',
  parryable: 'Parryable',
  blockable: 'Blockable',
  rate: ['Rate', figureCell('rate')],
  power: ['Power', figureCell('power')],
  poise_damage: ['Poise damage', figureCell('poiseDamage')],
  guard_break: ['Guard break', figureCell('guardBreak')],
};

function figureCell(figure: MoveFigure): (row: PartRow) => ReadableCell {
  return ({ row }) => {
    const range = row && figureOf(row, figure);
    if (!range) return null;
    return rangeText(range) + (isWholeMoveFigure(row, figure) ? ' (whole move)' : '');
  };
}

function windowsColumn(kind: BandKind): string {
  return `windows_${kind.toLowerCase()}`;
}

function windowsText(kind: BandKind, { fighter, row }: PartRow, ruleset: Ruleset): string | null {
  const windows = row && BANDS[kind].windows(fighter, row, ruleset);
  return windows ? (joined(windows.map(windowText)) ?? 'none') : null;
}

/** A column for each kind of window that some part has. */
function windowViews(rows: readonly PartRow[], ruleset: Ruleset, caveats: readonly string[]): Views<PartRow> {
  const bandsOf = (kind: BandKind, { part }: PartRow): Band[] => part.windows.filter((band) => band.kind === kind);
  return Object.fromEntries(
    BAND_KINDS.filter((kind) => rows.some((row) => bandsOf(kind, row).length > 0)).map((kind) => [
      windowsColumn(kind),
      [
        capitalised(BANDS[kind].label),
        (row: PartRow) => disputedCell(windowsText(kind, row, ruleset), disputesOf(bandsOf(kind, row)), caveats),
      ],
    ]),
  );
}

function disputesOf(bands: readonly Band[]): string[] {
  return [...new Set(bands.flatMap(({ dispute }) => dispute ?? []))];
}
