import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '@redis/client';
import type { FastifyInstance } from 'fastify';
import { RateLimiterRedis, RLWrapperTimeouts } from 'rate-limiter-flexible';
import { type SharedCounts, WINDOW_SECONDS } from './rate-limit.ts';

const REPLY_TIMEOUT_MS = 250;
const RETRY_MS = 1000;

/** Counts in Redis or Valkey. A store that is down or frozen delays a request briefly and never fails it. */
export async function connectRedis(app: FastifyInstance, url: string, points: number): Promise<SharedCounts> {
  const { protocol, hostname } = new URL(url);
  // Hosted stores share an address and are told apart by SNI, which Node sends only when asked. It takes no IP address.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/[[\]]/g, ''));
  const socket = { reconnectStrategy: RETRY_MS, ...(isNamed && { tls: true as const, servername: hostname }) };
  const storeClient = createClient({ url, disableOfflineQueue: true, socket });
  const options = { storeClient, useRedisPackage: true, keyPrefix: 'riposte:rate', points, duration: WINDOW_SECONDS };
  const counts = new RLWrapperTimeouts({ limiter: new RateLimiterRedis(options), timeoutMs: REPLY_TIMEOUT_MS });

  /** While it is set, nothing is sent but one ping at a time. */
  let outage: Promise<void> | undefined;
  async function waitForStore(): Promise<void> {
    while (storeClient.isOpen && !(await storeClient.ping().catch(() => false))) {
      await delay(RETRY_MS, undefined, { ref: false });
    }
    if (!storeClient.isOpen) return;
    app.log.info('Redis is answering again; sharing the rate limit');
    outage = undefined;
  }
  function onFailure({ message }: Error): undefined {
    if (outage || !storeClient.isOpen) return;
    app.log.warn({ reason: message }, 'Redis is not answering; counting requests locally');
    outage = waitForStore();
  }

  const firstFailure = new Promise((resolve) => storeClient.once('error', resolve));
  storeClient.on('error', onFailure);
  await Promise.race([
    storeClient.connect().catch(onFailure),
    firstFailure,
    delay(RETRY_MS, undefined, { ref: false }),
  ]);
  app.addHook('onClose', async () => storeClient.isOpen && storeClient.destroy());
  return async (client, requests) => (outage ? undefined : counts.penalty(client, requests).catch(onFailure));
}
