import { copyFileSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '../../seed/store.ts';
import { fetchBody, send } from '../harness/load.ts';
import { figure, type Row, type Table } from '../harness/report.ts';
import { median } from '../harness/rounds.ts';
import { type Server, startProduct, withServers } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';
import { DISCORD_SETTINGS, worstDiscordCase } from '../workloads/worst-discord.ts';
import { worstGraphqlCases } from '../workloads/worst-graphql.ts';
import { type Case, worstRestCases } from '../workloads/worst-rest.ts';

const LIMIT_MS = 50;
/** Long enough for the probe's timer to tick once more. */
const TICK_MS = 5;
const RELOAD = { polls: 200, pollMs: 50, afterMs: 1000 };

/** The longest block of a server that has only just started, while `work` is done to it. */
function longestBlock(database: string, work: (server: Server) => Promise<void>): Promise<number> {
  return withServers(async (keep) => {
    const server = await keep(startProduct(database, DISCORD_SETTINGS));
    await server.probe('watch');
    await work(server);
    await sleep(TICK_MS);
    return (await server.probe('block')).blockMs;
  });
}

export async function worstCases({ database, snapshot: { facts } }: Setup): Promise<Case[]> {
  const graphql = await withServers(async (keep) => worstGraphqlCases(facts, await keep(startProduct(database))));
  return [...worstRestCases(facts), worstDiscordCase(facts), ...graphql];
}

/** Puts a database with one more trap in place of the server's, and waits until it is served. */
export function reloadBlock({ database, folder }: Setup): Promise<number> {
  const scratch = mkdtempSync(join(folder, 'reload-'));
  const [served, next] = [join(scratch, 'served.db'), join(scratch, 'next.db')];
  copyFileSync(database, served);
  copyFileSync(database, next);
  const store = openStore(next);
  store.replaceLayer('CORRECTIONS', { traps: [{ trap: 999_999, name: 'Made-up trap', source: 'benchmark' }] });
  const { version } = store.snapshot().facts;
  store.close();

  return longestBlock(served, async (server) => {
    renameSync(next, served);
    for (let poll = 0; poll < RELOAD.polls; poll++) {
      await sleep(RELOAD.pollMs);
      const health = await fetchBody(server.port, { path: '/healthz', accepts: () => true });
      if (health.includes(version)) return sleep(RELOAD.afterMs);
    }
    throw new Error('The server did not take up the new data.');
  });
}

export async function blockingSection(setup: Setup): Promise<Table> {
  const measures = (await worstCases(setup)).map(({ label, calls }) => ({
    label,
    measure: () =>
      longestBlock(setup.database, async ({ port }) => {
        for (const call of calls) await send(port, [call]);
      }),
  }));
  measures.push({ label: 'Taking up a new database', measure: () => reloadBlock(setup) });

  const measured = measures.map((measure) => ({ ...measure, blocks: [] as number[] }));
  for (let round = 0; round < Math.ceil(setup.rounds / 2); round++) {
    for (const { measure, blocks } of measured) blocks.push(await measure());
  }
  return {
    title: `The longest block of the event loop in a new process, in ms. The limit is ${LIMIT_MS}`,
    columns: ['Request', 'Median', 'Worst'],
    rows: measured
      .sort((a, b) => median(b.blocks) - median(a.blocks))
      .map(
        ({ label, blocks }): Row => ({
          cells: [label, ...[median(blocks), Math.max(...blocks)].map((ms) => figure(Math.round(ms)))],
          holds: Math.max(...blocks) <= LIMIT_MS,
        }),
      ),
  };
}
