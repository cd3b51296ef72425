import { writeFileSync } from 'node:fs';
import { getNamedType } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildSchema } from '../../api/graphql/schema.ts';
import { LIMITS } from '../../api/limits.ts';
import { operations } from '../../api/operations.ts';
import { times } from '../../bench/harness/rounds.ts';
import { startProduct } from '../../bench/harness/servers.ts';
import { worstRestCases } from '../../bench/workloads/worst-rest.ts';
import { currentOpenApi, resolveSchema } from '../../scripts/openapi-document.ts';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import { openStore } from '../../seed/open.ts';
import { GAME_TABLES } from '../support/game-tables.ts';
import { seededDatabase } from '../support/snapshots.ts';
import { runs } from './arbitraries.ts';
import { grower, LARGEST_BYTES, wanderingFragments } from './growing.ts';
import { requestFor, routesIn } from './requests.ts';

// On every route it climbs from the example towards the request that takes the most CPU time, against the built server
// in a 200 MB heap. All times are CPU times, so a busy machine does not change them. RIPOSTE_FUZZ_REPORT names a file
// for what it found.

const BLOCK_MS = { ever: 250, warm: 100 };
/** A request that counts once is about 1 ms of work. This leaves room for slow machines, and still finds a wrong price. */
const WORK_MS = { free: 25, perRequestCharged: 10 };
const RERUNS = { usual: 7, most: 40 };

const database = seededDatabase();
const snapshot = await largestFacts();
const document = await currentOpenApi(snapshot);
const queryFields = buildSchema().getQueryType().getFields();
const { numRuns: STEPS, seed = Date.now() % 2 ** 30 } = runs(16);

async function largestFacts() {
  const store = openStore(database);
  if (GAME_TABLES) {
    const files = await readTableFiles(identifySource(GAME_TABLES));
    store.replaceLayer('GAME_TABLES', readGameTables(files, store.records('BUILT_IN')).records);
  }
  const facts = store.snapshot();
  store.close();
  return facts;
}

let state = seed + 1;
function random(below) {
  state = (state * 48_271) % 2_147_483_647;
  return state % below;
}
const grown = grower(document, snapshot.facts, random);

let server;
let clients = 0;
const costliest = new Map();

beforeAll(async () => {
  server = await startProduct(database, {
    NODE_OPTIONS: '--max-old-space-size=200',
    RIPOSTE_TRUSTED_PROXIES: '127.0.0.1',
  });
  await server.probe('watch');
});
afterAll(async () => {
  await server?.stop();
  if (!process.env.RIPOSTE_FUZZ_REPORT) return;
  const lines = [...costliest].map(([name, { input: _, ...found }]) => JSON.stringify({ name, ...found }));
  writeFileSync(process.env.RIPOSTE_FUZZ_REPORT, `${lines.join('\n')}\n`);
});

/** Each request comes from a new client, whose count is then that request's charge. */
async function send({ path, headers, ...init }) {
  const client = {
    'x-forwarded-for': `2001:db8:${(++clients >> 16).toString(16)}:${(clients & 0xffff).toString(16)}::1`,
  };
  const reply = await fetch(`http://127.0.0.1:${server.port}${path}`, {
    ...init,
    headers: { ...headers, ...client, 'accept-encoding': 'identity' },
  });
  const { byteLength: bytes } = await reply.arrayBuffer();
  const charged = Math.max(1, reply.headers.get('ratelimit-limit') - reply.headers.get('ratelimit-remaining'));
  return { status: reply.status, bytes, charged };
}

const shown = ({ path, body = '' }) => `seed ${seed}: ${path.slice(0, 600)} ${body.slice(0, 1200)}`;

async function measure(request) {
  const before = await server.probe('usage');
  const reply = await send(request);
  const workMs = (await server.probe('usage')).cpuMs - before.cpuMs;
  const { blockMs } = await server.probe('block');
  expect(reply.status, shown(request)).toBeLessThan(500);
  expect(blockMs, shown(request)).toBeLessThanOrEqual(BLOCK_MS.ever);
  // The reply's length is charged in characters, of up to three bytes each.
  expect(reply.bytes, shown(request)).toBeLessThanOrEqual(3 * LIMITS.bytesPerRequest * reply.charged);
  return { ...reply, workMs, blockMs };
}

/** Short times are noisy, and a reply's size is not. */
const weightOf = ({ workMs, bytes }) => workMs + bytes / 5000;

/** Keeps each change that costs no less, and then holds the costliest request to its charge, once it is warm. */
async function climb(name, start, changes, requestOf) {
  let current = { input: start, ...(await measure(requestOf(start))), workMs: 0 };
  let best = { ...current, request: requestOf(start) };
  for (const change of changes) {
    const input = change(current.input);
    const request = requestOf(input);
    if (Buffer.byteLength(request.path + (request.body ?? '')) > LARGEST_BYTES) continue;
    const tried = { input, request, ...(await measure(request)) };
    if (weightOf(tried) > weightOf(best)) best = tried;
    // Some fields matter only together, so a change that does nothing alone is kept too.
    if (tried.status === 200 && weightOf(tried) > 0.7 * weightOf(current)) current = tried;
  }
  const again = [];
  const isPaidFor = ({ workMs, charged }) => workMs <= WORK_MS.free + WORK_MS.perRequestCharged * charged;
  // Compiling and a busy neighbour only ever add time, so the least of the runs counts, and a dear one gets more.
  while (again.length < (again.some(isPaidFor) ? RERUNS.usual : RERUNS.most)) {
    // An empty parameter changes nothing, but that the answer is not found in the cache.
    const padding = best.request.body ? '' : '&'.repeat(again.length + 1);
    again.push(await measure({ ...best.request, path: best.request.path + padding }));
  }
  const [workMs, blockMs] = ['workMs', 'blockMs'].map((time) => Math.round(Math.min(...again.map((run) => run[time]))));
  costliest.set(name, { input: current.input, request: best.request, ...again.at(-1), workMs, blockMs });
  expect(blockMs, shown(best.request)).toBeLessThanOrEqual(BLOCK_MS.warm);
  expect(workMs, shown(best.request)).toBeLessThanOrEqual(
    WORK_MS.free + WORK_MS.perRequestCharged * again.at(-1).charged,
  );
}

function graphqlRequest(operation, { input, aliases, fragments }) {
  const used = queryFields[operation.name].args.filter(({ name }) => name in input);
  const listed = (write) => (used.length > 0 ? `(${used.map(write).join(' ')})` : '');
  const field = `${operation.name}${listed(({ name }) => `${name}:$${name}`)}{...F0}`;
  const fields = Array.from({ length: aliases }, (_, index) => `a${index}:${field}`).join(' ');
  const query = `query${listed(({ name, type }) => `$${name}:${type}`)}{${fields}} ${fragments}`;
  return requestFor({ method: 'POST', path: '/graphql', mediaType: 'application/json' }, { query, variables: input });
}

const facts = GAME_TABLES ? "game's tables" : 'built-in facts';

// A climb that timed out would go on, and take the next one's readings.
describe(`the costliest request under 10 kB, on the ${facts}`, { timeout: 1_800_000 }, () => {
  const routes = routesIn(document);

  it.each(routes)('$method $path', (route) => {
    const { properties, required = [] } = resolveSchema(document, route.schema);
    const fields = Object.keys(properties ?? {});
    const unfiltered = (input) =>
      properties ? Object.fromEntries(required.map((name) => [name, input[name]])) : input;
    const steps = /\.png$|check$/.test(route.path) ? STEPS / 4 : Math.max(STEPS, Math.min(fields.length, 12) * 2);
    const changes = times(steps, (step) => (input) => grown(route.schema, input, fields[step % fields.length]));
    return climb(route.described.operationId, route.example, [unfiltered, ...changes], (input) =>
      requestFor(route, input),
    );
  });

  it.each(operations)('GraphQL $name', (operation) => {
    const type = getNamedType(queryFields[operation.name].type);
    const input = costliest.get(operation.name)?.input ?? operation.examples[0];
    const changes = [
      (old) => ({ ...old, aliases: [2, 5, 15, 40, 100][random(5)] }),
      (old) => ({ ...old, fragments: wanderingFragments(type, random) }),
      (old) => ({ ...old, input: grown(operation.input, old.input) }),
    ];
    const start = { input, aliases: 1, fragments: `fragment F0 on ${type.name}{__typename}` };
    const steps = times(STEPS / 2, (step) => changes[step % changes.length]);
    return climb(`GraphQL ${operation.name}`, start, steps, (genes) => graphqlRequest(operation, genes));
  });

  it('and those that the benchmark knows to be costly, whatever their size', async () => {
    for (const { path, body } of worstRestCases(snapshot.facts).flatMap(({ calls }) => calls)) {
      const posted = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body };
      await measure({ path, ...posted });
    }
  });

  it('and the ten with the largest replies, five times each at once, leave the server standing', async () => {
    const largest = [...costliest.values()].sort((a, b) => b.bytes - a.bytes).slice(0, 10);
    expect(largest[0].bytes).toBeGreaterThan(1_000_000);
    const replies = await Promise.all(largest.flatMap(({ request }) => Array(5).fill(request).map(send)));
    expect(replies.filter(({ status }) => status !== 200 && status !== 503)).toEqual([]);
    expect((await send({ path: '/healthz' })).status).toBe(200);
  });
});
