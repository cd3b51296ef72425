import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../db/package-root.ts';
import type { AppContext } from '../context.ts';
import { PAGE_HEADERS } from './headers.ts';

/** Browsers ask for these each time, so that a new build shows at once. What other sites load is kept for a while. */
const ALWAYS_CHECKED = /\.(html|css)$|^explorer/;

/** The explorer with the files that other sites load, and the examples. */
export async function registerPages(app: FastifyInstance, context: AppContext): Promise<void> {
  await serveFolder(app, context, '/', packagePath('dist/web'));
  await serveFolder(app, context, '/examples/', packagePath('examples'));
  // Run from source, before any build, there is no explorer.
  if (!app.hasRoute({ method: 'GET', url: '/' })) app.get('/', (_request, reply) => reply.redirect('docs'));
}

/** Each file gets a route of its own at start, so no request ever names a path on disk. `except` is a glob. */
export async function serveFolder(
  app: FastifyInstance,
  { settings }: AppContext,
  prefix: string,
  root: string,
  except: string[] = [],
): Promise<void> {
  if (!existsSync(root)) return;
  await app.register(async (scope) => {
    // A folder's page has links relative to the folder, which need the final slash. The plugin's own redirect is to an
    // absolute path, which is wrong under a prefix.
    scope.addHook('preHandler', async ({ url, routeOptions, headers }, reply) => {
      // It is meant for caches. `fetch` adds it beside If-None-Match, and the plugin would then never answer 304.
      delete headers['cache-control'];
      const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(url) ?? [];
      if (routeOptions.url?.endsWith('/') && !path.endsWith('/')) return reply.redirect(`${basename(path)}/${query}`);
    });
    await scope.register(fastifyStatic, {
      root,
      prefix,
      globIgnore: except,
      wildcard: false,
      decorateReply: false,
      acceptRanges: false,
      setHeaders(reply, file) {
        const lifetime = ALWAYS_CHECKED.test(basename(file)) ? 'no-cache' : `max-age=${settings.maxAgeSeconds}`;
        reply.headers(PAGE_HEADERS).header('cache-control', `public, ${lifetime}`);
        if (file.endsWith('.js')) reply.type('text/javascript; charset=utf-8');
      },
    });
  });
}
