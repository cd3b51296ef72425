import type { Range } from '../../core/facts.ts';
import type { PartRecord, WindowRecord } from '../../db/layer.ts';
import { type CellReader, choice, countFromOne, fraction, range, text, whole } from '../sheets/cells.ts';
import { IMPLIED_BY_WINDOW, keyframes, WINDOW_KINDS, type WindowKind } from '../sheets/windows.ts';
import type { SeedFiles } from './files.ts';
import type { MoveList } from './moves.ts';
import { ensure, joinSources, readTable } from './table.ts';

const WINDOW_NAMES: Record<WindowKind, string> = {
  counter: 'counter window',
  parryBox: 'parry box',
  beatBack: 'beat-back window',
  perfectGuard: 'perfect guard',
  dodge: 'dodge window',
};

function disputed(cell: string): Range | 'absent' {
  return cell.toLowerCase() === 'absent' ? 'absent' : range(cell);
}

function disputeSentence(kind: WindowKind, game: Range | 'absent'): string {
  return game === 'absent'
    ? `The game's animation data has no ${WINDOW_NAMES[kind]} on this part.`
    : `The game's animation data puts this ${WINDOW_NAMES[kind]} at ${game.min}-${game.max}.`;
}

/** Turns the windows into curves, and into the facts about their parts that follow from them. */
export function readWindows(
  seed: SeedFiles,
  fighter: CellReader<number>,
  moves: MoveList,
): { windows: WindowRecord[]; parts: PartRecord[] } {
  const rows = readTable(seed, 'windows.csv', {
    columns: {
      fighter,
      move: whole,
      part: countFromOne,
      kind: choice(Object.keys(WINDOW_KINDS) as WindowKind[]),
      start: fraction,
      end: fraction,
      curveFrom: whole,
      curveTo: whole,
      disputed,
      note: text,
    },
    key: ['fighter', 'move', 'part', 'kind', 'start'],
    required: ['end'],
  });

  const windows = new Map<string, WindowRecord>();
  const notes = new Map<string, PartRecord>();
  const parts: PartRecord[] = [];
  for (const { place, cells } of rows.toSorted((a, b) => a.cells.start - b.cells.start)) {
    const { fighter, move, part, kind, start, end, source } = cells;
    const about = { fighter, move, part, source };
    const { curve } = WINDOW_KINDS[kind];
    moves.check(place, about);
    ensure(end > start, place, 'end', `the window ends at ${end}, which is not after its start at ${start}`);

    const rowKey = [fighter, move, part].join();
    const record = windows.get(`${rowKey} ${kind}`) ?? { ...about };
    const earlier = record[curve] ?? [];
    const isClosed = earlier.length % 2 === 0 && start >= (earlier.at(-1)?.[0] ?? 0);
    ensure(isClosed, place, 'start', `the window overlaps another ${WINDOW_NAMES[kind]} of this part`);
    record[curve] = [...earlier, ...keyframes(kind, { start, end, from: cells.curveFrom, to: cells.curveTo })];
    record.source = joinSources([record.source, source]);
    if (cells.disputed) record.disputes = { [curve]: disputeSentence(kind, cells.disputed) };
    windows.set(`${rowKey} ${kind}`, record);

    if (IMPLIED_BY_WINDOW[kind]) parts.push({ ...about, ...IMPLIED_BY_WINDOW[kind] });
    if (cells.note) {
      const noted = notes.get(rowKey);
      const note = [...new Set([noted?.note ?? cells.note, cells.note])].join(' ');
      notes.set(rowKey, { ...about, source: joinSources([noted?.source ?? source, source]), note });
    }
  }
  return { windows: [...windows.values()], parts: [...parts, ...notes.values()] };
}
