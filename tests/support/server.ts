import { buildApp } from '../../api/app.ts';
import { readSettings } from '../../api/settings.ts';
import { builtInSnapshot } from './snapshots.ts';

/**
 * The real app on a real socket.
 * - `snapshot`: the built-in facts by default; `swap` replaces it.
 * - `settings`: by the names in `SETTINGS`. The rate limit is off unless given.
 * - `extend(app, context)`: adds routes.
 */
export async function startServer({ snapshot = builtInSnapshot(), settings = {}, extend = undefined } = {}) {
  let current = await snapshot;
  const logs = [];
  const app = await buildApp({
    snapshot: () => current,
    settings: readSettings({}, { rateLimit: 0, ...settings }),
    log: { write: (line) => logs.push(JSON.parse(line)) },
    extend,
  });
  const url = await app.listen({ port: 0, host: '127.0.0.1' });

  /** Gives `{ status, headers, text, body }`, where `body` is the parsed JSON if the reply is JSON. */
  const request = async (path, init = {}) => readReply(await fetch(url + path, { redirect: 'manual', ...init }));

  return {
    app,
    url,
    logs,
    request,
    get: (path, headers = {}) => request(path, { headers }),
    post: (path, body, headers = {}) =>
      request(path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
    swap(next) {
      current = next;
    },
    close: () => app.close(),
  };
}

export async function readReply(response) {
  const text = await response.text();
  const isJson = text !== '' && /json/.test(response.headers.get('content-type') ?? '');
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
}
