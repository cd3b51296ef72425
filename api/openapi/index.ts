import type { FastifyInstance } from 'fastify';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { AppContext } from '../context.ts';
import { jsonContent } from '../rest/serve-route.ts';
import { registerDocsPage } from './docs-page.ts';

/** /openapi.json, and /docs to read it in. */
export function registerOpenApi(app: FastifyInstance, context: AppContext): void {
  // Its examples are real answers, so the document is made for each snapshot, when first asked for.
  const contentOf = memoize(async (snapshot: Snapshot) => {
    const { openApiDocument } = await import('./document.ts');
    return jsonContent(await openApiDocument(snapshot, context.settings.publicUrl ?? '/'));
  });
  app.get('/openapi.json', (request, reply) =>
    context.sendCached(reply, { key: 'openapi', make: () => contentOf(request.snapshot) }),
  );
  registerDocsPage(app, context);
}
