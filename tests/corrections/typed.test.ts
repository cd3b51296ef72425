import { describe, expect, it } from 'vitest';
import { writeTemplate } from '../../seed/corrections/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { read } from './helpers.ts';

const sheet = (columns, ...rows) => [`fighter,move,part,${columns}`, ...rows, ''].join('\n');
const templateOf = (id) =>
  writeTemplate(
    builtInSnapshot().facts.fighters.find((fighter) => fighter.id === id),
    builtInSnapshot().facts,
  );

describe('a sheet that was typed or pasted', () => {
  it.each([
    ['rate,power,note', '0,8,,', 'rate: the row has more cells than the header, so "0,8" may be one number or two'],
    ['power,note,source', '1,200,,', 'power: the row has more cells than the header, so "1,200"'],
    ['counter_start,counter_end,note', '0,1,0,3', 'counter_start: the row has more cells than the header'],
  ])('is refused where a comma may have split a number under %s', (columns, cells, message) => {
    expect(() => read(sheet(columns, `20014,3,1,${cells}`))).toThrow(`row 2, column ${message}`);
  });

  it('may have spare commas where no number can be split', () => {
    const { records } = read(sheet('priority,rate,power', '20014,3,1,2,0.8,60,,'));
    expect(records.parts).toMatchObject([{ part: 1, priority: 2, rate: 0.8, power: 60 }]);
  });

  it('gives the same text whether its accents are composed or not', () => {
    const content = sheet('name,note', '20014,3,1,Déjà vu,Zoë');
    const decomposed = read(content.normalize('NFD'), 'café.csv'.normalize('NFD'));
    expect(decomposed.records).toEqual(read(content, 'café.csv').records);
    expect(decomposed.records.moves).toMatchObject([{ name: 'Déjà vu', source: 'café.csv' }]);
  });

  it.each([
    'Holy Father\u200e,3\u200b,\u200f1,1\u200e,yes,',
    'Holy Father,Move 3,Part 1,1,✔\ufe0f,?',
    '圣父,#3 Triple ground stab,1,1,yes,',
    'Holy Father,#3,#1,1,ИСТИНА,N/A',
    'Holy Father,３,１,１,是,unknown',
  ])('reads the row %s', (row) => {
    expect(read(sheet('priority,counterable,rate', row)).records.parts).toEqual([
      { fighter: 20014, move: 3, part: 1, priority: 1, counterable: true, source: 'wiki.csv' },
    ]);
  });

  it('names a row that has another separator than the header', () => {
    expect(() => read(sheet('priority', '20014;3;1;1'))).toThrow('row 2: "20014;3;1;1" is not split into cells');
  });

  it('may have columns of its own that share a word with one of ours', () => {
    const { records, warnings } = read(sheet('priority,Sources,Source URL,Editor name', '20014,3,1,1,Test,a.html,me'));
    expect(records.parts).toMatchObject([{ priority: 1, source: 'Test' }]);
    expect(warnings).toEqual([expect.stringContaining('"Source URL"'), expect.stringContaining('"Editor name"')]);
  });

  it('is told apart from a backup', () => {
    expect(() => read(`SQLite format 3${'\0'.repeat(500)}`)).toThrow('this is a database. To restore a backup');
  });
});

describe('a template', () => {
  it('gives no warning when it comes back untouched', () => {
    for (const { id } of builtInSnapshot().facts.fighters) {
      expect(read(templateOf(id))).toMatchObject({ facts: 0, warnings: [] });
    }
  });

  it('gives a warning when a figure was changed behind its "known:"', () => {
    const { facts, warnings } = read(templateOf(10001).replace('known: 0.8', 'known: 0.9'));
    expect(facts).toBe(0);
    expect(warnings).toEqual([expect.stringMatching(/remove "known:".*row 2, column rate: "known: 0.9"/)]);
  });

  it('has a column in which to say that a move is melee', () => {
    expect(templateOf(20004).split('\n')[0].split(',')).toContain('ranged');
    expect(() => read(sheet('projectile', '20004,1,1,melee'))).toThrow('write no in the column ranged');
    expect(read(sheet('ranged', '20004,1,1,no')).records.moves).toMatchObject([{ move: 1, ranged: false }]);
  });
});
