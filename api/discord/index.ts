import type { FastifyInstance } from 'fastify';
import type { AppContext } from '../context.ts';
import { originOf } from '../http/forwarded.ts';
import { parseJsonBody } from '../http/json-body.ts';
import { HttpError } from '../problems.ts';
import { signatureCheck } from './signature.ts';
import type { CardTask } from './state.ts';

/** How long Discord's own requests may take in one turn of the event loop, once others are being refused. */
const ALLOWANCE_MS = 300;

/** Adds `POST /discord/interactions`, if there is a public key to verify requests with. */
export function registerDiscord(app: FastifyInstance, context: AppContext): void {
  const { discordPublicKey } = context.settings;
  if (!discordPublicKey) return;
  const isSigned = signatureCheck(discordPublicKey);

  let spentMs = 0;
  function timed<Result>(work: () => Result): Result {
    const startedAt = performance.now();
    try {
      return work();
    } finally {
      spentMs += performance.now() - startedAt;
      setImmediate(() => {
        spentMs = 0;
      });
    }
  }

  // In a scope of its own, because the signature covers the body as it was sent and so it must stay unparsed.
  app.register(async (scope) => {
    const { respond } = await import('./interactions.ts');
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) => bytes);

    // Every Discord user arrives from the same few addresses, so only unsigned requests count against one.
    // Discord waits three seconds and shows nothing of a 503, so its requests go ahead of the queue.
    scope.post('/discord/interactions', { config: { rateLimit: false, urgent: true } }, async (request, reply) => {
      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      if (!isSigned(request.headers, body)) {
        await context.count(reply);
        throw new HttpError('UNAUTHORIZED', "The request does not carry a valid signature by the application's key.");
      }
      const origin = originOf(request, context.settings);
      const isBusy = context.isOverloaded() && spentMs > ALLOWANCE_MS;
      const inWorker = (task: CardTask): Promise<object> => context.inWorker(reply, 'discord', task, 0);
      return timed(() => respond(context.snapshot(request), parseJsonBody(body), { origin, isBusy, inWorker }));
    });
  });
}
