import { renameSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { expectProblem, serverFor, VERDICT } from '../http/helpers.ts';
import { renameTerrence } from '../serve/datasets.ts';
import { serveCli } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { readReply } from '../support/server.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { freePort, PATIENCE, startNginx, startRedis } from './cluster.ts';

const CLIENTS = 4;
const REPLIES_PER_STEP = 150;

/** A few clients, each with one request at a time. Every other URL is new, and so passes nginx's cache. */
function startLoad(url) {
  const seen = [];
  let sent = 0;
  let isRunning = true;
  async function client() {
    while (isRunning) {
      const buster = ++sent % 2 === 0 ? `&_=${sent}` : '';
      const question = `${url}/v1/verdicts/counter?defender=10001&attacker=holy-father&move=3${buster}`;
      seen.push(await fetch(question).then(readReply).then(noteOf, String));
    }
  }
  const clients = Array.from({ length: CLIENTS }, client);
  const stop = () => {
    isRunning = false;
    return Promise.all(clients);
  };
  onTestFinished(stop);
  const runOn = (from = seen.length) =>
    expect.poll(() => seen.length - from, PATIENCE).toBeGreaterThan(REPLIES_PER_STEP);
  return { seen, stop, runOn };
}

/** Everything in a reply that tells which dataset it came from. */
function noteOf({ status, headers, body, text }) {
  const names = [...new Set(text.match(/Terrence the \w+/g))];
  const etagVersion = /"([^-]+)/.exec(headers.get('etag'))?.[1];
  return [status, headers.get('x-dataset-version'), etagVersion, body?.defender?.name, ...names].join(' | ');
}

describeWith(['nginx', 'redis-server'], 'two replicas behind nginx', () => {
  test('lose a replica and Redis and take new data under load: no GET fails or mixes versions', async () => {
    const [database, nextDatabase] = [tempDatabase(), tempDatabase()];
    const [before, after] = [
      [database, 'Terrence the First'],
      [nextDatabase, 'Terrence the Second'],
    ].map(([file, name]) => {
      const version = renameTerrence(file, name);
      return [200, version, version, name, name].join(' | ');
    });
    const redisPort = await freePort();
    const redis = await startRedis(redisPort);
    const env = {
      RIPOSTE_DB: database,
      RIPOSTE_READ_ONLY: 'true',
      RIPOSTE_REDIS_URL: `redis://127.0.0.1:${redisPort}`,
      RIPOSTE_RATE_LIMIT: '1000000',
      RIPOSTE_TRUSTED_PROXIES: '127.0.0.1',
      RIPOSTE_MAX_AGE_SECONDS: '1',
    };
    const replicas = await Promise.all([serveCli({ env }), serveCli({ env })]);
    onTestFinished(() => Promise.all(replicas.map(({ stop }) => stop('SIGKILL'))));
    const load = startLoad(await startNginx(replicas.map(({ url }) => url)));

    await load.runOn();
    for (const { url } of replicas) {
      expect(await (await fetch(`${url}/metrics`)).text()).toContain('route="/v1/verdicts/counter",status="200"');
    }
    renameSync(nextDatabase, database);
    await expect.poll(() => new Set(load.seen.slice(-20)), PATIENCE).toEqual(new Set([after]));
    await replicas[0].stop('SIGKILL');
    await load.runOn();
    await redis.stop();
    await load.runOn();
    await load.stop();

    expect(new Set(load.seen)).toEqual(new Set([before, after]));
    expect(replicas[1].output.stderr).toContain('counting requests locally');
  }, 180_000);

  test('answer from its cache, keep a client from choosing its address, and refuse with CORS', async () => {
    const replica = await serverFor({ settings: { rateLimit: 2, trustedProxies: ['127.0.0.1'] } });
    const url = await startNginx([replica.url, replica.url]);
    const send = async (path, init = {}) => readReply(await fetch(url + path, init));
    const cacheOf = ({ headers }) => [headers.get('x-cache'), headers.get('ratelimit-remaining')];

    expect(cacheOf(await send(VERDICT))).toEqual(['MISS', '1']);
    expect(cacheOf(await send(VERDICT))).toEqual(['HIT', null]);
    expect((await send('/v1/heroes?limit=1')).body.next).toBe(`${url}/v1/heroes?limit=1&offset=1`);
    expectProblem(await send('/v1/traps', { headers: { 'x-forwarded-for': '192.0.2.1' } }), 429, 'RATE_LIMITED');

    expectProblem(await send('/metrics'), 404, 'NOT_FOUND');
    expectProblem(await send('/v1/fighters/100%'), 400, 'BAD_REQUEST');
    expectProblem(await send(`/v1/ask?q=${'a'.repeat(LIMITS.headerBytes)}`), 414, 'URL_TOO_LONG');
    const body = ' '.repeat(LIMITS.bodyBytes + 1);
    expectProblem(await send('/v1/verdicts', { method: 'POST', body }), 413, 'BODY_TOO_LARGE');

    await replica.close();
    expectProblem(await send('/v1/traps'), 503, 'OVERLOADED');
  });
});
