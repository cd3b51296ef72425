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
import { rulesetOf } from '../../../core/ruleset.ts';
import { BAND_KINDS, BANDS, type Band, type BandKind } from '../../../core/timeline.ts';
import { capitalised, rangeText, windowText } from '../../../core/wording.ts';
import { checkLang } from '../../../resolvers/names/index.ts';
import type { Page } from '../../../resolvers/page.ts';
import { moveLabel } from '../claims.ts';
import { columnsOf, type Item, type Shown } from '../flatten.ts';
import { type Columns, joined, type Layout, type LayoutSource, nested, type ReadableCell } from '../layout.ts';
import { disputedCell, fighterColumns } from './cells.ts';
import { factLayout } from './facts.ts';

type ShownPart = Item & { number: number; windows: Band[] };
type ShownMove = Item & { fighter: number; number: number; name: string; idle: boolean; parts: ShownPart[] };

interface PartRow {
  fighter: Fighter;
  move: ShownMove;
  part: ShownPart;
  /** The same part as the rules know it. */
  row: Row | undefined;
}

export function moveLayout(source: LayoutSource<ShownMove>): Layout {
  return partsLayout(source, [source.output], `Move ${source.output.number}`);
}

export function movesLayout(source: LayoutSource<Page<ShownMove>>): Layout {
  return partsLayout(source, source.output.results, 'Moves');
}

function partsLayout({ snapshot, shape, input }: LayoutSource<unknown>, moves: ShownMove[], what: string): Layout {
  const lang = checkLang(snapshot.facts, input.lang);
  const rows = moves.flatMap((move) => {
    const fighter = fighterOf(snapshot.facts, move.fighter);
    return move.parts.map((part) => ({ fighter, move, part, row: rowOf(fighter, move.number, part.number) }));
  });
  const caveats = [...new Set(rows.flatMap(({ part }) => disputesOf(part.windows)))];
  const windowsText = (kind: BandKind, { fighter, row }: PartRow): string | null => {
    const windows = row && BANDS[kind].windows(fighter, row, rulesetOf(input.rules));
    return windows ? (joined(windows.map(windowText)) ?? 'none') : null;
  };
  const windowsCell = (kind: BandKind, row: PartRow): ReadableCell => {
    const disputes = disputesOf(row.part.windows.filter((band) => band.kind === kind));
    return disputedCell(windowsText(kind, row), disputes, caveats);
  };

  const columns: Columns<PartRow> = {
    ...fighterColumns('fighter', ({ fighter }: PartRow) => fighterRef(fighter, lang)),
    move: ({ move }) => move.number,
    move_name: ({ move }) => move.name,
    part: ({ part }) => part.number,
    ...nested(
      '',
      ({ part }: PartRow) => part,
      columnsOf(shape.properties?.parts?.items, ['number', 'windows', 'curves']),
    ),
    ...Object.fromEntries(BAND_KINDS.map((kind) => [`windows_${kind.toLowerCase()}`, (row) => windowsText(kind, row)])),
    ...nested('move_', ({ move }: PartRow) => move, columnsOf(shape, ['fighter', 'number', 'lang', 'rules', 'parts'])),
    caveats: ({ part }) => joined(disputesOf(part.windows), ' '),
  };
  const kindsPresent = BAND_KINDS.filter((kind) =>
    rows.some(({ part }) => part.windows.some((band) => band.kind === kind)),
  );
  return factLayout({
    title: rows[0] ? `${what} of ${fighterRef(rows[0].fighter, lang).name}` : what,
    rules: input.rules,
    caveats,
    columns,
    shown: {
      ...SHOWN,
      ...Object.fromEntries(
        kindsPresent.map((kind) => [capitalised(BANDS[kind].label), (row: PartRow) => windowsCell(kind, row)]),
      ),
    },
    rows,
  });
}

const SHOWN: Shown<PartRow> = {
  'No.': 'move',
  Move: ({ move }) => moveLabel(move),
  Part: 'part',
  Priority: 'priority',
  Counterable: 'counterable',
  Parryable: 'parryable',
  Blockable: 'blockable',
  Rate: figureCell('rate'),
  Power: figureCell('power'),
  'Poise damage': figureCell('poiseDamage'),
  'Guard break': figureCell('guardBreak'),
};

function figureCell(figure: MoveFigure): (row: PartRow) => ReadableCell {
  return ({ row }) => {
    const range = row && figureOf(row, figure);
    if (!range) return null;
    return rangeText(range) + (isWholeMoveFigure(row, figure) ? ' (whole move)' : '');
  };
}

function disputesOf(bands: readonly Band[]): string[] {
  return [...new Set(bands.flatMap(({ dispute }) => dispute ?? []))];
}
