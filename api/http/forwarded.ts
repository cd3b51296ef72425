import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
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

/** `ips` goes past the peer's own address only if that is a trusted proxy. */
function isFromTrustedProxy(request: FastifyRequest): boolean {
  return (request.ips?.length ?? 0) > 1;
}

/** Whether the client is known to be in one of the networks. What an untrusted proxy passes on could be anyone's. */
export function isFrom(request: FastifyRequest, networks: string[]): boolean {
  const isPassedOn = Object.keys(request.headers).some((name) =>
    /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name),
  );
  if ((isPassedOn && !isFromTrustedProxy(request)) || !ipaddr.isValid(request.ip)) return false;
  const client = ipaddr.process(request.ip);
  return networks.some((network) => {
    const [address = '', bits] = network.split('/');
    const start = ipaddr.parse(address);
    return start.kind() === client.kind() && client.match(start, bits ? Number(bits) : start.toByteArray().length * 8);
  });
}

/** The path under which a trusted proxy serves us, with no final slash. */
export function prefixOf(request: FastifyRequest): string {
  const prefix = request.headers['x-forwarded-prefix'];
  const isBelieved = typeof prefix === 'string' && PREFIX.test(prefix) && isFromTrustedProxy(request);
  return isBelieved ? prefix.replace(/\/$/, '') : '';
}

/** What a link to this service begins with. It has no host, and the link is relative, if the request names none. */
export function originOf(request: FastifyRequest, { publicUrl }: Settings): string {
  if (publicUrl) return publicUrl;
  const host = HOST.test(request.host) ? `${request.protocol === 'https' ? 'https' : 'http'}://${request.host}` : '';
  return host + prefixOf(request);
}
