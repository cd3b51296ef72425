import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from '../../api/rest/routes/index.ts';
import { containing, send } from '../../bench/harness/load.ts';
import { comparison, toMarkdown } from '../../bench/harness/report.ts';
import { times } from '../../bench/harness/rounds.ts';
import { startProduct, withServers } from '../../bench/harness/servers.ts';
import { withSetup } from '../../bench/harness/setup.ts';
import { reloadBlock, worstCases } from '../../bench/sections/blocking.ts';
import { SECTIONS } from '../../bench/sections/index.ts';
import { questions } from '../../bench/workloads/questions.ts';
import { DISCORD_SETTINGS } from '../../bench/workloads/worst-discord.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const SMOKE = { rounds: 1, warmUps: 0, requests: 20, soakSeconds: 0.1 };
const TIMEOUT_MS = 180_000;

// `blocking` starts a server for each case, so its cases are tried on one below. `import` needs the game's tables.
const quickSections = Object.entries(SECTIONS).filter(([name]) => name !== 'blocking' && name !== 'import');

test.each(quickSections)(
  'the section %s gets the right replies and fills its table',
  { timeout: TIMEOUT_MS },
  async (_name, section) => {
    const { columns, rows } = await withSetup(SMOKE, undefined, section);
    expect(rows.length).toBeGreaterThan(0);
    for (const { cells } of rows) expect(cells).toHaveLength(columns.length);
  },
);

test('every route has a worst request, and the server allows each', { timeout: TIMEOUT_MS }, () =>
  withSetup(SMOKE, undefined, async (setup) => {
    const cases = await worstCases(setup);
    const measured = cases.map(({ label }) => label.split(',')[0]);
    expect(measured).toEqual(expect.arrayContaining(routes.map(({ method, path }) => `${method} ${path}`)));
    await withServers(async (keep) => {
      const { port } = await keep(startProduct(setup.database, DISCORD_SETTINGS));
      for (const { calls } of cases) await send(port, calls.slice(0, 1));
    });
    expect(await reloadBlock(setup)).toBeGreaterThan(0);
  }),
);

test('a wrong reply stops the load', async () => {
  const server = createServer((request, reply) => {
    reply.statusCode = request.url === '/broken' ? 500 : 200;
    reply.end('right');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const sending = (path, expected) => send(server.address().port, [{ path, accepts: containing(expected) }]);

  await expect(sending('/', 'right')).resolves.toBeUndefined();
  await expect(sending('/', 'other')).rejects.toThrow('wrong reply: 200');
  await expect(sending('/broken', 'right')).rejects.toThrow('wrong reply: 500');
});

test('no two questions share a fraction', () => {
  const fractions = times(50_000, questions(builtInSnapshot().facts)).map(({ fraction }) => fraction);
  expect(new Set(fractions).size).toBe(fractions.length);
});

test('a target is judged by the median of the rounds, and a miss is marked', () => {
  const rows = [3, 4].map((atLeast) => comparison(['work'], [30, 10, 90], [10, 10, 10], { atLeast }));
  const lines = toMarkdown({ title: 'Title', columns: ['a', 'b', 'c', 'd', 'e', 'f'], rows }).split('\n');
  expect(lines[4]).toBe('| work | 30 | 10 | 3 | 1-9 | at least 3 |');
  expect(lines[5]).toBe('| work | 30 | 10 | 3 | 1-9 | at least 4 | MISSED');
});
