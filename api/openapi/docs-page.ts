import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { AppContext } from '../context.ts';
import { PAGE_HEADERS } from '../http/headers.ts';
import { contentTypeOf, serveFile } from '../http/pages.ts';

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Riposte API reference</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/docs/swagger-ui.css">
    <link rel="stylesheet" href="/docs/page.css">
    <script defer src="/docs/swagger-ui-bundle.js"></script>
    <script defer src="/docs/start.js"></script>
  </head>
  <body>
    <nav>
      <a href="/">Explorer</a>
      <a href="/graphiql">GraphiQL</a>
      <a href="/openapi.json">openapi.json</a>
    </nav>
    <main id="reference"></main>
  </body>
</html>
`;

// Without `validatorUrl: null`, Swagger UI sends the document's address to a validator on another host.
const START = `window.SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
`;

const STYLE = `body { margin: 0; }
nav { display: flex; gap: 1.5rem; padding: 0.75rem 20px; background: #1d2129; font-family: system-ui, sans-serif; }
nav a { color: #fff; }
`;

/** Swagger UI from our own files. The script and the style are apart from the page, as its policy allows nothing inline. */
export function registerDocsPage(app: FastifyInstance, context: AppContext): void {
  const texts = [
    { url: '/docs', name: 'index.html', body: PAGE },
    { url: '/docs/start.js', name: 'start.js', body: START },
    { url: '/docs/page.css', name: 'page.css', body: STYLE },
  ];
  for (const { url, name, body } of texts) {
    app.get(url, (_request, reply) =>
      context.sendCached(reply.headers(PAGE_HEADERS), {
        key: url,
        make: () => ({ contentType: contentTypeOf(name), body }),
      }),
    );
  }

  const swaggerUi = join(dirname(createRequire(import.meta.url).resolve('@fastify/swagger-ui')), 'static');
  for (const name of ['swagger-ui-bundle.js', 'swagger-ui.css'])
    serveFile(app, context, `/docs/${name}`, join(swaggerUi, name));
}
