import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from '@redis/client';
import type { FastifyBaseLogger } from 'fastify';
import { type SharedCounts, type Usage, WINDOW_MS } from './rate-limit.ts';

const REPLY_TIMEOUT_MS = 250;
const RETRY_MS = 1000;

// One script, so that a count can never be left without its expiry.
const ADD = `
local requests = redis.call('INCRBY', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return {requests, redis.call('PTTL', KEYS[1])}`;

/** Counts in Redis or Valkey. A store that is down or frozen delays a request briefly and never fails it. */
export async function connectRedisCounts(url: string, log: FastifyBaseLogger): Promise<SharedCounts> {
  const { protocol, hostname } = new URL(url);
  // Hosted stores share an address and are told apart by SNI, which Node sends only when asked. It takes no IP address.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/[[\]]/g, ''));
  const socket = { reconnectStrategy: RETRY_MS, ...(isNamed && { tls: true as const, servername: hostname }) };
  const redis = createClient({ url, disableOfflineQueue: true, socket });
  let isReported = false;
  let lateReplies = 0;

  function reportFailure(error: Error): undefined {
    if (!isReported) log.warn({ reason: error.message }, 'Redis is not answering; counting requests locally');
    isReported = true;
  }

  function readUsage(reply: unknown): Usage {
    if (isReported) log.info('Redis is answering again; sharing the rate limit');
    isReported = false;
    const [requests, remainingMs] = reply as [number, number];
    return { requests, endsAt: Date.now() + remainingMs };
  }

  function add(client: string, requests: number): Promise<Usage | undefined> {
    const command = ['EVAL', ADD, '1', `riposte:rate:${client}`, String(requests), String(WINDOW_MS)];
    const answered = redis.sendCommand(command).then(readUsage, reportFailure);
    return new Promise((resolve) => {
      // The client's own timeout covers only the wait to be sent. Nothing more is sent until a late reply comes.
      const timer = setTimeout(() => {
        lateReplies += 1;
        void answered.then(() => lateReplies--);
        resolve(reportFailure(new Error(`no reply in ${REPLY_TIMEOUT_MS} ms`)));
      }, REPLY_TIMEOUT_MS);
      void answered.then(resolve).then(() => clearTimeout(timer));
    });
  }

  const firstFailure = new Promise((resolve) => redis.once('error', resolve));
  redis.on('error', reportFailure);
  await Promise.race([redis.connect().catch(reportFailure), firstFailure, delay(RETRY_MS, undefined, { ref: false })]);

  return {
    add,
    isUp: () => redis.isReady && lateReplies === 0,
    close() {
      isReported = true;
      if (redis.isOpen) redis.destroy();
    },
  };
}
