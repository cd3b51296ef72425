import type { FighterWindow, WindowGuide } from '../../../core/matchups/guide.ts';
import { BANDS } from '../../../core/timeline.ts';
import { capitalised, rounded } from '../../../core/wording.ts';
import { readableTable, type Shown } from '../flatten.ts';
import { type Columns, type Layout, type LayoutSource, sheetOf } from '../layout.ts';
import { disputedCell, fighterColumns } from './cells.ts';

const COLUMNS: Columns<FighterWindow> = {
  ...fighterColumns('defender', ({ defender }: FighterWindow) => defender),
  move: ({ move }) => move,
  move_name: ({ name }) => name,
  part: ({ part }) => part,
  kind: ({ kind }) => kind,
  window_start: ({ start }) => start,
  window_end: ({ end }) => end,
  priority: ({ priority }) => priority,
  needs_talent: ({ needsTalent }) => needsTalent,
  caveats: ({ dispute }) => dispute,
};

export function windowsLayout({ output: { rules, summary, windows } }: LayoutSource<WindowGuide>): Layout {
  const [first, ...others] = new Set(windows.map(({ defender }) => defender.name));
  const title = first === undefined || others.length > 0 ? 'Windows' : `Windows of ${first}`;
  const caveats = [...new Set(windows.flatMap(({ dispute }) => dispute ?? []))];
  const shown: Shown<FighterWindow> = {
    ...(others.length > 0 && { Fighter: 'defender' }),
    'No.': 'move',
    Move: 'move_name',
    Part: 'part',
    Window: ({ kind, dispute }) =>
      disputedCell(capitalised(BANDS[kind].label), dispute === null ? [] : [dispute], caveats),
    Opens: ({ start }) => rounded(start),
    Closes: ({ end }) => rounded(end),
    Priority: 'priority',
  };
  return {
    title,
    rules,
    summary,
    assumptions: [],
    caveats,
    sheet: () => sheetOf(COLUMNS, windows),
    tables: () => [readableTable(title, shown, COLUMNS, windows)],
  };
}
