import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { memoize } from '../../core/memo.ts';
import { RELEASE } from '../../db/package-root.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { AppContext, Content } from '../context.ts';
import type { Settings } from '../settings.ts';

/** A smaller body is cheap to make again, and would only push the large ones out. */
const SMALLEST_KEPT_BYTES = 6000;

/** The bodies made from one snapshot. They go when it does. */
type Bodies = LRUCache<string, Content>;

export interface CachedReplies {
  send: AppContext['sendCached'];
  bytesHeld(snapshot: Snapshot): number;
}

export function cachedReplies(settings: Settings): CachedReplies {
  const cacheControl = `public, max-age=${settings.maxAgeSeconds}`;
  const bodiesOf = memoize<Snapshot, Bodies>(
    () =>
      new LRUCache({
        maxSize: settings.cacheMegabytes * 2 ** 20,
        // A small buffer is a slice of a shared block, and may keep all of it alive.
        sizeCalculation: ({ body }, key) => Math.max(body.length, Buffer.poolSize) + key.length,
      }),
  );

  function finish(reply: FastifyReply, etag: string, content?: Content): FastifyReply {
    reply.header('etag', etag).header('cache-control', cacheControl);
    if (!content || reply.request.headers['if-none-match'] === '*') return reply.code(304).send();
    return reply.header('content-type', content.contentType).send(content.body);
  }

  return {
    bytesHeld: (snapshot) => bodiesOf(snapshot).calculatedSize,
    send(reply, { key, origin = '', isCostly = false, make }) {
      const { snapshot, headers } = reply.request;
      // Only a success is given a tag, and the tag names the question. So a match needs no work to rule out an error.
      const etag = `"${snapshot.facts.version}-${RELEASE}-${hash(key)}"`;
      if (headers['if-none-match']?.includes(etag)) return void finish(reply, etag);

      const bodies = bodiesOf(snapshot);
      const slot = origin + key;
      const kept = bodies.get(slot);
      if (kept) return void finish(reply, etag, kept);

      const made = make();
      const deliver = (content: Content): FastifyReply =>
        finish(
          reply,
          etag,
          isCostly || content.body.length >= SMALLEST_KEPT_BYTES ? keep(bodies, slot, content) : content,
        );
      return made instanceof Promise ? made.then(deliver) : void deliver(made);
    },
  };
}

function keep(bodies: Bodies, key: string, { contentType, body }: Content): Content {
  const encoded = { contentType, body: typeof body === 'string' ? Buffer.from(body) : body };
  bodies.set(key, encoded);
  return encoded;
}

/** FNV-1a. It runs on every request, and guards against mistakes only: a forged tag misleads nobody but its sender. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 2).toString(36);
}
