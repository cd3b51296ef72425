import type { FastifyRequest } from 'fastify';
import { DEFAULT_PAGE_SIZE, type Page } from '../../resolvers/page.ts';
import type { Settings } from '../settings.ts';

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;

/** What a link to this service begins with. It is empty, and the link relative, if the request names no usable host. */
export function originOf(request: FastifyRequest, { publicUrl }: Settings): string {
  if (publicUrl) return publicUrl;
  return HOST.test(request.host) ? `${request.protocol === 'https' ? 'https' : 'http'}://${request.host}` : '';
}

/** The address at which a route gives the answer to this input. */
export function urlOf(path: string, input: Record<string, unknown>): string {
  const rest = { ...input };
  const filled = path.replace(/:(\w+)/g, (_match, name: string) => {
    delete rest[name];
    return encodeURIComponent(String(input[name]));
  });
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rest)) query.set(name, String(value));
  return query.size > 0 ? `${filled}?${query}` : filled;
}

export function withPageLinks(output: unknown, origin: string, path: string, input: Record<string, unknown>): object {
  const { count, ...rest } = output as Page<unknown>;
  const { limit = DEFAULT_PAGE_SIZE, offset = 0 } = input as { limit?: number; offset?: number };
  const linkTo = (start: number): string => origin + urlOf(path, { ...input, limit, offset: start });
  return {
    count,
    next: offset + limit < count ? linkTo(offset + limit) : null,
    // From past the end, the way back leads to the last results.
    previous: offset > 0 ? linkTo(Math.max(0, Math.min(offset, count) - limit)) : null,
    ...rest,
  };
}
