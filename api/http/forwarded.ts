import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings.ts';

// What a proxy says about a request. Fastify reads it, and only from the trusted ones.

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;
const PREFIX = /^(\/[\w~%-][\w.~%-]{0,99}){1,8}\/?$/;
const WITH_PORT = /((?:\d{1,3}\.){3}\d{1,3}):\d+|\[([\da-f:.]{2,45})\](?::\d+)?/gi;

/** Some proxies write `address:port`. Left so, each port would be a client of its own, and no such hop be trusted. */
export function dropForwardedPorts({ headers }: FastifyRequest): void {
  const hops = headers['x-forwarded-for'];
  if (typeof hops === 'string') headers['x-forwarded-for'] = hops.replace(WITH_PORT, '$1$2');
}

/** The path under which a trusted proxy serves us, with no final slash. */
export function prefixOf(request: FastifyRequest): string {
  const prefix = request.headers['x-forwarded-prefix'];
  // `ips` goes past the peer's own address only if that is a trusted proxy.
  const isBelieved = typeof prefix === 'string' && PREFIX.test(prefix) && (request.ips?.length ?? 0) > 1;
  return isBelieved ? prefix.replace(/\/$/, '') : '';
}

/** What a link to this service begins with. It has no host, and the link is relative, if the request names none. */
export function originOf(request: FastifyRequest, { publicUrl }: Settings): string {
  if (publicUrl) return publicUrl;
  const host = HOST.test(request.host) ? `${request.protocol === 'https' ? 'https' : 'http'}://${request.host}` : '';
  return host + prefixOf(request);
}
