import { readFileSync } from 'node:fs';
import { readXlsx, writeXlsx } from 'hucre';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createServer } from '../../server/create-server.ts';
import { open, priorityRecords } from '../store/helpers.ts';
import { startServer } from '../support/server.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { inGbk } from './helpers.ts';

const CHECK = '/v1/corrections/check';
const CSV = { 'content-type': 'text/csv' };

let server;
let database;
beforeAll(async () => {
  database = seededDatabase();
  server = await startServer({ settings: { database } });
});
afterAll(() => server.close());

const check = (body, headers = CSV, query = '') => server.request(CHECK + query, { method: 'POST', headers, body });

describe('the template and the check', () => {
  it('take a workbook there and back, and write nothing', async () => {
    const bytes = readFileSync(database);
    const template = await fetch(`${server.url}/v1/corrections/template/Holy Father?format=xlsx`);
    expect(template.headers.get('content-disposition')).toBe('attachment; filename="holy-father.xlsx"');
    const { sheets } = await readXlsx(await template.arrayBuffer());
    const [header, first] = sheets[0].rows;
    for (const [column, value] of Object.entries({ power: 110, priority: 1, counterable: 'yes' })) {
      first[header.indexOf(column)] = value;
    }

    const headers = { 'content-type': template.headers.get('content-type') };
    const { status, body } = await check(await writeXlsx({ sheets }), headers, '?name=mine.xlsx');
    expect([status, body.warnings, body.changeCount]).toEqual([200, [], 3]);
    expect(body.changes[1]).toMatchObject({
      fighter: 20014,
      move: 1,
      field: 'power',
      before: '100',
      after: '110',
      source: 'mine.xlsx',
    });
    expect(body.verdicts[0]).toMatchObject({
      defender: 'Terrence',
      mechanic: 'COUNTER',
      before: 'UNCERTAIN',
      after: 'YES',
    });
    expect(body.damage).toMatchObject([{ move: 1, before: { min: 121 }, after: { min: 129 } }]);
    expect(readFileSync(database).equals(bytes)).toBe(true);
  });

  it('give CSV by default, which changes nothing unfilled', async () => {
    const { text, headers } = await server.get('/v1/corrections/template/edith');
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect((await check(text)).body).toMatchObject({ changes: [], summary: expect.stringContaining('no cell states') });
  });

  it('serve the items, and show what a corrected one would change', async () => {
    const { text, headers } = await server.get('/v1/corrections/template/items');
    expect(headers.get('content-disposition')).toBe('attachment; filename="items.csv"');
    expect((await check(text.replace('known: 350', '40%'))).body.changes).toMatchObject([
      { subject: 'Health Potion', fighter: null, before: '350', after: '400' },
    ]);
  });

  it('name each mistake by row and column', async () => {
    const { status, body } = await check('fighter,move,part,priority\nHoly Father,3,1,high\nHoly Father,99,1,1\n');
    expect([status, body.code]).toEqual([400, 'INVALID_SHEET']);
    expect(body.mistakes).toMatchObject([
      { row: 2, column: 'priority', problem: '"high" is not a number' },
      { row: 3, column: 'move' },
    ]);
  });

  it('count all the mistakes, and no correction for a value that is known', async () => {
    const { body } = await check(`fighter,move,power\n${'Holy Father,1,high\n'.repeat(150)}`);
    expect([body.mistakeCount, body.mistakes.length]).toEqual([150, 100]);
    expect(body.detail).toContain('The sheet has 150 mistakes.');
    expect((await check('fighter,move,power\nHoly Father,1,100\n')).body).toMatchObject({
      changeCount: 0,
      changes: [],
    });
  });

  it("take an encoding from the body's charset or the query", async () => {
    const bytes = inGbk('fighter,move,name\nHoly Father,3,');
    expect((await check(bytes)).body).toMatchObject({ code: 'INVALID_SHEET', parameter: 'encoding' });
    expect((await check(bytes, { 'content-type': 'text/csv; charset=GBK' })).body.changes).toMatchObject([
      { after: '三连地刺' },
    ]);
    expect((await check(bytes, CSV, '?encoding=klingon')).body).toMatchObject({ status: 400, parameter: 'encoding' });
  });

  it.each([
    ['an empty body', '', CSV, 400, 'the file is empty'],
    ['a body past the limit', 'x'.repeat(1_048_577), CSV, 413, 'the limit is 1048576 bytes'],
    ['JSON', '{}', { 'content-type': 'application/json' }, 415, 'Send the file itself'],
    ['a form', '--a--', { 'content-type': 'multipart/form-data; boundary=a' }, 415, 'Send the file itself'],
  ])('refuse %s', async (_what, body, headers, status, detail) => {
    expect((await check(body, headers)).body).toMatchObject({ status, detail: expect.stringContaining(detail) });
  });

  it('refuse an unknown fighter and format', async () => {
    expect((await server.get('/v1/corrections/template/nobody-at-all')).status).toBe(404);
    expect((await server.get('/v1/corrections/template/edith?format=pdf')).body.parameter).toBe('format');
  });

  it('count a check as a thousand requests', async () => {
    const limited = await startServer({ settings: { database, rateLimit: 1500 } });
    onTestFinished(() => limited.close());
    const statuses = [];
    for (let count = 0; count < 3; count++) statuses.push((await limited.post(CHECK, 'x', CSV)).status);
    expect(statuses).toEqual([400, 400, 429]);
  });
});

describe('/v1/corrections', () => {
  it('shows a new history under a new ETag, though the facts are as they were', async () => {
    const store = open();
    const app = await createServer({ database: store.path, logLevel: 'silent' });
    onTestFinished(() => app.close());
    const before = await app.inject('/v1/corrections');
    store.transaction(() => {
      store.replaceLayer('CORRECTIONS', priorityRecords(1));
      store.replaceLayer('CORRECTIONS', {});
    });
    const ask = () => app.inject({ url: '/v1/corrections', headers: { 'if-none-match': before.headers.etag } });
    await expect.poll(async () => (await ask()).statusCode, { timeout: 20_000 }).toBe(200);
    expect((await ask()).json().results).toMatchObject([{ status: 'REMOVED', value: '1' }]);
    expect((await ask()).headers['x-dataset-version']).toBe(before.headers['x-dataset-version']);
  });
});
