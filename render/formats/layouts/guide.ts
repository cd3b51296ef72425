import { likelihoodOf } from '../../../core/likelihood.ts';
import type { Guide, GuideMove, GuideThreat, SuitedHero } from '../../../core/replies.ts';
import type { Say } from '../../../messages/say.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { type Columns, joined, nested, type ReadableCell, type Table, tableOf, type Views } from '../table.ts';
import {
  CELL_COLUMNS,
  caveatText,
  fighterColumns,
  flagColumns,
  flagViews,
  listCell,
  MOVE_HEADINGS,
  rangeColumns,
  timingColumns,
} from './cells.ts';

export function guideLayout({ say, output: guide }: LayoutSource<Guide>): Layout {
  const { attacker, defender } = guide;
  const title = say('table.guide', { enemy: guide.encounter ?? attacker.name, hero: defender?.name });
  const named = fighterColumns('attacker', () => attacker);
  const tables = {
    moves: moveTable(say, title, guide),
    threats: tableOf<GuideThreat>({
      caption: say('table.threats', { title }),
      rows: guide.threats,
      columns: {
        ...named,
        move: ({ move }) => move,
        move_name: ({ name }) => name,
        kinds: ({ kinds }) => joined(kinds),
        ...rangeColumns('damage', ({ damage }: GuideThreat) => damage),
        why: ({ text }) => text,
      },
      namedBy: 'move_name',
      shown: { ...MOVE_HEADINGS, why: ['column.why', ({ why }) => why], damage: 'column.damageOfUse' },
    }),
    heroes: tableOf<SuitedHero>({
      caption: say('table.heroes', { title }),
      rows: guide.heroes,
      columns: {
        ...named,
        choice: (row) => guide.heroes.indexOf(row) + 1,
        ...fighterColumns('hero', ({ hero }: SuitedHero) => hero),
        score: ({ score }) => score,
        why: ({ text }) => text,
        available: ({ available }) => available,
      },
      namedBy: 'hero',
      shown: { hero: 'label.hero', why: 'column.why' },
    }),
    notes: noteTable(say, title, guide),
  };
  const lead = guide.tips.length > 0 ? guide.tactics : undefined;
  return { ...guide, title, lead, tables, forReaders: ['notes', 'threats', 'heroes', 'moves'] };
}

/** The kinds of note that are headed as in a report. */
const REPORT_HEADINGS = { TIP: 'win', DISTANCE: 'distances', OPENING: 'openings', ITEM: 'items' } as const;

interface Note {
  kind: string;
  text: string | null;
  phase?: number | null;
  move?: number | null;
  about: string;
}

/** The tips, the phases, the weaknesses and the like: a sentence each. */
function noteTable(say: Say, title: string, guide: Guide): Table {
  const notes = (kind: keyof typeof REPORT_HEADINGS, rows: Omit<Note, 'kind' | 'about'>[]): Note[] =>
    rows.map((row) => ({ ...row, kind, about: say(`report.heading.${REPORT_HEADINGS[kind]}`) }));
  const note = ({ kind, text }: Pick<Note, 'kind' | 'text'>): Note => ({
    kind,
    text,
    about: say('table.noteKind', { kind }),
  });
  const all: Note[] = [
    ...notes('TIP', guide.tips),
    ...guide.phases.map(({ phase, text }) => ({
      kind: `PHASE_${phase}`,
      phase,
      text,
      about: say('label.phases', { phases: [phase] }),
    })),
    note({ kind: 'FIGHT', text: guide.fightNote }),
    ...guide.weaknesses.map(note),
    note({ kind: 'PROTECTION', text: guide.protection }),
    ...notes('ITEM', guide.items),
    ...notes('DISTANCE', guide.distances),
    ...notes('OPENING', guide.openings),
  ];
  return tableOf({
    caption: title,
    rows: all.filter(({ text }) => text !== null),
    columns: {
      ...fighterColumns('attacker', () => guide.attacker),
      kind: ({ kind }) => kind,
      note: ({ text }) => text,
      phase: ({ phase }) => phase ?? null,
      move: ({ move }) => move ?? null,
    },
    namedBy: 'kind',
    shown: { kind: ['column.about', ({ about }) => about], note: 'column.whatToKnow' },
  });
}

function moveTable(say: Say, title: string, guide: Guide): Table {
  const { attacker, defender, journey, level, moves, threats, caveats } = guide;
  const columns: Columns<GuideMove> = {
    ...fighterColumns('attacker', () => attacker),
    ...fighterColumns('defender', () => defender),
    journey: () => journey,
    move: ({ move }) => move,
    move_name: ({ name }) => name,
    phases: ({ phases }) => joined(phases ?? []),
    used_when: ({ condition }) => condition,
    damage_types: ({ damageTypes }) => joined(damageTypes ?? []),
    statuses: ({ statuses }) => joined(statuses),
    ...rangeColumns('damage', ({ damage }: GuideMove) => damage),
    threat: ({ move }) => joined(threats.find((threat) => threat.move === move)?.kinds ?? []),
    ...flagColumns('', (move: GuideMove) => move),
    ...nested('', ({ advice }: GuideMove) => advice, {
      advice: ({ text }) => text,
      mechanic: ({ mechanic }) => mechanic,
      verdict: ({ verdict }) => verdict,
      coverage: ({ coverage }) => coverage,
      parts: ({ parts }) => joined(parts),
      ...CELL_COLUMNS,
      caveats: (advice) => caveatText(caveats, [advice]),
    }),
    ...timingColumns(({ advice }: GuideMove) => advice?.timing),
    level: () => level,
    kills_outright: ({ killsOutright }) => killsOutright,
    notes: ({ notes }) => joined(notes, ' '),
  };
  const flags = flagViews('', (move: GuideMove) => move);
  const shown: Views<GuideMove> = {
    ...MOVE_HEADINGS,
    phases: 'label.phase',
    damage_types: ['column.type', ({ damageTypes, statuses }) => listCell(say, damageTypes, statuses)],
    damage: 'label.damage',
    ...(defender ? { advice: ['column.whatToDo', adviceCell], timing: 'label.whenToPress' } : flags),
  };
  return tableOf({
    caption: say('table.byMove', { title }),
    rows: moves,
    columns,
    namedBy: 'move_name',
    shown,
    onRequest: flags,
  });
}

function adviceCell({ advice }: GuideMove): ReadableCell {
  if (!advice) return null;
  const { text, basis, caveats } = advice;
  return { likelihood: likelihoodOf(advice), lines: [{ text, basis, caveats }] };
}
