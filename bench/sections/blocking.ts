import { copyFileSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '../../seed/open.ts';
import { type Call, fetchBody, send } from '../harness/load.ts';
import { figure, type Row, type Table } from '../harness/report.ts';
import { type Server, startProduct, withServers } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';
import { DISCORD_SETTINGS, worstDiscordCase } from '../workloads/worst-discord.ts';
import { worstGraphqlCases } from '../workloads/worst-graphql.ts';
import { type Case, worstRestCases } from '../workloads/worst-rest.ts';

const WARM_LIMIT_MS = 100;
/** Long enough for the probe's timer to tick once more. */
const TICK_MS = 5;
/** Long enough for the server to build its indexes, which it does when it is first idle. */
const IDLE_MS = 600;
const RELOAD = { polls: 200, pollMs: 50, afterMs: 1000 };

/** The longest block of a server that has only just started, during each piece of work in turn. */
function longestBlocks(database: string, ...works: ((server: Server) => Promise<void>)[]): Promise<number[]> {
  return withServers(async (keep) => {
    const server = await keep(startProduct(database, DISCORD_SETTINGS));
    await server.probe('watch');
    const blocks: number[] = [];
    for (const work of works) {
      await work(server);
      await sleep(TICK_MS);
      blocks.push((await server.probe('block')).blockMs);
    }
    return blocks;
  });
}

export async function worstCases({ database, snapshot: { facts } }: Setup): Promise<Case[]> {
  const graphql = await withServers(async (keep) => worstGraphqlCases(facts, await keep(startProduct(database))));
  return [...worstRestCases(facts), worstDiscordCase(facts), ...graphql];
}

/** Puts a database with one more trap in place of the server's, and waits until it is served. */
export async function reloadBlock({ database, folder }: Setup): Promise<number> {
  const scratch = mkdtempSync(join(folder, 'reload-'));
  const [served, next] = [join(scratch, 'served.db'), join(scratch, 'next.db')];
  copyFileSync(database, served);
  copyFileSync(database, next);
  const store = openStore(next);
  store.replaceLayer('CORRECTIONS', { traps: [{ trap: 999_999, name: 'Made-up trap', source: 'benchmark' }] });
  const { version } = store.snapshot().facts;
  store.close();

  const [block = 0] = await longestBlocks(served, async (server) => {
    renameSync(next, served);
    for (let poll = 0; poll < RELOAD.polls; poll++) {
      await sleep(RELOAD.pollMs);
      const health = await fetchBody(server.port, { path: '/healthz', accepts: () => true });
      if (health.includes(version)) return sleep(RELOAD.afterMs);
    }
    throw new Error('The server did not take up the new data.');
  });
  return block;
}

/** An empty parameter changes nothing, but that the answer is not found in the cache. */
function uncached(call: Call): Call {
  return call.body ? call : { ...call, path: `${call.path}${call.path.includes('?') ? '&' : '?'}` };
}

function sending(calls: Call[]): (server: Server) => Promise<void> {
  return async ({ port }) => {
    for (const call of calls) await send(port, [call]);
  };
}

export async function blockingSection(setup: Setup): Promise<Table> {
  const measured: { label: string; first: number; idle: number; warm: number }[] = [];
  for (const { label, calls } of await worstCases(setup)) {
    const works = [sending(calls), (): Promise<void> => sleep(IDLE_MS), sending(calls.map(uncached))];
    const [first = 0, idle = 0, warm = 0] = await longestBlocks(setup.database, ...works);
    measured.push({ label, first, idle, warm });
  }
  const shown = (ms: number): string => figure(Math.round(ms));
  const rows = measured
    .sort((a, b) => b.warm - a.warm)
    .map(
      ({ label, first, warm }): Row => ({ cells: [label, shown(first), shown(warm)], holds: warm <= WARM_LIMIT_MS }),
    );
  return {
    title: `The longest block of the event loop, in ms of its CPU time. The limit for a warm request is ${WARM_LIMIT_MS}`,
    columns: ['Request', 'In a new process', 'Warm'],
    rows: [
      ...rows,
      { cells: ['Building indexes when first idle', shown(Math.max(...measured.map(({ idle }) => idle))), ''] },
      { cells: ['Taking up a new database', shown(await reloadBlock(setup)), ''] },
    ],
  };
}
