import { renameSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { expectProblem, serverFor, VERDICT } from '../http/helpers.ts';
import { renameTerrence } from '../serve/datasets.ts';
import { CHROMIUM, launchChromium } from '../support/chromium.ts';
import { serveCli } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { readReply } from '../support/server.ts';
import { tempDatabase } from '../support/snapshots.ts';
import { freePort, getFrom, PATIENCE, startNginx, startRedis, startTlsProxy } from './cluster.ts';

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
    const url = await startNginx([replica.url, replica.url], { hasDefaultSite: false });
    const send = async (path, init = {}) => readReply(await fetch(url + path, init));
    const cacheOf = ({ headers }) => [headers.get('x-cache'), headers.get('ratelimit-remaining')];

    const forged = { 'x-forwarded-for': '192.0.2.1', 'x-forwarded-proto': 'https', 'x-forwarded-prefix': '/x' };
    const get = (path, headers = {}) => getFrom('127.0.0.2', url + path, { headers });

    const [missed, hit] = [await get(VERDICT), await get(VERDICT)];
    expect([missed, hit].map(cacheOf)).toEqual([
      ['MISS', '1'],
      ['HIT', null],
    ]);
    expect(hit.headers.get('ratelimit')).toBeNull();
    expect(hit.headers.get('x-request-id')).toMatch(/^\w+$/);
    expect(hit.headers.get('x-request-id')).not.toBe(missed.headers.get('x-request-id'));
    expect((await get('/v1/heroes?limit=1', forged)).body.next).toBe(`${url}/v1/heroes?limit=1&offset=1`);
    expectProblem(await get('/v1/traps', forged), 429, 'RATE_LIMITED');

    expectProblem(await send('/metrics'), 404, 'NOT_FOUND');
    expectProblem(await send('/v1/fighters/100%'), 400, 'BAD_REQUEST');
    expectProblem(await send(`/v1/ask?q=${'a'.repeat(LIMITS.headerBytes)}`), 414, 'URL_TOO_LONG');
    const body = ' '.repeat(LIMITS.bodyBytes + 1);
    expectProblem(await send('/v1/verdicts', { method: 'POST', body }), 413, 'BODY_TOO_LARGE');

    await replica.close();
    const down = await send('/v1/traps');
    expectProblem(down, 503, 'OVERLOADED');
    expect(down.headers.get('retry-after')).toBe('5');
  });

  test('compress for those who accept it, from the cache too', async () => {
    const replica = await serverFor();
    const url = `${await startNginx([replica.url, replica.url])}/v1/matchups/terrence/holy-father?format=json`;
    const seen = [];
    for (const encoding of ['gzip', 'identity', 'gzip', 'identity']) {
      const response = await fetch(url, { headers: { 'accept-encoding': encoding } });
      expect(await response.text()).toContain('Holy Father');
      seen.push(`${response.headers.get('x-cache')} ${response.headers.get('content-encoding')}`);
    }
    expect(seen).toEqual(['MISS gzip', 'MISS null', 'HIT gzip', 'HIT null']);
  });

  test('keep answering while the picture queue is full', async () => {
    const replica = await serverFor();
    const url = await startNginx([replica.url, replica.url]);
    const picture = (index) => `${url}/v1/timelines/terrence/11.png?fraction=${index / 200}`;
    const replies = await Promise.all(
      Array.from({ length: 90 }, async (_, index) => readReply(await fetch(picture(index)))),
    );
    const outcomes = replies.map(({ status, headers }) => `${status} ${headers.has('retry-after')}`);
    expect(new Set(outcomes)).toEqual(new Set(['200 false', '503 true']));
    expect((await fetch(url + VERDICT)).status).toBe(200);
  });
});

describeWith(['nginx', 'openssl', CHROMIUM], 'behind a TLS proxy, under a path prefix', () => {
  async function startAll(settings) {
    const replica = await serverFor({ settings: { trustedProxies: ['127.0.0.1'], ...settings } });
    return startTlsProxy(await startNginx([replica.url, replica.url]));
  }

  test('each client has its own limit, and links lead back through the proxy', async () => {
    const { url, ca } = await startAll({ rateLimit: 1 });
    const get = (client, path, headers = {}) => getFrom(client, url + path, { ca, headers });
    expect((await get('127.0.0.2', '/v1/heroes?limit=1')).body.next).toBe(`${url}/v1/heroes?limit=1&offset=1`);
    expectProblem(await get('127.0.0.2', '/v1/traps', { 'x-forwarded-for': '192.0.2.1' }), 429, 'RATE_LIMITED');
    expect((await get('127.0.0.3', '/v1/traps')).status).toBe(200);
  });

  test('the explorer, the reference and GraphiQL load', async () => {
    const { url } = await startAll({});
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    for (const [path, text] of [
      ['/', 'Holy Father'],
      ['/docs', '/v1/ask'],
      ['/graphiql', 'Counter'],
    ]) {
      const page = await browser.newPage({ ignoreHTTPSErrors: true });
      const failed = [];
      page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
      await page.goto(url + path);
      await page.getByText(text).locator('visible=true').first().waitFor({ timeout: 60_000 });
      expect(failed).toEqual([]);
      await page.close();
    }
  }, 180_000);
});
