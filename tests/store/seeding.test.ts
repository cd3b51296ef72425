import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { StoreError } from '../../db/store-error.ts';
import { readSeedFiles } from '../../seed/built-in/files.ts';
import { builtInRecords } from '../../seed/built-in/index.ts';
import { openStore } from '../../seed/open.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { editedSeed, fighterOf, open, priorityIn, priorityRecords, seededDatabase } from './helpers.ts';

describe('seeding', () => {
  it('writes nothing when the files are unchanged', () => {
    const path = seededDatabase();
    const before = readFileSync(path);
    expect(open(path).snapshot().facts.version).toBe(builtInSnapshot().facts.version);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('renews the built-in layer when the files change, and keeps the other layers', () => {
    const path = seededDatabase();
    open(path).replaceLayer('CORRECTIONS', priorityRecords(3));
    const seedFolder = editedSeed('stats.csv', '10001,start,,,,849', '10001,start,,,,850');
    const renewed = open(path, { seedFolder }).snapshot();
    expect(fighterOf(renewed, 10001).stats[0].hp).toBe(850);
    expect(priorityIn(renewed)).toBe(3);
  });

  it('leaves the database alone when a file has a mistake', () => {
    const path = seededDatabase();
    const before = readFileSync(path);
    const seedFolder = editedSeed('stats.csv', '10001,start,,,,849', '10001,start,,,,lots');
    expect(() => openStore(path, { seedFolder })).toThrow(
      new StoreError(`Can't load the built-in facts: seed/facts/stats.csv, row 2, column hp: "lots" is not a number.`),
    );
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it.each([
    ['fighters.csv', '10002,viola', '10002,terrence', 'row 3, column slug: the slug is already in row 2'],
    ['fighters.csv', '10002,viola', '10001,viola', 'row 3: fighter 10001 is already in row 2'],
    ['guards.csv', '10001,', '19999,', 'row 2, column fighter: "19999" is not a fighter'],
    ['guards.csv', ',guarding', ',', 'row 2, column source: the cell is empty'],
    ['moves.csv', '133-142', '142-133', 'column power: "142-133" ends before it starts'],
    ['moves.csv', ',11108,', ',12101,', 'row 3, column needs_talent: the fighter has no talent 12101'],
    ['moves.csv', 'SkillLLL,light,3', 'SkillLLL,light,4', 'column rows: moves.csv gives this fighter 48 parts'],
    ['parts.csv', '10001,1,1,', '10001,1,4,', 'row 2, column part: move 1 has no part 4'],
    ['parts.csv', 'poise_damage', 'poise_damge', 'row 1: there is no column "poise_damge". Nearest: poise_damage'],
    ['traits.csv', '20034,14', '20034,99', 'column move: fighter 20034 has no move 99'],
    ['windows.csv', '0.117,0.255', '0.255,0.117', 'row 2, column end: the window ends at 0.117'],
    ['windows.csv', '0.185,0.241', '0.1,0.241', 'column start: the window overlaps another parry box'],
    [
      'talents.csv',
      'Lunge Attack,,yes',
      'Lunge Attack,11102,yes',
      'column parent: talent 11101 is its own prerequisite',
    ],
    ['talents.csv', 'no,1,immundus,', 'no,2,immundus,', 'column costs: it lists 1 levels, and max_level is 2'],
    ['attacks.csv', '20014,2,yes,fire,1', '20014,2,yes,fire,3', 'column phases: the fighter has no phase 3'],
    ['attacks.csv', 'Elena (second duel)', 'Elena (third duel)', 'the fighter has no Elena (third duel)'],
    ['shots.csv', '20002,1,3', '20002,1,9', 'column parts: move 1 has no part 9'],
    ['bestiary.csv', '2;2;2', '2;2', 'column weak_point: "2;2" is not three multipliers'],
    ['attribute-curves.csv', '5,34,', '5,24,', 'column attack: it is less than at a lower score'],
    ['trophies.csv', 'attack=15/45', 'atack=15/45', 'column bonuses: "atack" is not one of attack'],
    ['totals.csv', '20014,1-22', '20014,1-31', 'column moves: moves.csv gives this fighter the moves 1 2 3'],
    ['totals.csv', '20014,1-22,56,0,54', '20014,1-22,56,0,57', 'column counterable: it is more than rows'],
    ['priorities.csv', '1=17', '1=18', 'they add up to 55, and totals.csv has 54 counterable rows'],
    ['openers.csv', '20014,1,13,', '20014,1,31,', 'column move: fighter 20014 has no move 31'],
    ['openers.csv', ',enchanted,', ',charmed,', 'column stances: stances.csv has no charmed'],
    ['sanity.csv', 'Maddened Ascetic (rematch),', 'Maddened Ascetic (first fight),', 'is already in row'],
    ['items.csv', ',holy-father,', ',holy-mother,', 'story-fights.csv has no holy-mother'],
    ['tuning/mirror.json', '"source"', '"sauce"', 'needs a value, a source and a note'],
    ['tuning/mirror.json', '{', '', 'this is not valid JSON'],
  ])('refuses %s with %s changed to %s', (name, from, to, message) => {
    expect(() => builtInRecords(readSeedFiles(editedSeed(name, from, to)))).toThrow(message);
  });

  it('names a file that is missing', () => {
    const folder = editedSeed('pools.csv', 'pool', 'pool');
    rmSync(join(folder, 'pools.csv'));
    expect(() => builtInRecords(readSeedFiles(folder))).toThrow('seed/facts/pools.csv: the file is missing');
  });
});
