import { describe, expect, it } from 'vitest';
import { SHEET_LIMITS } from '../../seed/sheets/limits.ts';
import { SheetError } from '../../seed/sheets/sheet-error.ts';
import { read } from './helpers.ts';

const CLEAN = `fighter,move,part,priority,counterable,rate,note
Holy Father,3,1,1,yes,0.8,"Zoë’s note, with a comma"
20022,2,1,3,no,1.25,
`;
const UTF16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');
const SEMICOLONS = `fighter;move;part;priority;counterable;rate;note
Holy Father;3;1;1;WAHR;0,8;Zoë’s note, with a comma
20022;2;1;3;FALSCH;1,25;
`;

describe('a corrections file', () => {
  it('becomes records whose source is the file', () => {
    const source = 'wiki.csv';
    expect(read(CLEAN, '/some/folder/wiki.csv')).toEqual({
      rows: 2,
      facts: 7,
      warnings: [],
      records: {
        moves: [],
        windows: [],
        parts: [
          {
            fighter: 20014,
            move: 3,
            part: 1,
            priority: 1,
            counterable: true,
            rate: 0.8,
            note: 'Zoë’s note, with a comma',
            source,
          },
          { fighter: 20022, move: 2, part: 1, priority: 3, counterable: false, rate: 1.25, source },
        ],
      },
    });
  });

  it.each([
    ['semicolons and decimal commas', SEMICOLONS],
    ['tabs', SEMICOLONS.replaceAll(';', '\t')],
    ['a quoted decimal comma', CLEAN.replace('0.8', '"0,8"')],
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['no final line end', CLEAN.trimEnd()],
    ['UTF-16LE', UTF16],
    ['UTF-16BE', Buffer.from(UTF16).swap16()],
    ['a title with a stray quote', `sep=;\nThe "fighter, move list;;;\n\n${SEMICOLONS}`],
    ['empty rows', `${CLEAN.replaceAll('\n', '\n\n,,,,,,\n')}  \n`],
    ['empty columns', CLEAN.replace(/^(.+)$/gm, ',$1,,')],
    ['spaces around cells', CLEAN.replace(/,(?! )/g, ' , ').replace('comma"', 'comma" ')],
    ['trailing cells left off', CLEAN.replace('1.25,', '1.25')],
    ['a repeated header and row', CLEAN + CLEAN],
    ['full-width digits', CLEAN.replace('0.8', '０．８')],
    ['TRUE and 0', CLEAN.replace('yes', 'TRUE').replace(',no,', ',0,')],
    ['whole numbers with decimals', CLEAN.replace('3,1,1,', '3.0,1.0,1.00,').replace('20022', '"20,022"')],
    ['other names', CLEAN.replace('Holy Father,3', 'the HOLY_father,triple ground stab').replace('20022', 'The Bride')],
    [
      'headers in another case and order',
      'Note,RATE,Counterable?,Priority,Part,Move,Fighter ID\n,1.25,no,3,1,2,jenny\n"Zoë’s note, with a comma",.8,y,1,1,3,20014',
    ],
  ])('reads the same with %s', (_how, content) => {
    expect(read(content).records).toEqual(read(CLEAN).records);
  });

  it.each([
    ['Holy Fathr,3,1,1', 'row 3, column fighter: "Holy Fathr" is not a fighter. The nearest is Holy Father.'],
    ['Holy,3,1,1', 'row 3, column fighter: "Holy" is not a fighter. The nearest is Holy Father.'],
    [',3,1,1', 'row 3, column fighter: the cell is empty.'],
    ['Holy Father,,1,1', 'row 3, column move: the cell is empty.'],
    ['Holy Father,31,1,1', 'row 3, column move: Holy Father has no move "31" (moves: 1-22).'],
    ['Holy Father,3,4,1', 'row 3, column part: there is no part 4, and move 3 has parts 1-3.'],
    ['Holy Father,3,0,1', 'row 3, column part: there is no part 0, and move 3 has parts 1-3.'],
    ['Holy Father,3,,1', 'row 3, column part: the cell is empty, and move 3 has parts 1-3.'],
    ['Holy Father,3,1,high', 'row 3, column priority: "high" is not a number.'],
    ['Holy Father,3,1,1.5', 'row 3, column priority: "1.5" is not a whole number.'],
    ['Holy Father,3,1,-1', 'row 3, column priority: "-1" is negative.'],
    ['Holy Father,3,1,1e99', 'row 3, column priority: "1e99" is above the limit'],
    ['Holy Father,3,1,100', `row 3, column priority: "100" is outside the column's range of 0 to 99.`],
    ['Holy Father,3,1,,maybe', 'row 3, column counterable: "maybe" is neither yes nor no.'],
    ['Holy Father,3,1,,,"1,200"', 'row 3, column power: "1,200" could be thousands or decimals.'],
    [
      'Holy Father,3,1,,,,0.3,0.2',
      'row 3, column counter_end: the window ends at 0.2, which is not after its start at 0.3.',
    ],
    ['Holy Father,3,1,,,,0.3,20', 'row 3, column counter_end: "20" is not a fraction from 0 to 1.'],
    ['Holy Father,3,1,,,,0.3', 'row 3, column counter_end: the window needs an end as well'],
    ['Holy Father,3,1,,,,none,0.3', `row 3, column counter_start: "none" can't go with a figure`],
    ['Holy Father,3,1,,,,,,extra', 'row 3, column 9: "extra" has no header.'],
    ['Holy Father,3,1,"1', 'row 3: a quotation mark is out of place or never closed.'],
    ['Holy Father,3,1,"1\n20014,3,2,"3"', 'row 3: a quotation mark is out of place or never closed.'],
    ['Holy Father,3,1,5"\n20014,3,2,"1\n20014,3,3,"3"', 'row 4: a quotation mark is out of place or never closed.'],
    ['Holy Father,3,1,1\n\n20014,3,1,3', 'row 5, column priority: row 3 gives this another value.'],
  ])('refuses the row %s', (row, message) => {
    const content = `Title\nfighter,move,part,priority,counterable,power,counter_start,counter_end\n${row}\n`;
    expect(() => read(content)).toThrow(SheetError);
    expect(() => read(content)).toThrow(`wiki.csv, ${message}`);
  });

  it.each([
    ['nothing', '', 'the file is empty'],
    ['no header', 'Holy Father,3,1,1\n', 'no header was found. It needs the column fighter'],
    ['no move column', 'fighter,part,priority\n', 'row 1: the header lacks the column move'],
    ['a misspelt column', 'fighter,move,part,priorty\n', 'there is no column "priorty". Nearest: priority'],
    ['half the name of a column', 'fighter,move,part,window start\n', 'Nearest: counter_start, parry_box_start'],
    ['a column twice', 'fighter,move,part,rate,Rate\n', 'row 1, column rate: the column appears twice'],
    ['its last row cut short', CLEAN.slice(0, -10), 'row 3: the file ends after 4 of'],
    ['half a UTF-16 letter', UTF16.subarray(0, -1), 'not UTF-16LE text'],
    ['a workbook', Buffer.from('PK\x03\x04rest'), 'Save the sheet as CSV'],
    ['a long note', `fighter,move,part,note\n20014,3,1,${'x'.repeat(1001)}\n`, 'longer than the limit of 1000'],
    ['a control character', 'fighter,move,part,note\n20014,3,1,a\x1b[2Jb\n', '"a [2Jb" has a control character'],
    ['too many bytes', Buffer.alloc(SHEET_LIMITS.bytes + 1, 'x'), 'larger than the limit of 5 MB'],
    ['too many lines', CLEAN + '\n'.repeat(50_000), 'more than the limit of 50000 lines'],
  ])('is refused when it holds %s', (_what, content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  it("ignores the author's own columns, and says so", () => {
    const { records, warnings } = read('Date,fighter,move,part,power,Remarks\n1 May,20014,3,1,1\u00a0200,check\n');
    expect(records.parts).toEqual([{ fighter: 20014, move: 3, part: 1, power: 1200, source: 'wiki.csv' }]);
    expect(warnings).toEqual([expect.stringContaining('"Date"'), expect.stringContaining('"Remarks"')]);
  });

  it('keeps a quote inside a cell', () => {
    expect(read('fighter,move,part,note\n20014,3,1,a 5" blade\n').records.parts[0].note).toBe('a 5" blade');
  });

  it('takes a name that fits a hero and an enemy as the hero, and says so', () => {
    const { records, warnings } = read('fighter,move,part,priority\nElena,1,1,1\nElena,1,2,1\nEnemy Elena,1,1,1\n');
    expect(records.parts.map(({ fighter }) => fighter)).toEqual([10007, 10007, 20039]);
    expect(warnings).toEqual([expect.stringMatching(/row 2, column fighter: .* hero\. Write elena or elena-duel/)]);
  });

  it('needs no part for a one-part move, or for facts about a whole move', () => {
    const { records } = read('fighter,move,part,priority,name,note\nBlack Sprite,1,,1,,\nHoly Father,3,,,Stabs,Fast\n');
    expect(records.parts).toMatchObject([{ fighter: 20003, move: 1, part: 1, priority: 1 }]);
    expect(records.moves).toEqual([{ fighter: 20014, move: 3, name: 'Stabs', note: 'Fast', source: 'wiki.csv' }]);
  });

  it('moves one side of a window, removes a window, and adds one', () => {
    const { records } =
      read(`fighter,move,part,counter start,counter end,parry box end,perfect guard start,perfect guard end
Terrence,11,1,,30%,,,
Benita,23,1,,,0.3,,
Jerold,43,1,,,,0,0.5
elena,6,1,none,,,,
`);
    expect(records.windows).toMatchObject([
      {
        fighter: 10001,
        counter: [
          [0.117, 1],
          [0.3, 0],
        ],
      },
      {
        fighter: 10003,
        parry: [
          [0, 2],
          [0.3, 4],
        ],
      },
      {
        fighter: 10005,
        defence: [
          [0, 2],
          [0.5, 1],
        ],
      },
      { fighter: 10007, counter: [] },
    ]);
    expect(records.parts).toMatchObject([{ fighter: 10005, stance: 'DEFENCE' }]);
  });
});
