import { likelihoodOf } from '../../../core/likelihood.ts';
import type { Guide, GuideMove, SuitedHero, GuideThreat as Threat } from '../../../core/replies.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import {
  type Columns,
  headingOf,
  joined,
  nested,
  type ReadableCell,
  type Table,
  tableOf,
  type Views,
} from '../table.ts';
import {
  CELL_COLUMNS,
  caveatText,
  fighterColumns,
  flagColumns,
  flagViews,
  listCell,
  rangeColumns,
  timingColumns,
} from './cells.ts';

export function guideLayout({ output: guide }: LayoutSource<Guide>): Layout {
  const { attacker, defender, rules, headline, summary, assumptions, caveats } = guide;
  const title = `Guide to ${guide.encounter ?? attacker.name}${defender ? ` for ${defender.name}` : ''}`;
  const named = fighterColumns('attacker', () => attacker);
  const tables = {
    moves: moveTable(title, guide),
    threats: tableOf<Threat>({
      caption: `${title}: what to fear`,
      rows: guide.threats,
      columns: {
        ...named,
        move: ({ move }) => move,
        move_name: ({ name }) => name,
        kinds: ({ kinds }) => joined(kinds),
        ...rangeColumns('damage', ({ damage }: Threat) => damage),
        why: ({ text }) => text,
      },
      namedBy: 'move_name',
      shown: { move: 'No.', move_name: 'Move', why: 'Why', damage: 'Damage of one use' },
    }),
    heroes: tableOf<SuitedHero>({
      caption: `${title}: heroes, best first`,
      rows: guide.heroes,
      columns: {
        ...named,
        choice: (row) => guide.heroes.indexOf(row) + 1,
        ...fighterColumns('hero', ({ hero }: SuitedHero) => hero),
        score: ({ score }) => score,
        why: ({ text }) => text,
      },
      namedBy: 'hero',
      shown: { hero: 'Hero', why: 'Why' },
    }),
    notes: noteTable(title, guide),
  };
  return {
    title,
    rules,
    headline,
    summary,
    assumptions,
    caveats,
    tables,
    forReaders: ['notes', 'threats', 'heroes', 'moves'],
  };
}

/** The phases, the weaknesses and the like: a sentence each. */
function noteTable(title: string, { attacker, phases, fightNote, weaknesses, protection }: Guide): Table {
  const all: [kind: string, note: string | null][] = [
    ...phases.map(({ phase, text }): [string, string] => [`PHASE_${phase}`, text]),
    ['FIGHT', fightNote],
    ...weaknesses.map(({ kind, text }): [string, string] => [kind, text]),
    ['PROTECTION', protection],
  ];
  return tableOf({
    caption: `${title}: phases and weaknesses`,
    rows: all.filter(([, note]) => note !== null),
    columns: { ...fighterColumns('attacker', () => attacker), kind: ([kind]) => kind, note: ([, note]) => note },
    namedBy: 'kind',
    shown: { kind: ['About', ([kind]) => headingOf(kind)], note: 'What to know' },
  });
}

function moveTable(title: string, { attacker, defender, journey, moves, threats, caveats }: Guide): Table {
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
    move: 'No.',
    move_name: 'Move',
    phases: 'Phase',
    damage_types: ['Type', ({ damageTypes, statuses }) => listCell([...(damageTypes ?? []), ...statuses])],
    damage: 'Damage',
    ...(defender ? { advice: ['What to do', adviceCell], timing: 'When to press' } : flags),
  };
  return tableOf({
    caption: `${title}: move by move`,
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
