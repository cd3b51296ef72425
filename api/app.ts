import type { FastifyInstance } from 'fastify';
import type { Snapshot } from '../db/snapshot.ts';
import type { AppContext } from './context.ts';
import { addCorrectionRoutes } from './corrections/index.ts';
import { registerDiscord } from './discord/index.ts';
import { registerGraphql } from './graphql/index.ts';
import { cachedReplies } from './http/cached-replies.ts';
import { addCompression } from './http/compression.ts';
import { addGate } from './http/gate.ts';
import { registerMonitoring } from './http/monitoring.ts';
import { registerNotFound } from './http/not-found.ts';
import { registerPages } from './http/pages.ts';
import type { SharedCounts } from './http/rate-limit.ts';
import { createFastify, type LogDestination } from './http/server.ts';
import { registerOpenApi } from './openapi/index.ts';
import { registerRest } from './rest/index.ts';
import { registerPictures } from './rest/pictures.ts';
import type { Settings } from './settings.ts';
import { addWorker } from './workers/pool.ts';

export interface AppOptions {
  /** The current snapshot. It is asked for once a request. */
  snapshot(): Snapshot;
  settings: Settings;
  /** Standard error by default. */
  log?: LogDestination;
  /** Adds routes of the caller's own. */
  extend?(app: FastifyInstance, context: AppContext): unknown;
}

/** The whole service, not yet listening. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { snapshot, settings, log = process.stderr } = options;
  const app = createFastify(settings, snapshot, log);
  const sharedCounts = await connectSharedCounts(app, settings);
  const replies = cachedReplies(app, settings);
  // Before the gate, which charges for the bytes that are really sent.
  addCompression(app);
  const gate = addGate(app, settings, snapshot, sharedCounts);
  const context: AppContext = {
    settings,
    snapshot: (request) => request?.snapshot ?? snapshot(),
    sendCached: replies.send,
    inWorker: addWorker(app, settings, gate.charge),
    ...gate,
  };

  registerNotFound(app);
  registerMonitoring(app, context, () => replies.bytesHeld(snapshot()));
  registerRest(app, context);
  registerPictures(app, context);
  await addCorrectionRoutes(app, context);
  await registerOpenApi(app, context);
  await registerGraphql(app, context);
  registerDiscord(app, context);
  await registerPages(app, context);
  await options.extend?.(app, context);
  return app;
}

async function connectSharedCounts(app: FastifyInstance, settings: Settings): Promise<SharedCounts | undefined> {
  if (!settings.redisUrl || settings.rateLimit === 0) return undefined;
  const { connectRedis } = await import('./http/redis.ts');
  return connectRedis(app, settings.redisUrl, settings.rateLimit);
}
