import { type Client, type ClientOptions, createClient } from '../../../client/index.ts';
import type { Params } from '../place.ts';

export type Operation = keyof Client;
export type Output<Name extends Operation> = Awaited<ReturnType<Client[Name]>>;
export type Input = Record<string, unknown>;

/** One request. Its input comes from a URL, so it is the server that checks it. */
export interface Call<Name extends Operation = Operation> {
  operation: Name;
  input: Input;
}

const TIMEOUT_MS = 15_000;

/** The API is beside the page, also behind a proxy that adds a path. */
const baseUrl = new URL('.', location.href);

export function send<Name extends Operation>(
  { operation, input }: Call<Name>,
  fetch?: ClientOptions['fetch'],
): Promise<Output<Name>> {
  const method = createClient({ baseUrl, fetch })[operation] as (input: Input, options: object) => Promise<unknown>;
  return method(input, { signal: AbortSignal.timeout(TIMEOUT_MS) }) as Promise<Output<Name>>;
}

/** A URL's text as the JSON value that it spells. */
export function typed(text: string | undefined): string | number | boolean | undefined {
  if (text === 'true' || text === 'false') return text === 'true';
  return text && /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : text || undefined;
}

const LISTS = ['talents', 'ruledOut'];

/** The API's way to name a field within another: `attackerState.huge`, or `strike[0].power`. */
const NESTED = /^(\w+)(?:\[(\d)\])?\.(\w+)$/;

/** The page's parameters as an operation's input. */
export function inputOf({ view: _view, q: _q, ...params }: Params): Input {
  const input = new Map<string, unknown>();
  for (const [path, text] of Object.entries(params)) {
    if (!text) continue;
    const [, outer, index, name = path] = NESTED.exec(path) ?? [];
    const value = LISTS.includes(name) ? text.split(',') : typed(text);
    if (outer) input.set(outer, withField(input.get(outer), index, { [name]: value }));
    else input.set(name, value);
  }
  return Object.fromEntries(input);
}

function withField(holder: unknown, index: string | undefined, field: Input): Input | Input[] {
  if (index === undefined) return { ...(holder as Input), ...field };
  const items: Input[] = Array.isArray(holder) ? holder : [];
  const length = Math.max(items.length, Number(index) + 1);
  return Array.from({ length }, (_, at) => ({ ...items[at], ...(at === Number(index) && field) }));
}
