import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../../api/settings.ts';
import { CommandError } from '../output.ts';

const QUESTIONS = [
  '/v1/ask?q=how+do+I+beat+the+Holy+Father',
  '/v1/verdicts/counter?defender=terrence&attacker=holy-father&move=31&fraction=0.2',
  '/v1/matchups/terrence/holy-father',
];

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the API and the explorer')
    .option('--port <number>', 'the port, in place of PORT (default: 4000)')
    .option('--host <address>', 'the address to listen on, in place of HOST (default: 127.0.0.1)')
    .option('--read-only', 'never write to the database, in place of RIPOSTE_READ_ONLY')
    .action(async (flags: Partial<Settings>) => {
      // graphql looks at this as it loads, and otherwise slows every type check to find duplicates of itself.
      process.env.NODE_ENV ??= 'production';
      const { readSettings } = await import('../../api/settings.ts');
      const settings = readSettings(process.env, flags);
      await serve(settings);
    });
}

async function serve(settings: Settings): Promise<void> {
  const { compactWhenIdle, limitHeaps } = await import('../../server/memory.ts');
  await limitHeaps();
  const [{ serveStore }, { openStore }, { importIfAsked, offerImport }] = await Promise.all([
    import('../../server/create-server.ts'),
    import('../../seed/open.ts'),
    import('../import/first-start.ts'),
  ]);
  const store = openStore(settings.database, { readonly: settings.readOnly });
  const stopping = stopSignal();
  const start = { ...settings, store, stopping };
  await importIfAsked(start);
  if (stopping.aborted) return store.close();

  const app = await serveStore(store, settings);
  compactWhenIdle(app);
  await listen(app, settings);
  const stop = (): Promise<void> => {
    app.log.info({ signal: stopping.reason }, 'stopping after the requests in flight');
    return app.close();
  };
  if (stopping.aborted) return stop();
  stopping.addEventListener('abort', stop);
  console.log(welcome(app.server.address() as AddressInfo));
  await offerImport(start);
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<void> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    if (code === 'EADDRINUSE')
      throw new CommandError(`Port ${port} is already in use. Choose another with PORT or --port.`);
    if (code === 'EACCES') throw new CommandError(`This user may not listen on port ${port}. Choose one above 1023.`);
    throw new CommandError(`Cannot listen on ${host} (${code}). HOST must be an address of this machine.`);
  }
}

/** A repeat is ignored, not fatal: under npm, one Ctrl-C arrives twice. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => controller.abort(signal));
  return controller.signal;
}

function welcome({ address, family, port }: AddressInfo): string {
  const isEveryAddress = address === '0.0.0.0' || address === '::';
  const host = family === 'IPv6' ? `[${address}]` : address;
  const url = `http://${isEveryAddress ? 'localhost' : host}:${port}`;
  return [
    `Riposte is listening on ${url}${isEveryAddress ? ' and on every other address of this machine' : ''}`,
    '',
    `  Explorer   ${url}/`,
    `  REST       ${url}/docs`,
    `  GraphQL    ${url}/graphiql`,
    '',
    'Stuck on the Holy Father? Can Terrence counter his move 31 at fraction 0.2? Try:',
    '',
    ...QUESTIONS.map((question) => `  curl "${url}${question}"`),
    '',
  ].join('\n');
}
