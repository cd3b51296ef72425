import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { AppContext } from '../context.ts';
import { PAGE_HEADERS } from '../http/headers.ts';
import { serveFolder } from '../http/pages.ts';

/** Its links are relative, so that it works under a path prefix. `root` leads from the page to the service's root. */
const page = (root: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Riposte API reference</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="${root}docs/swagger-ui.css">
    <link rel="stylesheet" href="${root}docs/page.css">
    <script defer src="${root}docs/swagger-ui-bundle.js"></script>
    <script defer src="${root}docs/start.js"></script>
  </head>
  <body>
    <nav>
      <a href="${root}">Explorer</a>
      <a href="${root}graphiql">GraphiQL</a>
      <a href="${root}openapi.json">openapi.json</a>
    </nav>
    <main id="reference"></main>
  </body>
</html>
`;

// Requests go where the page came from, whatever the document names as its server. Swagger UI colours a reply all at
// once, which freezes the tab for a large one. Without `validatorUrl: null`, it sends the document's address to a
// validator on another host.
const START = `const root = new URL('..', document.currentScript.src).href;
const LONGEST_SHOWN = 100000;

function shortened(reply) {
  if (typeof reply.text !== 'string' || reply.text.length <= LONGEST_SHOWN) return reply;
  const size = Math.round(reply.text.length / 1000);
  const note = 'The reply has ' + size + ' kB, too much to show here. Use the request above to get all of it.';
  reply.text = reply.data = JSON.stringify({ note, beginning: reply.text.slice(0, 1000) });
  return reply;
}

fetch(root + 'openapi.json')
  .then((reply) => (reply.ok ? reply.json() : Promise.reject(reply)))
  .then((spec) =>
    window.SwaggerUIBundle({
      spec: { ...spec, servers: [{ url: root.slice(0, -1) }] },
      dom_id: '#reference',
      deepLinking: true,
      tryItOutEnabled: true,
      defaultModelsExpandDepth: 0,
      validatorUrl: null,
      responseInterceptor: shortened,
    }),
  )
  .catch(() => {
    document.querySelector('#reference').textContent = 'The reference could not be loaded. Reload to try again.';
  });
`;

const STYLE = `body { margin: 0; }
nav { display: flex; gap: 1.5rem; padding: 0.75rem 20px; background: #1d2129; font-family: system-ui, sans-serif; }
nav a { color: #fff; }
`;

/** Swagger UI from our own files. The script and the style are apart from the page, as its policy allows nothing inline. */
export async function registerDocsPage(app: FastifyInstance, context: AppContext): Promise<void> {
  function serveText(path: string, type: string, write: (url: string) => string): void {
    app.get(path, ({ url }, reply) =>
      context.sendCached(reply.headers(PAGE_HEADERS), {
        key: url,
        make: () => ({ contentType: `${type}; charset=utf-8`, body: write(url) }),
      }),
    );
  }
  serveText('/docs', 'text/html', (url) => page(url.startsWith('/docs/') ? '../' : './'));
  serveText('/docs/start.js', 'text/javascript', () => START);
  serveText('/docs/page.css', 'text/css', () => STYLE);

  const swaggerUi = join(dirname(createRequire(import.meta.url).resolve('@fastify/swagger-ui')), 'static');
  await serveFolder(app, context, '/docs/', swaggerUi, ['**/!(swagger-ui-bundle.js|swagger-ui.css)']);
}
