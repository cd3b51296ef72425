import type { FastifyInstance } from 'fastify';
import { PAGE_HEADERS } from '../http/headers.ts';

// The editor positions its text with inline styles. Scripts stay restricted to our own files.
const POLICY = PAGE_HEADERS['content-security-policy'].replace("style-src 'self'", "$& 'unsafe-inline'");

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Riposte: GraphiQL</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/graphiql/main.css">
<script type="module" src="/graphiql/main.js"></script>
<noscript>GraphiQL needs JavaScript. The API itself is at /graphql.</noscript>
</html>
`;

/** The page. Its scripts and styles are built from web/graphiql, and served with the other static files. */
export function serveGraphiql(app: FastifyInstance): void {
  app.get('/graphiql', (_request, reply) => {
    reply.headers({ ...PAGE_HEADERS, 'content-security-policy': POLICY });
    reply.type('text/html; charset=utf-8').send(PAGE);
  });
}
