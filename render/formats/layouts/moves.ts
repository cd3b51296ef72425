import type { Fighter } from '../../../core/facts.ts';
import { fighterOf, fighterRef, rowsOfMove } from '../../../core/lookup.ts';
import { memoize } from '../../../core/memo.ts';
import { type Ruleset, rulesetOf } from '../../../core/ruleset.ts';
import {
  ATTACK_BAND_KINDS,
  ATTACK_BAND_LABELS,
  type AttackBandKind,
  attackBandsOf,
  BAND_KINDS,
  BANDS,
  type Band,
  type BandKind,
} from '../../../core/timeline.ts';
import { capitalised, windowText } from '../../../core/wording.ts';
import { checkLang } from '../../../resolvers/languages.ts';
import type { Page } from '../../../resolvers/page.ts';
import { moveLabel } from '../claims.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, nested, tableOf, type Value, type Views } from '../table.ts';
import { disputedCell, type Flags, fighterColumns, flagColumns, flagViews } from './cells.ts';
import { factLayout } from './facts.ts';
import {
  FIGURE_COLUMNS,
  FIGURE_VIEWS,
  type FighterMove,
  type FighterRow,
  MOVE_COLUMNS,
  MOVE_VIEWS,
  MOVE_VIEWS_ON_REQUEST,
  RAW_ATTACK,
} from './move-figures.ts';

type ShownPart = Item & { number: number; windows: Band[] };
type ShownMove = Item & {
  fighter: number;
  number: number;
  name: string;
  idle: boolean;
  flags: Flags;
  parts: ShownPart[];
};

/** A move as the API shows it, and as the rules know it. */
interface MoveRow extends FighterMove {
  move: ShownMove;
}

interface PartRow extends MoveRow, FighterRow {
  part: ShownPart;
}

export function moveLayout(source: LayoutSource<ShownMove>): Layout {
  return layoutOf(source, [source.output], `Move ${source.output.number}`);
}

export function movesLayout(source: LayoutSource<Page<ShownMove>>): Layout {
  return layoutOf(source, source.output.results, 'Moves');
}

function moveRowOf(fighter: Fighter, move: ShownMove): MoveRow {
  return { fighter, move, rows: rowsOfMove(fighter, move.number) ?? [] };
}

function flagsOf({ move }: MoveRow): Flags {
  return move.flags;
}

const partsOf = memoize((whole: MoveRow): PartRow[] =>
  whole.move.parts.map((part, index) => ({ ...whole, part, row: whole.rows[index] })),
);

function layoutOf({ snapshot, shape, input }: LayoutSource<unknown>, shownMoves: ShownMove[], what: string): Layout {
  const lang = checkLang(snapshot.facts, input.lang);
  const ruleset = rulesetOf(input.rules);
  const moveRows = shownMoves.map((move) => moveRowOf(fighterOf(snapshot.facts, move.fighter), move));
  const partRows = moveRows.flatMap((move) => partsOf(move));
  const caveats = disputesOf(partRows.flatMap(({ part }) => part.windows));
  const title = moveRows[0] ? `${what} of ${fighterRef(moveRows[0].fighter, lang).name}` : what;

  const naming: Columns<MoveRow> = {
    ...fighterColumns('fighter', ({ fighter }: MoveRow) => fighterRef(fighter, lang)),
    move: ({ move }) => move.number,
    move_name: ({ move }) => move.name,
  };
  const partShape = shape.properties?.parts?.items;
  const ofPart: Columns<PartRow> = {
    ...nested('', ({ part }: PartRow) => part, columnsOf(partShape, ['number', 'windows', 'curves'])),
    ...Object.fromEntries(BAND_KINDS.map((kind) => [windowsColumn(kind), (row) => windowsText(kind, row, ruleset)])),
    ...Object.fromEntries(ATTACK_BAND_KINDS.map((kind) => [windowsColumn(kind), (row) => attackText(kind, row)])),
    ...RAW_ATTACK,
  };
  const ofMove: Columns<MoveRow> = {
    ...nested(
      'move_',
      ({ move }: MoveRow) => move,
      columnsOf(shape, ['fighter', 'number', 'lang', 'rules', 'parts', 'flags']),
    ),
    ...flagColumns('move_', flagsOf),
    ...MOVE_COLUMNS,
  };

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
    shown: { ...PARTS_SHOWN, ...windowViews(partRows, ruleset, caveats), ...ATTACK_VIEWS },
    onRequest: { ...MOVE_VIEWS, ...ON_REQUEST },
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
    onRequest: ON_REQUEST,
  });
  return factLayout({ title, rules: input.rules, caveats, tables: { parts, moves } });
}

/** A move's cell has its parts' one value, or else each part's in turn: `61 / 65 / ?`. */
function partByPart(columns: Columns<PartRow>): Columns<MoveRow> {
  const merged = (read: (part: PartRow) => Value, move: MoveRow): Value => {
    const parts = partsOf(move);
    const values = parts.map(read);
    const filled = values.filter((value, index) => value !== null || parts[index]?.part.harmless !== true);
    return new Set(filled).size > 1 ? filled.map((value) => value ?? '?').join(' / ') : (filled[0] ?? null);
  };
  return Object.fromEntries(Object.entries(columns).map(([name, read]) => [name, (move) => merged(read, move)]));
}

const NAME_VIEWS: Views<MoveRow> = { move: 'No.', move_name: ['Move', ({ move }) => moveLabel(move)] };

const MOVES_SHOWN: Views<MoveRow> = {
  ...NAME_VIEWS,
  parts: 'Parts',
  rate: 'Rate',
  power: 'Power',
  raw_attack: 'Raw attack',
  poise_damage: 'Poise damage',
  resilience_damage: 'Resilience damage',
  guard_break: 'Guard break',
  stamina_cost: 'Stamina',
  rage_cost: 'Rage',
  ...MOVE_VIEWS,
};

const ON_REQUEST: Views<MoveRow> = { ...MOVE_VIEWS_ON_REQUEST, ...flagViews('move_', flagsOf) };

const PARTS_SHOWN: Views<PartRow> = {
  ...NAME_VIEWS,
  part: 'Part',
  harmless: 'Harmless',
  priority: 'Priority',
  counterable: 'Counterable',
  parryable: 'Parryable',
  blockable: 'Blockable',
  ...FIGURE_VIEWS,
  duration: 'Seconds',
};

const ATTACK_VIEWS: Views<PartRow> = Object.fromEntries(
  ATTACK_BAND_KINDS.map((kind) => [windowsColumn(kind), capitalised(ATTACK_BAND_LABELS[kind])]),
);

function windowsColumn(kind: BandKind | AttackBandKind): string {
  return `windows_${kind.toLowerCase()}`;
}

function windowsText(kind: BandKind, { fighter, row }: FighterRow, ruleset: Ruleset): string | null {
  const windows = row && BANDS[kind].windows(fighter, row, ruleset);
  return windows ? (joined(windows.map(windowText)) ?? 'none') : null;
}

function attackText(kind: AttackBandKind, { row }: FighterRow): string | null {
  if (!row?.part.timing) return null;
  return joined(attackBandsOf(row).flatMap((band) => (band.kind === kind ? windowText(band) : []))) ?? 'none';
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
