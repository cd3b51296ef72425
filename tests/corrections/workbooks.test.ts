import * as XLSX from '@e965/xlsx';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toRecords } from '../../db/corrections.ts';
import { writeCorrectionsWorkbook, writeTemplateWorkbook } from '../../seed/corrections/index.ts';
import { fighterOf } from '../store/helpers.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { odsWith, readAny, stated } from './helpers.ts';

const HEADER = ['fighter', 'move', 'part', 'priority', 'counterable', 'rate', 'phases'];

function workbook(bookType, sheets, change = () => {}) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  change(book);
  return XLSX.write(book, { type: 'buffer', bookType, compression: true });
}

describe.each(['xlsx', 'ods'])('a workbook in %s', (type) => {
  it('gives values and not what their formats show, from every sheet that has a header', async () => {
    const rows = [
      ['A title'],
      [],
      HEADER,
      ['Holy Father', 3, 1, 2, true, { t: 'n', v: 1.655, z: '0%' }],
      [null, null, 2, null, false, 0.1 + 0.2],
    ];
    const sheets = {
      Notes: [['Ask before editing']],
      Moves: rows,
      Names: [
        ['fighter', 'nicknames'],
        ['Edith', '老奶奶'],
      ],
    };
    const result = await readAny(
      workbook(type, sheets, ({ Sheets }) =>
        Object.assign(Sheets.Moves, { '!merges': [XLSX.utils.decode_range('D4:D5')] }),
      ),
    );
    expect(stated(result).sort()).toEqual([
      ...['3.1 counterable=true', '3.1 priority=2', '3.1 rate=1.655'],
      ...['3.2 counterable=false', '3.2 priority=2', '3.2 rate=0.3', 'aliases=老奶奶'],
    ]);
    expect(result.warnings[0]).toBe(
      'wiki, sheet "Notes": the sheet has no header that Riposte reads, and was ignored.',
    );
  });

  it('has a mistake named by sheet, row and column', async () => {
    const rows = [HEADER, [], ['Holy Father', 3, 1, null, null, null, new Date('2024-01-02')]];
    await expect(readAny(workbook(type, { Moves: rows }))).rejects.toThrow(
      /sheet "Moves", row 3, column phases: .* into a date/,
    );
  });

  it('is refused when it is cut short or a byte has changed', async () => {
    const parts = unzipSync(workbook(type, { Moves: [HEADER, ['Holy Father', 3, 1, 2]] }));
    const stored = Buffer.from(zipSync(parts, { level: 0 }));
    expect((await readAny(stored)).facts).toBe(1);
    await expect(readAny(stored.subarray(0, -30))).rejects.toThrow('It may be damaged');
    stored.write('Holy Mother', stored.indexOf('Holy Father'));
    await expect(readAny(stored)).rejects.toThrow('It may be damaged');
  });

  it('is refused when it unpacks past the limit, whatever size it states', async () => {
    const parts = unzipSync(workbook(type, { Moves: [HEADER] }));
    const bomb = Buffer.from(zipSync({ ...parts, 'big.xml': strToU8(' '.repeat(10_000_001)) }, { level: 1 }));
    await expect(readAny(bomb)).rejects.toThrow('unpacks to more than the limit of 10 MB');
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    await expect(readAny(bomb)).rejects.toThrow('It may be damaged');
  });
});

describe('a workbook', () => {
  it('has its hidden sheets ignored, with a warning', async () => {
    const sheets = { Now: [HEADER, [20014, 3, 1, 1]], Old: [HEADER, [20014, 3, 1, 5]] };
    const result = await readAny(
      workbook('xlsx', sheets, (book) => XLSX.utils.book_set_sheet_visibility(book, 'Old', 1)),
    );
    expect([stated(result), result.warnings]).toEqual([['3.1 priority=1'], [expect.stringContaining('is hidden')]]);
  });

  it('is refused where a formula has failed or was never worked out', async () => {
    for (const cell of [
      { t: 'e', v: 0x17 },
      { t: 'n', f: '1+1' },
    ]) {
      await expect(readAny(workbook('xlsx', { Moves: [HEADER, [20014, 3, 1, cell]] }))).rejects.toThrow(
        'when a formula fails',
      );
    }
  });

  it('is read with a link that covers every cell there could be', async () => {
    const parts = unzipSync(workbook('xlsx', { Moves: [HEADER, [20014, 3, 1, 1]] }));
    const link = '</sheetData><hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
    const name = 'xl/worksheets/sheet1.xml';
    parts[name] = strToU8(Buffer.from(parts[name]).toString().replace('</sheetData>', link));
    expect(stated(await readAny(zipSync(parts)))).toEqual(['3.1 priority=1']);
  });

  it('is refused in the old format, and with a cell far to the right', async () => {
    await expect(readAny(workbook('xls', { Moves: [HEADER] }))).rejects.toThrow('Save it as .xlsx or CSV');
    const wide = [HEADER, [20014, 3, 1, ...Array(300).fill(null), 'x']];
    await expect(readAny(workbook('xlsx', { Moves: wide }))).rejects.toThrow('limit of 200 columns');
  });

  it('is read with grouped rows and a million empty ones, and refused with a billion full cells', async () => {
    const row = (...cells) =>
      `<table:table-row>${cells.map((cell) => `<table:table-cell office:value-type="string"><text:p>${cell}</text:p></table:table-cell>`).join('')}</table:table-row>`;
    const header = `<table:table-header-rows>${row('fighter', 'move', 'note')}</table:table-header-rows>`;
    const grouped = `<table:table-row-group>${row(20014, 3, 'one</text:p><text:p>_x0041_')}</table:table-row-group>`;
    const repeated = (content) =>
      `<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024" ${content}</table:table-row>`;
    expect(stated(await readAny(odsWith(header + grouped + repeated('table:style-name="a"/>'))))).toEqual([
      '3 note=one\n_x0041_',
    ]);
    const full = repeated(
      'office:value-type="string"><text:p>x<text:s text:c="999999999"/></text:p></table:table-cell>',
    );
    await expect(readAny(odsWith(header + full))).rejects.toThrow('limit of 500000 filled cells');
  });
});

describe('a workbook that Riposte writes', () => {
  it.each([10001, 20014])('is a template of text cells that changes nothing unfilled: %i', async (id) => {
    const bytes = await writeTemplateWorkbook(fighterOf(builtInSnapshot(), id));
    expect(await readAny(bytes)).toMatchObject({ facts: 0, warnings: [] });
    const { Sheets } = XLSX.read(bytes, { cellNF: true, dense: true });
    expect(Object.keys(Sheets)).toEqual(['Moves', 'Stats', ...(id === 10001 ? ['Talents'] : []), 'Names', 'Help']);
    expect(new Set(Sheets.Moves['!data'].flat().map(({ t, z }) => t + z))).toEqual(new Set(['s@']));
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
    expect(Buffer.from(unzipSync(bytes)['xl/worksheets/sheet1.xml']).toString()).not.toContain('<f>');
  });
});
