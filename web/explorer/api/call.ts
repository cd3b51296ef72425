import { type Client, type ClientOptions, createClient } from '../../../client/index.ts';
import { ROUTES } from '../../../client/routes.ts';

export type Operation = keyof Client;
export type Output<Name extends Operation> = Awaited<ReturnType<Client[Name]>>;
export type Input = Record<string, unknown>;

/** One request. Its input comes from a URL, so it is the server that checks it. */
export interface Call<Name extends Operation = Operation> {
  operation: Name;
  input: Input;
}

/** The `limit` that gets a table whole. */
export const EVERY_ROW = 1000;

const TIMEOUT_MS = 15_000;

/** The API is beside the page, also behind a proxy that adds a path. */
export const baseUrl = new URL('.', location.href);

/** A name that the call's path needs and lacks. No request can be made without it, so the server can't say so. */
export function missingFromPath({ operation, input }: Call): string | undefined {
  return ROUTES[operation][1].match(/(?<=\{)\w+/g)?.find((name) => /^\.{0,2}$/.test(`${input[name] ?? ''}`));
}

export async function send<Name extends Operation>(
  { operation, input }: Call<Name>,
  fetch: ClientOptions['fetch'],
): Promise<Output<Name>> {
  const method = createClient({ baseUrl, fetch })[operation] as (input: Input, options: object) => Promise<unknown>;
  return (await method(input, { signal: AbortSignal.timeout(TIMEOUT_MS) })) as Output<Name>;
}
