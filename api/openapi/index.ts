import type { FastifyInstance } from 'fastify';
import type { Content } from '../content.ts';
import type { AppContext } from '../context.ts';
import { prefixOf } from '../http/forwarded.ts';
import { registerDocsPage } from './docs-page.ts';

const ROWS_OF_EXAMPLES = 5000;

/** /openapi.json, and /docs to read it in. */
export async function registerOpenApi(app: FastifyInstance, context: AppContext): Promise<void> {
  // Its examples are real answers, so the document is made for each snapshot, when first asked for.
  app.get('/openapi.json', (request, reply) => {
    const serverUrl = context.settings.publicUrl ?? (prefixOf(request) || '/');
    const make = (): Promise<Content> => context.inWorker(reply, 'openapi', { serverUrl }, ROWS_OF_EXAMPLES);
    return context.sendCached(reply, { key: `openapi ${serverUrl}`, make });
  });
  await registerDocsPage(app, context);
}
