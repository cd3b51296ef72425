import type { FastifyInstance } from 'fastify';
import { buildApp } from '../api/app.ts';
import { readSettings, type Settings } from '../api/settings.ts';
import type { Store } from '../db/store.ts';
import { openStore } from '../seed/open.ts';
import { warmUp } from './warm-up.ts';

/**
 * The whole service as a fastify instance that is not yet listening. It follows changes to its database until it is
 * closed. A setting that `options` leaves out comes from the environment, and then from the defaults.
 */
export async function createServer(options: Partial<Settings> = {}): Promise<FastifyInstance> {
  const settings = readSettings(process.env, options);
  const store = openStore(settings.database, { readonly: settings.readOnly });
  try {
    return await serveStore(store, settings);
  } catch (error) {
    store.close();
    throw error;
  }
}

/** Closing the server closes the store. */
export async function serveStore(store: Store, settings: Settings): Promise<FastifyInstance> {
  let current = store.snapshot();
  const app = await buildApp({ snapshot: () => current, settings });
  let stopWarmUp: (() => void) | undefined;
  function warmCurrent(): void {
    stopWarmUp?.();
    stopWarmUp = warmUp(current, (error) => app.log.error({ err: error }, 'the warm-up failed'));
  }
  app.server.once('listening', warmCurrent);
  store.watch(
    (next) => {
      app.log.info({ from: current.facts.version, to: next.facts.version }, 'serving new data');
      current = next;
      warmCurrent();
    },
    (error) =>
      app.log.error({ err: error, version: current.facts.version }, 'reload failed; still serving the old data'),
  );
  app.addHook('onClose', async () => {
    stopWarmUp?.();
    store.close();
  });
  return app;
}
