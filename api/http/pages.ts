import { existsSync, readdirSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';
import { PAGE_HEADERS } from './headers.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

export function contentTypeOf(file: string): string {
  return CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
}

/** The explorer with the files that other sites load, and the examples. */
export function registerPages(app: FastifyInstance, context: AppContext): void {
  serveFolder(app, context, '/', packagePath('dist/web'));
  serveFolder(app, context, '/examples/', packagePath('examples'));
  // Run from source, before any build, there is no explorer.
  if (!app.hasRoute({ method: 'GET', url: '/' })) app.get('/', (_request, reply) => reply.redirect('docs'));
}

/** Each file gets a route of its own at start, so no request ever names a path on disk. */
export function serveFolder(app: FastifyInstance, context: AppContext, prefix: string, folder: string): void {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  for (const name of names.filter((file) => extname(file) in CONTENT_TYPES)) {
    const url = prefix + name.split(sep).join('/');
    serveFile(app, context, url, join(folder, name));
    if (url.endsWith('/index.html')) serveFile(app, context, url.slice(0, -'index.html'.length), join(folder, name));
  }
}

export function serveFile(app: FastifyInstance, context: AppContext, url: string, file: string): void {
  const contentType = contentTypeOf(file);
  app.get(url, async (request, reply) => {
    // A folder's page has links relative to the folder, which need the final slash.
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url) ?? [];
    if (url.endsWith('/') && !path.endsWith('/')) return reply.redirect(`${url.split('/').at(-2)}/${query}`);

    const found = await stat(file).catch(() => undefined);
    if (!found) return reply.callNotFound();
    reply.headers(PAGE_HEADERS);
    return context.sendCached(reply, {
      key: `file ${url} ${found.size} ${found.mtimeMs}`,
      make: async () => ({ contentType, body: await readFile(file) }),
    });
  });
}
