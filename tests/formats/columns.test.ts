import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startServer } from '../support/server.ts';
import { fileOf, htmlTables, TABLES } from './tables.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server?.close());

const textAt = async (path, format) => (await fileOf(server, path, format)).text;
const rowsAt = async (path) => (await fileOf(server, path, 'json')).body.rows;

describe('columns', () => {
  const path = '/v1/heroes/terrence/moves/11?columns=priority,move_name';

  it.each([
    ['csv', 'priority,move_name\r\n2,"Parry"\r\n'],
    ['json', '{"priority":2,"move_name":"Parry"}'],
    ['lua', '{priority = 2, move_name = "Parry"}'],
    ['wikitext', '! scope="col" | Priority !! scope="col" | Move\n|-\n| 2 || Parry\n'],
    ['markdown', '| Priority | Move |\n| --- | --- |\n| 2 | Parry |\n'],
    ['html', '<tr><td>2</td><th scope="row">Parry</th></tr>'],
  ])('picks and orders them in %s', async (format, expected) => {
    expect(await textAt(path, format)).toContain(expected);
  });

  it.each(TABLES)('takes every flat column of %s in a table for readers', async (table) => {
    const { columns, rows } = (await fileOf(server, table, 'json')).body;
    const asked = `${table}${table.includes('?') ? '&' : '?'}columns=${columns.toReversed()}`;
    const [[headings, ...shown], other] = htmlTables(await textAt(asked, 'html'));
    expect([headings.length, shown.length, other]).toEqual([columns.length, rows.length, undefined]);
  });

  it('keeps a column that was asked for, though nothing in it is known', async () => {
    const [table] = htmlTables(await textAt('/v1/enemies/dog/moves/1?columns=Move Name,rageCost', 'html'));
    expect(table[0]).toEqual(['Move', 'Rage cost']);
    expect(table[1][1]).toBe('');
  });

  it.each([
    ['format=html&columns=move,powr', 'columns', 'Did you mean power?'],
    ['format=csv&columns=zzzzzz', 'columns', 'The columns are fighter, fighter_id'],
    ['format=csv&columns=constructor', 'columns', 'There is no column'],
    ['format=csv&columns=move,move', 'columns', 'twice'],
    ['format=csv&columns=part,parts', 'columns', 'one table'],
    ['format=csv&columns=', 'columns', 'no empty entry'],
    ['columns=move', 'columns', 'needs a format'],
    ['format=csv&rows=heroes', 'rows', 'parts or moves'],
    ['format=html&spreadsheet=true', 'spreadsheet', 'needs the format csv'],
  ])('refuses %s', async (query, parameter, detail) => {
    const { status, body } = await server.get(`/v1/enemies/dog/moves?${query}`);
    expect({ status, ...body }).toMatchObject({ status: 400, parameter, detail: expect.stringContaining(detail) });
  });
});

describe('rows', () => {
  it("gives one row a move, with each part's figure where they differ", async () => {
    const rows = await rowsAt('/v1/heroes/terrence/moves?rows=move&columns=move,rate,power');
    expect(rows.map(({ move }) => move)).toEqual(
      (await server.get('/v1/heroes/terrence/moves')).body.results.map(({ number }) => number),
    );
    expect(rows[0]).toEqual({ move: 1, rate: 0.8, power: '61 / 65 / 74' });
  });

  it("gives a matchup's moves as the API does", async () => {
    const { moves } = (await server.get('/v1/matchups/norwood/holy-father')).body;
    expect(await rowsAt('/v1/matchups/norwood/holy-father?rows=moves')).toMatchObject(
      moves.map(({ move, counter }) => ({ move, counter: counter.verdict, counter_coverage: counter.coverage })),
    );
  });
});

it('keeps a range and a name intact for a spreadsheet, on request', async () => {
  const path = '/v1/heroes/terrence/moves/11?columns=move_name,windows_counter,priority';
  const bytes = Buffer.from(await (await fetch(`${server.url}${path}&format=csv&spreadsheet=true`)).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(bytes, { bom: true })[1]).toEqual(['Parry', '="0.117-0.255"', '2']);
  expect(parse(await textAt(path, 'csv'))[1][1]).toBe('0.117-0.255');
});
