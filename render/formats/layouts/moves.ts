import type { Window } from '../../../core/curves.ts';
import type { Fighter } from '../../../core/facts.ts';
import { fighterOf, fighterRef, isIdle, rowsOfMove } from '../../../core/lookup.ts';
import { moveLabel } from '../../../core/matchups/claims.ts';
import { memoize } from '../../../core/memo.ts';
import { type Ruleset, rulesetOf } from '../../../core/ruleset.ts';
import { windowSaid } from '../../../core/said.ts';
import {
  ATTACK_BAND_KINDS,
  type AttackBandKind,
  attackBandsOf,
  BAND_KINDS,
  type BandKind,
  bandsOf,
} from '../../../core/timeline.ts';
import { message } from '../../../messages/message.ts';
import type { Say } from '../../../messages/say.ts';
import { checkLang } from '../../../resolvers/languages.ts';
import type { Page } from '../../../resolvers/page.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, flat, joined, nested, tableOf, type Value, type Views } from '../table.ts';
import { disputedCell, type Flags, fighterColumns, flagColumns, flagViews, MOVE_HEADINGS } from './cells.ts';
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

type Band = Window & { kind: BandKind; dispute: string | null };
type ShownPart = Item & { number: number; windows: Band[] };
type ShownMove = Item & {
  fighter: number;
  number: number;
  name: string;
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
  return layoutOf(source, [source.output], source.output.number);
}

export function movesLayout(source: LayoutSource<Page<ShownMove>>): Layout {
  return layoutOf(source, source.output.results, null);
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

function layoutOf(
  { say, snapshot, shape, input }: LayoutSource<unknown>,
  shownMoves: ShownMove[],
  only: number | null,
): Layout {
  const lang = checkLang(snapshot.facts, input.lang);
  const ruleset = rulesetOf(input.rules);
  const moveRows = shownMoves.map((move) => moveRowOf(fighterOf(snapshot.facts, move.fighter), move));
  const partRows = moveRows.flatMap((move) => partsOf(move));
  const caveats = disputesOf(partRows.flatMap(({ part }) => part.windows));
  const title = say('table.moves', { move: only, fighter: moveRows[0] && fighterRef(moveRows[0].fighter, lang).name });

  const naming: Columns<MoveRow> = {
    ...fighterColumns('fighter', ({ fighter }: MoveRow) => fighterRef(fighter, lang)),
    move: ({ move }) => move.number,
    move_name: ({ move }) => move.name,
  };
  const partShape = shape.properties?.parts?.items;
  const ofPart: Columns<PartRow> = {
    ...nested('', ({ part }: PartRow) => part, columnsOf(partShape, ['number', 'windows', 'curves'])),
    ...Object.fromEntries(
      BAND_KINDS.map((kind) => [windowsColumn(kind), (row) => windowsText(say, kind, row, ruleset)]),
    ),
    ...Object.fromEntries(ATTACK_BAND_KINDS.map((kind) => [windowsColumn(kind), (row) => attackText(say, kind, row)])),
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
  return { title, hasGaps: true, caveats, tables: { parts, moves } };
}

/** A move's cell has its parts' one value, or else each part's in turn: `61 / 65 / ?`. */
function partByPart(columns: Columns<PartRow>): Columns<MoveRow> {
  const merged = (read: Columns<PartRow>[string], move: MoveRow, say: Say): Value => {
    const parts = partsOf(move);
    const values = parts.map((part) => flat(read(part, say)));
    const filled = values.filter((value, index) => value !== null || parts[index]?.part.harmless !== true);
    return new Set(filled).size > 1 ? filled.map((value) => value ?? '?').join(' / ') : (filled[0] ?? null);
  };
  return Object.fromEntries(
    Object.entries(columns).map(([name, read]) => [name, (move, say) => merged(read, move, say)]),
  );
}

const NAME_VIEWS: Views<MoveRow> = {
  ...MOVE_HEADINGS,
  move_name: [
    'label.move',
    ({ move, rows }, say) => say(moveLabel({ name: move.name, idle: rows.some((row) => isIdle(row.move)) })),
  ],
};

const MOVES_SHOWN: Views<MoveRow> = {
  ...NAME_VIEWS,
  parts: 'column.parts',
  rate: 'column.rate',
  power: 'column.power',
  raw_attack: 'column.rawAttack',
  poise_damage: 'column.poiseDamage',
  resilience_damage: 'column.resilienceDamage',
  guard_break: 'column.guardBreak',
  stamina_cost: 'label.stat.stamina',
  rage_cost: 'column.rage',
  ...MOVE_VIEWS,
};

const ON_REQUEST: Views<MoveRow> = { ...MOVE_VIEWS_ON_REQUEST, ...flagViews('move_', flagsOf) };

const PARTS_SHOWN: Views<PartRow> = {
  ...NAME_VIEWS,
  part: 'column.part',
  harmless: 'column.harmless',
  priority: 'column.priority',
  counterable: 'column.counterable',
  parryable: 'column.parryable',
  blockable: 'column.blockable',
  ...FIGURE_VIEWS,
  duration: 'column.seconds',
};

const ATTACK_VIEWS: Views<PartRow> = Object.fromEntries(
  ATTACK_BAND_KINDS.map((kind) => [
    windowsColumn(kind),
    message('common.capital', { value: message(`term.attackBand.${kind}`) }),
  ]),
);

function windowsColumn(kind: BandKind | AttackBandKind): string {
  return `windows_${kind.toLowerCase()}`;
}

function windowsText(say: Say, kind: BandKind, { fighter, row }: FighterRow, ruleset: Ruleset): string | null {
  const windows = row && bandsOf(kind, fighter, row, ruleset);
  return windows ? spansText(say, windows) : null;
}

function attackText(say: Say, kind: AttackBandKind, { row }: FighterRow): string | null {
  if (!row?.part.timing) return null;
  return spansText(
    say,
    attackBandsOf(row).filter((band) => band.kind === kind),
  );
}

function spansText(say: Say, windows: readonly Window[]): string {
  return joined(windows.map((window) => say(windowSaid(window)))) ?? say('table.noWindow');
}

/** A column for each kind of window that some part has. */
function windowViews(rows: readonly PartRow[], ruleset: Ruleset, caveats: readonly string[]): Views<PartRow> {
  const shownBands = (kind: BandKind, { part }: PartRow): Band[] => part.windows.filter((band) => band.kind === kind);
  return Object.fromEntries(
    BAND_KINDS.filter((kind) => rows.some((row) => shownBands(kind, row).length > 0)).map((kind) => [
      windowsColumn(kind),
      [
        message('common.capital', { value: message(`term.band.${kind}`) }),
        (row: PartRow, say: Say) =>
          disputedCell(windowsText(say, kind, row, ruleset), disputesOf(shownBands(kind, row)), caveats),
      ],
    ]),
  );
}

function disputesOf(bands: readonly Band[]): string[] {
  return [...new Set(bands.flatMap(({ dispute }) => dispute ?? []))];
}
