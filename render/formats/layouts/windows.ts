import type { FighterWindow, WindowGuide } from '../../../core/replies.ts';
import { message } from '../../../messages/message.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, tableOf, type Views } from '../table.ts';
import { disputedCell, fighterColumns, MOVE_HEADINGS, timingColumns } from './cells.ts';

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

export function windowsLayout({ say, output: { headline, summary, windows } }: LayoutSource<WindowGuide>): Layout {
  const [first, ...others] = new Set(windows.map(({ defender }) => defender.name));
  const title = say('table.windows', { fighter: others.length > 0 ? null : first });
  const caveats = [...new Set(windows.flatMap(({ dispute }) => dispute ?? []))];
  const shown: Views<FighterWindow> = {
    ...(others.length > 0 && { defender: 'column.fighter' }),
    ...MOVE_HEADINGS,
    part: 'column.part',
    kind: [
      'column.window',
      ({ kind, dispute }) =>
        disputedCell(
          say('common.capital', { value: message(`term.band.${kind}`) }),
          dispute === null ? [] : [dispute],
          caveats,
        ),
    ],
    window_start: 'column.opens',
    window_end: 'column.closes',
    priority: 'column.priority',
    timing: 'label.whenToPress',
  };
  const table = tableOf({ caption: title, rows: windows, columns: COLUMNS, namedBy: 'move_name', shown });
  return { title, headline, summary, caveats, tables: { windows: table } };
}
