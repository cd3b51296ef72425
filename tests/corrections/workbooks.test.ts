import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx } from 'hucre';
import { describe, expect, it } from 'vitest';
import { toRecords } from '../../db/corrections.ts';
import { writeCorrectionsWorkbook, writeTemplateWorkbook } from '../../seed/corrections/index.ts';
import { fighterOf } from '../store/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { edited, fodsWith, readAny, stated, workbook } from './helpers.ts';

const HEADER = ['fighter', 'move', 'part', 'priority', 'counterable', 'rate', 'phases'];
const SHEET = 'xl/worksheets/sheet1.xml';

const merge = (startRow, startCol, endRow, endCol) => ({ startRow, startCol, endRow, endCol });
const readBook = async (type, sheets) => readAny(await workbook(type, sheets));

describe.each(['xlsx', 'ods'])('a workbook in %s', (type) => {
  it('gives every sheet that has a header, and names the others', async () => {
    const result = await readBook(type, {
      Notes: [['Ask before editing']],
      Help: [[], HEADER, ['Holy Father', 3, 1, 2, true, 0.1 + 0.2]],
      Names: [
        ['fighter', 'nicknames'],
        ['Edith', '老奶奶'],
      ],
      'Holy Father': [
        ['move', 'power'],
        [1, 110],
      ],
    });
    expect(stated(result).sort()).toEqual([
      ...['1.1 power=110', '3.1 counterable=true', '3.1 priority=2', '3.1 rate=0.3', 'aliases=老奶奶'],
    ]);
    expect(result.warnings).toEqual([
      'wiki, sheet "Notes": the sheet has no header that Riposte reads, and was left out.',
    ]);
  });

  it('gives a merged figure to each of its rows and columns, and a merged heading to none', async () => {
    const rows = [
      ['fighter', 'move', 'part', 'parryable', 'blockable'],
      ['Holy Father'],
      [null, 3, 1, 'no'],
      [null, null, 2],
    ];
    const result = await readBook(type, { Moves: { rows, merges: [merge(1, 0, 1, 4), merge(2, 3, 3, 4)] } });
    expect(stated(result)).toEqual([
      '3.1 blockable=false',
      '3.1 parryable=false',
      '3.2 blockable=false',
      '3.2 parryable=false',
    ]);
  });

  it('has a mistake named by sheet, row and column', async () => {
    const rows = [HEADER, ...Array(1500).fill([]), ['Holy Father', 3, 1, null, null, null, new Date('2024-01-02')]];
    await expect(readBook(type, { Moves: rows })).rejects.toThrow(
      /sheet "Moves", row 1502, column phases: .* into a date/,
    );
    await expect(
      readBook(type, {
        Moves: [
          ['move', 'power'],
          [1, 5],
        ],
      }),
    ).rejects.toThrow("the sheet's name is no fighter's");
  });

  it('is refused when it is cut short or a byte has changed', async () => {
    const parts = unzipSync(await workbook(type, { Moves: [HEADER, ['Holy Father', 3, 1, 2]] }));
    const stored = Buffer.from(zipSync(parts, { level: 0 }));
    expect((await readAny(stored)).facts).toBe(1);
    await expect(readAny(stored.subarray(0, -30))).rejects.toThrow('It may be damaged');
    stored.write('Holy Mother', stored.indexOf('Holy Father'));
    await expect(readAny(stored)).rejects.toThrow('It may be damaged');
  });

  it('is refused when it unpacks past the limit, whatever size it states', async () => {
    const parts = unzipSync(await workbook(type, { Moves: [HEADER] }));
    const large = Buffer.from(zipSync({ ...parts, 'big.png': strToU8(' '.repeat(10_000_001)) }, { level: 1 }));
    await expect(readAny(large)).rejects.toThrow('unpacks to more than the limit of 10 MB');
    large.writeUInt32LE(100, large.lastIndexOf('PK\x01\x02') + 24);
    await expect(readAny(large)).rejects.toThrow('It may be damaged');
  });

  it('is refused with a cell far to the right', async () => {
    const wide = [HEADER, [20014, 3, 1, ...Array(300).fill(null), 'x']];
    await expect(readBook(type, { Moves: wide })).rejects.toThrow('limit of 200 columns');
  });
});

describe('an .xlsx file', () => {
  const withCell = (column, cell) =>
    workbook('xlsx', {
      Moves: {
        rows: [
          ['fighter', 'move', column],
          [20014, 1, cell.value],
        ],
        cells: new Map([['1,2', cell]]),
      },
    });

  it.each([
    ['rate', 1.655, '0%', 'rate=1.655'],
    ['rate', 80, '0\\%', 'rate=0.8'],
    ['rate', 80, 'General" %"', 'rate=0.8'],
    ['rate', 1.625, '0.0"x"', 'rate=1.625'],
    ['power', 1200, '#,##0.00_);(#,##0.00)', 'power=1200'],
    ['power', 120, '0.00E+00', 'power=120'],
    ['duration', 40, '0" ms"', 'duration=0.04'],
    ['duration', 1.25 / 86_400, 'mm:ss.00', 'duration=1.25'],
    ['blockable', 0, '"yes";;"no"', 'blockable=false'],
  ])('has its %s of %d read with the unit that %s shows', async (column, value, numFmt, fact) => {
    expect(stated(await readAny(await withCell(column, { value, style: { numFmt } })))).toEqual([`1.1 ${fact}`]);
  });

  it('has its hidden sheets, rows and columns left out and named', async () => {
    const rows = [HEADER, ['Edith', 1, 1, 1], ['Holy Father', 3, 1, 9], [null, 3, 2, 2, 'yes']];
    const columns = [{}, {}, { hidden: true }, {}, { hidden: true }];
    const rowDefs = new Map([1, 2].map((row) => [row, { hidden: true }]));
    const result = await readBook('xlsx', { Now: { rows, columns, rowDefs }, Old: { rows, hidden: true } });
    expect(result.records.parts).toEqual([{ fighter: 20014, move: 3, part: 2, priority: 2, source: 'wiki' }]);
    expect(result.warnings.slice(0, 3)).toEqual([
      'wiki, sheet "Old": the sheet is hidden, and was left out.',
      'wiki, sheet "Now", row 1: the column "counterable" is hidden, and was left out.',
      'wiki, sheet "Now": hidden rows were left out: 2-3.',
    ]);
  });

  it("gives a formula's saved result, and is refused where there is none to trust", async () => {
    const plain = await withCell('power', { value: 7 });
    const withXml = (cell) => edited(plain, SHEET, /<c r="C2".*?<\/c>/, cell);
    const saved = edited(
      withXml('<c r="C2"><f>3+4</f><v>7</v></c>'),
      'xl/workbook.xml',
      /<calcPr[^>]*>|(?=<\/workbook>)/,
      '<calcPr/>',
    );
    expect(stated(await readAny(saved))).toEqual(['1.1 power=7']);
    const refused = [
      [edited(saved, 'xl/workbook.xml', '<calcPr/>', '<calcPr fullCalcOnLoad="1"/>'), 'never worked out'],
      [edited(saved, SHEET, '<v>7</v>', '<v/>'), 'never worked out'],
      [withXml('<c r="C2" t="e"><v>#REF!</v></c>'), 'when a formula fails'],
      [withXml('<c r="C2" t="inlineStr"><is><t>1</t><r><t>10</t></r></is></c>'), 'Clear its formatting'],
    ];
    for (const [bytes, cause] of refused) {
      await expect(readAny(bytes)).rejects.toThrow(new RegExp(`row 2, column power: .*${cause}`));
    }
  });

  it('is refused before it is read where one cell makes it vast', async () => {
    const bytes = edited(
      await withCell('power', { value: 7 }),
      SHEET,
      '</sheetData>',
      '<row r="50000"><c r="GR50000"/></row></sheetData>',
    );
    await expect(readAny(bytes)).rejects.toThrow('span more than the limit of 2000000 cells');
  });

  it('is refused in the old format', async () => {
    await expect(readAny(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).rejects.toThrow('Save it as .xlsx or CSV');
  });
});

describe('an OpenDocument sheet', () => {
  const text = (shown) => `<table:table-cell office:value-type="string"><text:p>${shown}</text:p></table:table-cell>`;
  const figure = (value, shown, more = 'office:value-type="float"') =>
    `<table:table-cell ${more} office:value="${value}"><text:p>${shown}</text:p></table:table-cell>`;
  const row = (cells, attributes = '') => `<table:table-row ${attributes}>${cells.join('')}</table:table-row>`;
  const header = (column) =>
    `<table:table-header-rows>${row(['fighter', 'move', column].map(text))}</table:table-header-rows>`;
  const fact = (cell, attributes) => row([text(20014), text(1), cell], attributes);
  const repeated = (content) =>
    row([`<table:table-cell table:number-columns-repeated="1024" ${content}`], 'table:number-rows-repeated="1048000"');

  it.each([
    ['rate', figure(0.805, '81%', 'office:value-type="percentage"'), 'rate=0.805'],
    ['rate', figure(80, '80 %'), 'rate=0.8'],
    ['power', figure(1200, '1.200,00'), 'power=1200'],
    ['duration', '<table:table-cell office:value-type="time" office:time-value="PT00H00M01.25S"/>', 'duration=1.25'],
    ['power', text('1<text:span>10</text:span>'), 'power=110'],
    [
      'power',
      text(7).replace('<text:p>', '<office:annotation><text:p>1</text:p></office:annotation><text:p>'),
      'power=7',
    ],
  ])('has its %s read as it is shown, in a group of rows above a million empty ones', async (column, cell, read) => {
    const rows = `${header(column)}<table:table-row-group>${fact(cell)}</table:table-row-group>${repeated('table:style-name="a"/>')}`;
    expect(stated(await readAny(fodsWith(rows)))).toEqual([`1.1 ${read}`]);
  });

  it('has its hidden rows left out and named', async () => {
    const result = await readAny(fodsWith(header('power') + fact(text(5), 'table:visibility="filter"')));
    expect(result).toMatchObject({ facts: 0, warnings: [expect.stringContaining('hidden rows were left out: 2.')] });
  });

  it.each([
    [fact(figure(0, '#DIV/0!', 'table:formula="of:=1/0" office:value-type="float"')), 'when a formula fails'],
    [fact('<table:table-cell table:formula="of:=1+1"/>'), 'never worked out'],
    [repeated('><text:p>x<text:s text:c="999999999"/></text:p></table:table-cell>'), 'limit of 500000 filled cells'],
  ])('is refused with a failed or unsaved formula, or a billion cells: %#', async (rows, cause) => {
    await expect(readAny(fodsWith(header('power') + rows))).rejects.toThrow(cause);
  });
});

describe('a workbook that Riposte writes', () => {
  it.each([10001, 20014])('is a template of text cells that changes nothing unfilled: %i', async (id) => {
    const bytes = await writeTemplateWorkbook(fighterOf(builtInSnapshot(), id), builtInSnapshot().facts);
    expect(await readAny(bytes)).toMatchObject({ facts: 0, warnings: [] });
    const { sheets } = await readXlsx(bytes, { readStyles: true });
    expect(sheets.map(({ name }) => name)).toEqual([
      'Moves',
      'Stats',
      ...(id === 10001
        ? ['Talents', 'Names']
        : ['Names', 'Tips', 'Sanity', 'Set pieces', 'Openers', 'Follow-ups', 'Fights']),
      'Help',
    ]);
    const [{ rows, cells }] = sheets;
    const formats = rows.flatMap((row, index) =>
      row.map((_, column) => cells.get(`${index},${column}`)?.style?.numFmt),
    );
    expect(new Set(formats)).toEqual(new Set(['@']));
  });

  it('keeps any name or note as text, and gives it back', async () => {
    const unit = fc.constantFrom(...'=+-@\'"<&>;,1é圣', '0-1', '#REF!', '_x0041_', 'known:', 'a b', 'a\nb');
    const notes = fc.sample(fc.string({ unit, minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 400 });
    const rows = builtInSnapshot().facts.fighters.flatMap(({ id, moves }) =>
      moves.map(({ number }) => ({ fighter: id, move: number })),
    );
    const records = toRecords(
      notes.map((value, index) => ({ list: 'moves', ...rows[index], field: 'note', value, source: '=a' })),
    );
    const bytes = await writeCorrectionsWorkbook(records, builtInSnapshot().facts);
    expect((await readAny(bytes)).records).toEqual(records);
    expect(Buffer.from(unzipSync(bytes)[SHEET]).toString()).not.toContain('<f>');
  });
});
