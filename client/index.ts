import { ROUTES } from './routes.ts';
import type { CallOptions, Client, Problem } from './types.js';

export { apolloCacheOptions } from './apollo.ts';
export type * from './types.js';

export interface ClientOptions {
  /** Where the service is, such as `http://localhost:4000`. In a page that it serves, `location.origin`. */
  baseUrl: string | URL;
  /** Stands in for the global `fetch`: to add headers, say, or to retry. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** The service refused a request. A failure of the network is `fetch`'s own error instead. */
export class RiposteError extends Error {
  override readonly name = 'RiposteError';
  readonly status: number;
  /** Such as `UNKNOWN_FIGHTER`. It is `UNEXPECTED_REPLY` if something else answered, such as a proxy. */
  readonly code: string;
  /** Values that would work, best first. */
  readonly suggestions: string[];
  /** How long to wait, after a 429 or a 503. */
  readonly retryAfterSeconds: number | null;
  readonly problem: Problem;

  constructor(problem: Problem, retryAfterSeconds: number | null = null) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.suggestions = problem.suggestions ?? [];
    this.retryAfterSeconds = retryAfterSeconds;
    this.problem = problem;
  }
}

type Input = Record<string, unknown>;

/** One method for each operation of the REST API, named by its OpenAPI `operationId`. */
export function createClient({ baseUrl, fetch: send = (url, init) => fetch(url, init) }: ClientOptions): Client {
  const base = String(baseUrl).replace(/\/+$/, '');
  const methods = Object.entries(ROUTES).map(([name, [method, path]]) => [
    name,
    async (input: Input = {}, { signal }: CallOptions = {}): Promise<unknown> => {
      const headers = { 'content-type': 'application/json' };
      const response = await (method === 'GET'
        ? send(base + addressOf(path, input), { signal })
        : send(base + path, { method, headers, body: JSON.stringify(input), signal }));
      return readReply(response);
    },
  ]);
  return Object.fromEntries(methods) as Client;
}

function addressOf(path: string, input: Input): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(input)) {
    if (value === undefined || value === null) continue;
    // A URL cannot hold an empty list. Listed talents add to the starting ones, so that is what an empty list means.
    query.set(name, name === 'talents' && Array.isArray(value) && value.length === 0 ? 'starting' : String(value));
  }
  const filled = path.replace(/\{(\w+)\}/g, (_placeholder, name: string) => {
    const value = query.get(name) ?? '';
    // A URL drops such a segment, and another route would answer.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`${name} must be a name or a number, not "${value}".`);
    query.delete(name);
    return encodeURIComponent(value);
  });
  return String(query) ? `${filled}?${query}` : filled;
}

async function readReply(response: Response): Promise<unknown> {
  const { ok, status, statusText: title, headers } = response;
  const type = headers.get('content-type') ?? '';
  const text = await response.text();
  if (ok && type.startsWith('application/json')) return JSON.parse(text);
  const detail = `The reply is not one of Riposte's: HTTP ${status}, ${type || 'no content type'}.`;
  const problem: Problem = type.startsWith('application/problem+json')
    ? JSON.parse(text)
    : { type: 'about:blank', title, status, code: 'UNEXPECTED_REPLY', detail };
  throw new RiposteError(problem, Number(headers.get('retry-after')) || null);
}
