import { TALENT_COSTS } from '../../core/facts.ts';
import type { TalentRecord } from '../../db/layer.ts';
import {
  type CellReader,
  choice,
  countFromOne,
  decimal,
  flag,
  label,
  listOf,
  refuse,
  text,
  whole,
} from '../sheets/cells.ts';
import { statName } from './builds.ts';
import type { SeedFiles } from './files.ts';
import type { MoveList } from './moves.ts';
import { ensure, readTable } from './table.ts';

/** `14` is every part of move 14, and `14.2` is its part 2. */
function coveredRow(cell: string): { move: number; part: number } {
  const [, move, part = 0] = /^(\d+)(?:\.(\d+))?$/.exec(cell) ?? refuse(cell, 'is neither a move nor move.part');
  return { move: Number(move), part: Number(part) };
}

export function readTalents(seed: SeedFiles, fighter: CellReader<number>, moves: MoveList): TalentRecord[] {
  const rows = readTable(seed, 'talents.csv', {
    columns: {
      fighter,
      talent: whole,
      name: label,
      parent: whole,
      startsUnlocked: flag,
      maxLevel: countFromOne,
      costs: listOf(choice(TALENT_COSTS)),
      type: label,
      covers: listOf(coveredRow),
      stats: listOf(statName),
      value: decimal,
      valuePerLevel: decimal,
      effect: text,
      dispute: text,
    },
    key: ['talent'],
    required: ['fighter', 'name', 'startsUnlocked'],
  });

  const talents = new Map(rows.map(({ cells }) => [cells.talent, cells]));
  for (const { place, cells } of rows) {
    for (const row of cells.covers ?? []) moves.check(place, { fighter: cells.fighter, ...row }, 'covers');
    const levels = cells.costs?.length ?? cells.maxLevel;
    ensure(levels === cells.maxLevel, place, 'costs', `it lists ${levels} levels, and max_level is ${cells.maxLevel}`);
    const chain = new Set([cells.talent]);
    for (let id = cells.parent; id !== undefined; id = talents.get(id)?.parent) {
      ensure(talents.get(id)?.fighter === cells.fighter, place, 'parent', `the fighter has no talent ${id}`);
      ensure(!chain.has(id), place, 'parent', `talent ${id} is its own prerequisite`);
      chain.add(id);
    }
  }
  return [...talents.values()];
}
