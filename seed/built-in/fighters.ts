import type { FighterRecord, StatRecord } from '../../db/layer.ts';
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
import type { Fights } from './bestiary.ts';
import type { SeedFiles } from './files.ts';
import { ensure, readTable } from './table.ts';

function slug(cell: string): string {
  return /^[a-z][a-z0-9-]*$/.test(cell) ? cell : refuse(cell, 'is not lower-case letters, digits and hyphens');
}

export function readFighters(seed: SeedFiles): FighterRecord[] {
  const rows = readTable(seed, 'fighters.csv', {
    columns: {
      fighter: countFromOne,
      slug,
      name: label,
      aliases: listOf(label),
      takesArticle: flag,
      pronoun: choice(['his', 'her', 'its', 'their']),
      boss: flag,
      playable: flag,
      location: text,
    },
    key: ['fighter'],
    required: ['slug', 'name', 'takesArticle', 'pronoun', 'boss', 'playable'],
  });
  for (const row of rows) {
    const first = rows.find(({ cells }) => cells.slug === row.cells.slug);
    ensure(first === row, row.place, 'slug', `the slug is already in row ${first?.place.row}`);
  }
  return rows.map(({ cells }) => cells);
}

/** Reads a `fighter` cell of any other file. */
export function fighterIn(fighters: FighterRecord[]): CellReader<number> {
  const ids = new Set(fighters.map(({ fighter }) => fighter));
  return (cell) => (ids.has(whole(cell)) ? whole(cell) : refuse(cell, 'is not a fighter in fighters.csv'));
}

export function readGuards(seed: SeedFiles, fighter: CellReader<number>): FighterRecord[] {
  const columns = { fighter, guardStaminaRatio: decimal, guardDamageRatio: decimal, guardBreakDamageRatio: decimal };
  return readTable(seed, 'guards.csv', { columns, key: ['fighter'] }).map(({ cells }) => cells);
}

export function readStats(seed: SeedFiles, fighter: CellReader<number>, fights: Fights): StatRecord[] {
  const columns = {
    fighter,
    context: label,
    encounter: label,
    journey: countFromOne,
    phase: countFromOne,
    level: whole,
    hp: whole,
    stamina: whole,
    attack: whole,
    defence: whole,
    guard: whole,
    poise: whole,
    resilience: whole,
    critRate: whole,
    critDamage: whole,
    fireAttack: whole,
    poisonAttack: whole,
    arcaneAttack: whole,
    darkAttack: whole,
    pierceAttack: whole,
    fireResistance: whole,
    poisonResistance: whole,
    arcaneResistance: whole,
    darkResistance: whole,
    pierceResistance: whole,
  } satisfies Record<Exclude<keyof StatRecord, 'source'>, CellReader<unknown>>;
  const rows = readTable(seed, 'stats.csv', { columns, key: ['fighter', 'context'] });
  for (const { place, cells } of rows) fights.check(place, cells.fighter, cells);
  return rows.map(({ cells }) => cells);
}
