import { MAX_BATCH_QUERIES } from '../../resolvers/verdicts/batch.ts';
import { verdictSchema } from '../../resolvers/verdicts/schema.ts';
import { startApollo, startFastify } from '../baselines/index.ts';
import { type Call, fetchBody } from '../harness/load.ts';
import { COMPARISON_COLUMNS, comparison, type Row, type Table } from '../harness/report.ts';
import { median, race, serving, times } from '../harness/rounds.ts';
import { type Server, startProduct, withServers } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';
import {
  batchCall,
  cycle,
  literalsCall,
  matchupCalls,
  type Question,
  questions,
  restCall,
  variablesCall,
} from '../workloads/questions.ts';

function table(title: string, rows: Row[]): Table {
  const columns = ['Work', 'Beside', 'Baseline', 'Riposte', ...COMPARISON_COLUMNS];
  return { title: `${title}: server CPU time for each answer, in µs`, columns, rows };
}

function share({ requests }: Setup, divisor: number): number {
  return Math.ceil(requests / divisor);
}

async function bodiesOf(server: Server, calls: Call[]): Promise<Buffer[]> {
  const bodies: Buffer[] = [];
  for (const call of calls) bodies.push(await fetchBody(server.port, call));
  return bodies;
}

/** Of a sample of real verdicts, the one nearest to their mean size. */
async function typicalVerdict(product: Server, sample: Question[]): Promise<Buffer> {
  const bodies = await bodiesOf(product, sample.map(restCall));
  const mean = bodies.reduce((sum, body) => sum + body.length, 0) / bodies.length;
  return bodies.reduce((best, body) => (Math.abs(body.length - mean) < Math.abs(best.length - mean) ? body : best));
}

export function verdictSection(setup: Setup): Promise<Table> {
  return withServers(async (keep) => {
    const next = questions(setup.snapshot.facts);
    const product = await keep(startProduct(setup.database));
    const constant = await typicalVerdict(product, times(share(setup, 10), next));
    const verdict: unknown = JSON.parse(constant.toString());
    const constantCall = (): Call => ({ ...restCall(next()), accepts: (body) => body.length === constant.length });
    const withSchema = await keep(startFastify(setup, { verdict, schema: verdictSchema }));
    const withoutSchema = await keep(startFastify(setup, { verdict }));
    const nextBatch = (): Call => batchCall(times(MAX_BATCH_QUERIES, next));

    async function rows(load: string, connections?: number): Promise<Row[]> {
      const { single, batch, schema, plain } = await race(setup, {
        single: serving(product, setup.requests, () => restCall(next()), connections),
        batch: serving(product, share(setup, MAX_BATCH_QUERIES), nextBatch, connections),
        schema: serving(withSchema, setup.requests, constantCall, connections),
        plain: serving(withoutSchema, setup.requests, constantCall, connections),
      });
      const [bare, how] = median(schema) < median(plain) ? [schema, 'with a schema'] : [plain, 'as plain JSON'];
      const batched = batch.map((microseconds) => microseconds / MAX_BATCH_QUERIES);
      const beside = `fastify, ${constant.length} constant bytes ${how}`;
      // The target is for a server under load.
      const target = connections ? undefined : { atLeast: 0.5 };
      return [
        comparison([`REST verdict${load}`, beside], bare, single, target),
        comparison([`Batch of ${MAX_BATCH_QUERIES}, each verdict${load}`, 'single requests'], single, batched),
      ];
    }
    return table('Verdicts', [...(await rows('')), ...(await rows(', one connection', 1))]);
  });
}

export function matchupSection(setup: Setup): Promise<Table> {
  return withServers(async (keep) => {
    const pairs = matchupCalls(setup.snapshot.facts).slice(0, setup.requests);
    const product = await keep(startProduct(setup.database));
    // Taken in turn, the tables overflow the smallest cache, so none of them is ever found in it.
    const smallestCache = { RIPOSTE_CACHE_MB: '1' };
    const forgetful = await keep(startProduct(setup.database, smallestCache));
    const bodies = await bodiesOf(product, pairs);
    const tables = Object.fromEntries(pairs.map(({ path }, index) => [path, String(bodies[index])]));
    const fastify = await keep(startFastify(setup, { verdict: null, tables }));
    const calls = pairs.map(
      ({ path }, index): Call => ({ path, accepts: (body) => body.equals(bodies[index] as Buffer) }),
    );

    const { bare, cached, cold } = await race(setup, {
      bare: serving(fastify, setup.requests, cycle(calls)),
      cached: serving(product, setup.requests, cycle(calls)),
      cold: serving(forgetful, calls.length, cycle(calls)),
    });
    const kilobytes = Math.round(Buffer.concat(bodies).length / bodies.length / 1000);
    const beside = `fastify, the same bytes (mean ${kilobytes} kB)`;
    return table('Matchups', [
      comparison([`Matchup table, ${calls.length} pairs, from the cache`, beside], bare, cached, { atLeast: 0.7 }),
      comparison(['Matchup table, worked out', beside], bare, cold),
    ]);
  });
}

export function graphqlSection(setup: Setup): Promise<Table> {
  return withServers(async (keep) => {
    const next = questions(setup.snapshot.facts);
    const product = await keep(startProduct(setup.database));
    const apollo = await keep(startApollo(setup));
    const sample = times(share(setup, 100), () => variablesCall(next()));
    const [ours, theirs] = [await bodiesOf(product, sample), await bodiesOf(apollo, sample)];
    if (ours.some((body, index) => String(body) !== String(theirs[index]).trim())) {
      throw new Error('Apollo and Riposte gave different answers.');
    }

    const figures = await race(setup, {
      variables: serving(product, share(setup, 2), () => variablesCall(next())),
      apolloVariables: serving(apollo, share(setup, 2), () => variablesCall(next())),
      literals: serving(product, share(setup, 8), () => literalsCall(next())),
      apolloLiterals: serving(apollo, share(setup, 8), () => literalsCall(next())),
    });
    const beside = 'Apollo Server on express';
    return table('GraphQL', [
      comparison(['GraphQL verdict, variables', beside], figures.apolloVariables, figures.variables, { atLeast: 2.5 }),
      comparison(['GraphQL verdict, literals', beside], figures.apolloLiterals, figures.literals, { atLeast: 1.2 }),
    ]);
  });
}
