import { expect, test } from 'vitest';
import { batchOf, serverFor, VERDICT } from '../http/helpers.ts';
import { describeWith } from '../support/programs.ts';
import { freePort, PATIENCE, startRedis } from './cluster.ts';

function replicasOf(port, rateLimit) {
  const settings = { rateLimit, redisUrl: `redis://127.0.0.1:${port}`, trustedProxies: ['127.0.0.1'] };
  return Promise.all([serverFor({ settings }), serverFor({ settings })]);
}

let clients = 0;
const newClient = () => ({ 'x-forwarded-for': `2001:db8:${(++clients).toString(16)}::1` });

/** The statuses that a new client gets from these servers in turn. */
async function statusesFrom(...servers) {
  const client = newClient();
  const seen = [];
  for (const server of servers) seen.push((await server.get(VERDICT, client)).status);
  return seen;
}

describeWith(['redis-server'], 'the rate limit through Redis', () => {
  test('is shared, is kept by each replica alone while Redis is down, and is shared again after', async () => {
    const port = await freePort();
    const redis = await startRedis(port);
    const [one, two] = await replicasOf(port, 2);
    await expect.poll(() => statusesFrom(one, two, one, two), PATIENCE).toEqual([200, 200, 429, 429]);

    await redis.stop();
    expect(await statusesFrom(one, two, one, two, one)).toEqual([200, 200, 200, 200, 429]);
    expect(one.logs.at(-1)).toMatchObject({ level: 'warn', msg: expect.stringContaining('counting requests locally') });

    await startRedis(port);
    await expect.poll(() => statusesFrom(one, two, one, two), PATIENCE).toEqual([200, 200, 429, 429]);
  });

  test("counts a batch's rows on every replica", async () => {
    const port = await freePort();
    await startRedis(port);
    const [one, two] = await replicasOf(port, 4);
    const afterBatch = async () => {
      const client = newClient();
      const batch = await one.post('/v1/verdicts', batchOf(500), client);
      return [batch.status, (await two.get(VERDICT, client)).status];
    };
    await expect.poll(afterBatch, PATIENCE).toEqual([200, 429]);
  });

  test('goes on without a Redis that is frozen, or absent at start', async () => {
    const port = await freePort();
    const redis = await startRedis(port);
    const [one, two] = await replicasOf(port, 2);
    redis.child.kill('SIGSTOP');
    expect(await statusesFrom(one, one, one)).toEqual([200, 200, 429]);
    redis.child.kill('SIGCONT');
    await expect.poll(() => statusesFrom(one, two, one), PATIENCE).toEqual([200, 200, 429]);

    await redis.stop();
    const [late] = await replicasOf(port, 2);
    expect(await statusesFrom(late, late, late)).toEqual([200, 200, 429]);
  });
});
