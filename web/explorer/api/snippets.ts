import type { Fields } from '../form/field.ts';
import { type Call, type Input, send } from './call.ts';

/** The request that the client would make, caught before it leaves. */
function requestOf(call: Call): Promise<{ url: string; body?: string }> {
  return new Promise((resolve, reject) => {
    send(call, (url, { body }) => {
      resolve({ url, body: body as string | undefined });
      return Promise.resolve(Response.json({}));
    }).catch(reject);
  });
}

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

export async function curlOf(call: Call): Promise<string> {
  const { url, body } = await requestOf(call);
  const command = `curl ${shellQuoted(url)}`;
  return body ? `${command} \\\n  -H 'content-type: application/json' \\\n  -d ${shellQuoted(body)}` : command;
}

export function graphqlOf({ operation, input }: Call, selection: string, fields: Fields): string {
  const enums = Object.entries(fields)
    .filter(([, { kind }]) => kind === 'code')
    .map(([name, { path = name }]) => path.split('.').at(-1));

  function argumentsOf(values: Input): string {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => `${name}: ${literalOf(name, value)}`).join(', ');
  }

  function literalOf(name: string, value: unknown): string {
    if (Array.isArray(value)) return `[${value.map((item) => literalOf(name, item)).join(', ')}]`;
    if (typeof value === 'object' && value !== null) return `{${argumentsOf(value as Input)}}`;
    return typeof value === 'string' && enums.includes(name) ? value.toUpperCase() : JSON.stringify(value);
  }

  const given = argumentsOf(input);
  return `{\n  ${operation}${given && `(${given})`} {\n    ${selection}\n  }\n}`;
}

export async function wikitextOf({ operation, input }: Call): Promise<string> {
  const { url } = await requestOf({ operation, input: { ...input, format: 'wikitext' } });
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.text();
}
