import { describe, expect, it } from 'vitest';
import { operations } from '../../api/operations.ts';
import { renderFile } from '../../render/formats/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { read, stated } from './helpers.ts';

const HEADER = 'fighter,move,part,priority,counterable,rate,note\n';
const ROWS = 'Holy Father,3,1,1,yes,1.6,\nHoly Father,3,2,3,,,\n';

describe('a sheet laid out for people', () => {
  it.each([
    ['dashes for empty cells', `${HEADER}Holy Father,3,1,1,yes,1.6,-\nHoly Father,3,2,3,-,–,—\n`, 0],
    ['x for yes, and a rate in per cent', HEADER + ROWS.replace('yes,1.6', 'X,160%'), 0],
    [
      'remarks in the header',
      `Fighter (name),move,part,Priority (1-5),Counterable [yes/no],Rate (%),note\n${ROWS.replace('1.6', '160')}`,
      0,
    ],
    ['comments', `# By the wiki\n${HEADER}# Phase 1, to check\n${ROWS}// Holy Father,4,1,1\n`, 1],
    [
      'two tables',
      `fighter,move,part,rate\n20014,3,1,1.6\n\nmove,part,fighter,priority,counterable\n3,1,20014,1,yes\n3,2,20014,3\n`,
      0,
    ],
    [
      'a move by its number and name, first in its row',
      `move,fighter,part,priority,counterable,rate\n#3 Triple ground stab,20014,1,1,yes,1.6\n#3,20014,2,3\n`,
      0,
    ],
    ['a row of units', `${HEADER},,,(1-5),yes/no,%,\n${ROWS.replace('1.6', '160')}`, 1],
    ['a footer and totals', `${HEADER}${ROWS}Total,,,4,,1.6,\n\nLast checked in May\n`, 1],
    ['a fighter and a move written once', `${HEADER}Holy Father,3,1,1,yes,1.6,\n,,2,3,,,\n`, 1],
    ['a fighter as a heading', `${HEADER}Holy Father\n,3,1,1,yes,1.6,\n,3,2,3,,,\n`, 1],
    ['a last row typed without its note', `${HEADER}Holy Father,3,2,3,,,\nHoly Father,3,1,1,yes,1.6`, 0],
    [
      'columns of its own that other kinds of sheet read',
      `${HEADER.replace('note', 'HP,Phase,Value')}${ROWS.replaceAll(',\n', ',9,9,9\n')}`,
      3,
    ],
  ])('is read with %s', (_how, content, warnings) => {
    const result = read(content);
    expect(stated(result)).toEqual(['3.1 counterable=true', '3.1 priority=1', '3.1 rate=1.6', '3.2 priority=3']);
    expect(result.warnings).toHaveLength(warnings);
  });

  it.each([
    ['stamina_cost', '"1,200"', '"1,200" could be thousands or decimals'],
    ['stamina_cost', '1.200', '"1.200" could be thousands or decimals'],
    ['name', '#REF!', '"#REF!" is what a spreadsheet shows when a formula fails'],
    ['note', '#BEZUG!', '"#BEZUG!" is what a spreadsheet shows'],
    ['phases', '2-Jan', 'may have turned it into a date'],
    ['phases', '1.2', 'is not a list of phases'],
    ['damage_types', 'fire; ice', '"ice" is not one of'],
    ['rate', '80', `"80" is outside the column's range of 0 to 10. Write 80% or 0.8`],
    ['damage_reduction', '2000%', 'range of 0 to 1000 per mille'],
    ['duration', '01:25:00', 'may have turned it into a time'],
    ['duration', '0', 'is not above 0 seconds'],
    ['duration (frames)', '36', '"36 frames" is in frames'],
    ['power (%)', '50', '"50 %" is not a number'],
    ['priority (old)', '1', 'there is no column "priority (old)". Nearest: priority'],
  ])('is refused with %s as %s', (column, cell, problem) => {
    expect(() => read(`fighter,move,part,${column}\nHoly Father,3,1,${cell}\n`)).toThrow(problem);
  });

  it.each([
    ['duration (ms)', '1250', '3.1 duration=1.25'],
    ['duration', '"1,25 s"', '3.1 duration=1.25'],
    ['duration', '0:01.25', '3.1 duration=1.25'],
    ['rate', '"1,125"', '3.1 rate=1.125'],
    ['damage_reduction', '30%', '3.1 damageReduction=300'],
    ['phases', '2 and 1', '3 phases=1,2'],
  ])('reads %s as %s', (column, cell, fact) => {
    expect(stated(read(`fighter,move,part,${column}\nHoly Father,3,1,${cell}\n`))).toEqual([fact]);
  });

  it('has its titles and comments named as left out', () => {
    expect(read(`Our list,May\n${HEADER}${ROWS}# Edith,4,1,1\n`).warnings).toEqual([
      'Rows that hold no data were left out: 2 (row 1: "Our list,May"; row 5: "# Edith").',
    ]);
  });

  it('gives the rows below a misspelt heading to nobody', () => {
    expect(() => read(`${HEADER}${ROWS}Edtih\n,3,1,1,,,\n`)).toThrow('row 5, column fighter: the cell is empty');
  });

  it('does not take x for yes beside ticks', () => {
    expect(() => read(`${HEADER}20014,3,1,,✓,,\n20014,3,2,,x,,\n`)).toThrow(
      'row 3, column counterable: "x" could mean',
    );
  });

  it('has all of its mistakes named at once, up to 100', () => {
    const mistakesIn = (rows) => {
      try {
        read(HEADER + rows);
      } catch ({ mistakes }) {
        return mistakes.map(({ row, column }) => `${row} ${column}`);
      }
    };
    expect(mistakesIn('20014,3,1,high,maybe,,\n20014,3,2,1,,,\n20014,99,1,1,,,\n')).toEqual([
      '2 priority',
      '2 counterable',
      '4 move',
    ]);
    const many = '20014,3,1,high,maybe,none,\n';
    expect(mistakesIn(many.repeat(50))).toHaveLength(100);
    expect(() => read(HEADER + many.repeat(50))).toThrow('These are the first 100 of 150 mistakes.');
    expect(() => read(HEADER + many.repeat(2000))).toThrow('of at least 5,000 mistakes.');
  });

  it('is told from a table that was exported for reading', () => {
    const moves = operations.find(({ name }) => name === 'moves');
    const { body } = renderFile(builtInSnapshot(), moves, { fighter: 'holy-father', format: 'CSV' });
    expect(() => read(body)).toThrow('exported for reading, and all its figures would become corrections');
  });
});

describe('a row about a fighter, stats or a talent', () => {
  it.each([
    ['fighter,hp\nHoly Father,1', 'column stats: 8 sets of stats of Holy Father fit. Write one of "journey 1 phase 1"'],
    ['fighter,journey,phase,hp\nHoly Father,1,3,1', 'column stats: Holy Father has no such stats'],
    ['fighter,talent,value\nTerrence,Flying,1', 'column talent: Terrence has no talent "Flying"'],
    ['fighter,talent,value\nTerrence,,1', 'column talent: the cell is empty'],
    ['fighter,journey,phase,hp\nHoly Father,1,1,0', 'range of 1 to 1000000'],
    ['fighter,max_level\nTerrence,1', 'the header lacks the column talent'],
    ['fighter,move,name\nHoly Father,,Stabs', 'To rename the fighter, use the column display_name'],
    ['fighter,move,name_de\nHoly Father,3,Stich', 'a move has one name for all languages'],
    ['fighter,nicknames\nHoly Father,Padre; Edith', '"Edith" is a name of Edith already'],
  ])('is refused: %j', (content, problem) => {
    expect(() => read(`${content}\n`)).toThrow(problem);
  });

  it('gives guard to the part beside a move, and otherwise to the stats', () => {
    const { records } = read('fighter,move,part,stats,guard\nTerrence,1,1,,5\nTerrence,,,start,60\n');
    expect(records).toMatchObject({ parts: [{ move: 1, guard: 5 }], stats: [{ context: 'start', guard: 60 }] });
  });
});
