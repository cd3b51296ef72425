import { join } from 'node:path';
import type { Facts } from '../../core/facts.ts';
import { rowsOf } from '../../core/lookup.ts';
import { startMercurius } from '../baselines/index.ts';
import { type Call, containing, send } from '../harness/load.ts';
import { COMPARISON_COLUMNS, comparison, type Row, type Table } from '../harness/report.ts';
import { race, serving, times } from '../harness/rounds.ts';
import { type Server, startProduct, withServers } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';
import { writeCopiedFighters } from '../workloads/copied-fighters.ts';
import { questions, restCall, variablesCall } from '../workloads/questions.ts';

interface Footprint {
  startMs: number;
  startMb: number;
  loadedMb: number;
}

const LABELS: Record<keyof Footprint, string> = {
  startMs: 'Time to first answer, ms',
  startMb: 'Resident memory then, MB',
  loadedMb: 'Resident memory after load, MB',
};

/** Starts a new process, sends it the first call and then the rest. */
function footprintOf(start: () => Promise<Server>, calls: Call[]): () => Promise<Footprint> {
  return () =>
    withServers(async (keep) => {
      const startedAt = performance.now();
      const server = await keep(start());
      await send(server.port, calls.slice(0, 1));
      const startMs = performance.now() - startedAt;
      const startMb = (await server.probe('usage')).residentMb;
      await send(server.port, calls.slice(1));
      return { startMs, startMb, loadedMb: (await server.probe('usage')).residentMb };
    });
}

/** Verdicts over REST and GraphQL by turns. */
function mixedCalls({ requests }: Setup, facts: Facts): Call[] {
  const next = questions(facts);
  return times(requests, (index) => (index % 2 === 0 ? restCall(next()) : variablesCall(next())));
}

function comparisons(over: Footprint[], under: Footprint[], limits: Footprint): Row[] {
  return (Object.keys(LABELS) as (keyof Footprint)[]).map((key) => {
    const figures = (rounds: Footprint[]): number[] => rounds.map((round) => round[key]);
    return comparison([LABELS[key]], figures(over), figures(under), { atMost: limits[key] });
  });
}

export async function footprintSection(setup: Setup): Promise<Table> {
  const calls = mixedCalls(setup, setup.snapshot.facts);
  const bareCalls = calls.map(({ path, body }) => ({
    path,
    body: body && '{"query":"{ verdict }"}',
    accepts: containing('"YES"'),
  }));
  const { product, bare } = await race(
    { rounds: setup.rounds, warmUps: 0 },
    { product: footprintOf(() => startProduct(setup.database), calls), bare: footprintOf(startMercurius, bareCalls) },
  );
  return {
    title: 'Start-up and memory, beside a bare fastify and mercurius app',
    columns: ['Figure', 'Riposte', 'Bare', ...COMPARISON_COLUMNS],
    rows: comparisons(product, bare, { startMs: 3, startMb: 2, loadedMb: 2 }),
  };
}

export async function scaleSection(setup: Setup): Promise<Table> {
  const database = join(setup.folder, 'tenfold.db');
  const small = { database: setup.database, facts: setup.snapshot.facts };
  const large = { database, facts: writeCopiedFighters(setup.database, 10, database).facts };
  type Data = typeof small;
  if (large.facts.fighters.length !== small.facts.fighters.length * 10)
    throw new Error('The copies were not taken up.');

  const starting = ({ database, facts }: Data): (() => Promise<Footprint>) =>
    footprintOf(() => startProduct(database), mixedCalls(setup, facts));
  const starts = await race(
    { rounds: Math.ceil(setup.rounds / 3), warmUps: 0 },
    { small: starting(small), large: starting(large) },
  );
  const verdicts = await withServers(async (keep) => {
    const asking = async ({ database, facts }: Data): Promise<ReturnType<typeof serving>> => {
      const next = questions(facts);
      return serving(await keep(startProduct(database)), setup.requests, () => restCall(next()));
    };
    return race(setup, { small: await asking(small), large: await asking(large) });
  });

  const size = ({ facts }: Data): string =>
    `${facts.fighters.length} fighters, ${facts.fighters.flatMap(rowsOf).length} rows`;
  return {
    title: 'Ten times the data',
    columns: ['Figure', size(large), size(small), ...COMPARISON_COLUMNS],
    rows: [
      comparison(['REST verdict, µs of CPU'], verdicts.large, verdicts.small, { atMost: 1.2 }),
      ...comparisons(starts.large, starts.small, { startMs: 10, startMb: 10, loadedMb: 10 }),
    ],
  };
}
