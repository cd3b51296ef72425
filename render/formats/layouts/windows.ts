import type { FighterWindow, WindowGuide } from '../../../core/replies.ts';
import { BANDS } from '../../../core/timeline.ts';
import { capitalised, rounded } from '../../../core/wording.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, tableOf, type Views } from '../table.ts';
import { disputedCell, fighterColumns, timingColumns } from './cells.ts';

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
  ...timingColumns(({ timing }: FighterWindow) => timing),
  caveats: ({ dispute }) => dispute,
};

export function windowsLayout({ output: { rules, headline, summary, windows } }: LayoutSource<WindowGuide>): Layout {
  const [first, ...others] = new Set(windows.map(({ defender }) => defender.name));
  const title = first === undefined || others.length > 0 ? 'Windows' : `Windows of ${first}`;
  const caveats = [...new Set(windows.flatMap(({ dispute }) => dispute ?? []))];
  const shown: Views<FighterWindow> = {
    ...(others.length > 0 && { defender: 'Fighter' }),
    move: 'No.',
    move_name: 'Move',
    part: 'Part',
    kind: [
      'Window',
      ({ kind, dispute }) => disputedCell(capitalised(BANDS[kind].label), dispute === null ? [] : [dispute], caveats),
    ],
    window_start: ['Opens', ({ start }) => rounded(start)],
    window_end: ['Closes', ({ end }) => rounded(end)],
    priority: 'Priority',
    timing: 'When to press',
  };
  const table = tableOf({ caption: title, rows: windows, columns: COLUMNS, namedBy: 'move_name', shown });
  return { title, rules, headline, summary, assumptions: [], caveats, tables: { windows: table } };
}
