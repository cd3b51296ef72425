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
      shown: { ...MOVE_HEADINGS, why: 'column.why', damage: 'column.damageOfUse' },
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
      },
      namedBy: 'hero',
      shown: { hero: 'label.hero', why: 'column.why' },
    }),
    notes: noteTable(say, title, guide),
  };
  return { ...guide, title, tables, forReaders: ['notes', 'threats', 'heroes', 'moves'] };
}

/** The phases, the weaknesses and the like: a sentence each. */
function noteTable(say: Say, title: string, { attacker, phases, fightNote, weaknesses, protection }: Guide): Table {
  const all: { kind: string; phase?: number; text: string | null }[] = [
    ...phases.map(({ phase, text }) => ({ kind: `PHASE_${phase}`, phase, text })),
    { kind: 'FIGHT', text: fightNote },
    ...weaknesses,
    { kind: 'PROTECTION', text: protection },
  ];
  return tableOf({
    caption: say('table.notes', { title }),
    rows: all.filter(({ text }) => text !== null),
    columns: { ...fighterColumns('attacker', () => attacker), kind: ({ kind }) => kind, note: ({ text }) => text },
    namedBy: 'kind',
    shown: {
      kind: [
        'column.about',
        ({ kind, phase }) => (phase ? say('label.phases', { phases: [phase] }) : say('table.noteKind', { kind })),
      ],
      note: 'column.whatToKnow',
    },
  });
}

function moveTable(say: Say, title: string, { attacker, defender, journey, moves, threats, caveats }: Guide): Table {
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
