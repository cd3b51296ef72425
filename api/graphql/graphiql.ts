import type { FastifyInstance } from 'fastify';
import { PAGE_HEADERS } from '../http/headers.ts';

// The editor positions its text with inline styles. Scripts stay restricted to our own files.
const POLICY = PAGE_HEADERS['content-security-policy'].replace("style-src 'self'", "$& 'unsafe-inline'");

/** Its links are relative, so that it works under a path prefix. */
const page = (folder: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Riposte: GraphiQL</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${folder}main.css">
<script defer src="${folder}graphiql.js"></script>
<script type="module" src="${folder}main.js"></script>
<noscript>GraphiQL needs JavaScript. The API itself is at /graphql.</noscript>
</html>
`;

/** The page. Its scripts and styles come from scripts/build-graphiql.ts, and are served with the other static files. */
export function serveGraphiql(app: FastifyInstance): void {
  app.get('/graphiql', (request, reply) => {
    reply.headers({ ...PAGE_HEADERS, 'content-security-policy': POLICY });
    reply.type('text/html; charset=utf-8').send(page(request.url.startsWith('/graphiql/') ? '' : 'graphiql/'));
  });
}
