import type { FastifyInstance } from 'fastify';
import type { AppContext } from '../context.ts';
import { parseJsonBody } from '../http/json-body.ts';
import { HttpError } from '../problems.ts';
import { originOf } from '../rest/page-links.ts';
import { signatureCheck } from './signature.ts';

/** Adds `POST /discord/interactions`, if there is a public key to verify requests with. */
export function registerDiscord(app: FastifyInstance, context: AppContext): void {
  const { discordPublicKey } = context.settings;
  if (!discordPublicKey) return;
  const isSigned = signatureCheck(discordPublicKey);

  // In a scope of its own, because the signature covers the body as it was sent and so it must stay unparsed.
  app.register(async (scope) => {
    const { respond } = await import('./interactions.ts');
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) => bytes);

    // Every Discord user arrives from the same few addresses, so only unsigned requests count against one.
    scope.post('/discord/interactions', { config: { rateLimit: false } }, async (request, reply) => {
      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      if (!isSigned(request.headers, body)) {
        await context.count(reply);
        throw new HttpError('UNAUTHORIZED', "The request does not carry a valid signature by the application's key.");
      }
      return respond(context.snapshot(request), parseJsonBody(body), originOf(request, context.settings));
    });
  });
}
