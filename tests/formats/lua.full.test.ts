import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeWith, findProgram } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { hostileSnapshot } from './hostile.ts';
import { fileOf, TABLES } from './tables.ts';

/** Loads the module from standard input with no globals, and prints each cell's type and value. */
const PRINT_CELLS = String.raw`
  local data = setfenv(assert(loadstring(io.read('*a'))), {})()
  io.write(data.dataset_version, '\0', data.rules, '\0', data.title)
  for _, row in ipairs(data.rows) do
    for _, column in ipairs(data.columns) do io.write('\0', type(row[column]), ' ', tostring(row[column])) end
  end`;

describeWith(['lua5.1'], 'in Lua 5.1', () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ snapshot: hostileSnapshot() });
  });
  afterAll(() => server?.close());

  it.each(TABLES)('the module of %s holds what the JSON holds, with nil for unknown', async (path) => {
    const { body } = await fileOf(server, path, 'json');
    const { text: input } = await fileOf(server, path, 'lua');
    const printed = execFileSync(findProgram('lua5.1'), ['-e', PRINT_CELLS], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    const cells = body.rows
      .flatMap(Object.values)
      .map((value) => (value === null ? 'nil nil' : `${typeof value} ${value}`));
    expect(printed.split('\0')).toEqual([body.dataset_version, body.rules, body.title, ...cells]);
  });
});
