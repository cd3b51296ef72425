import { LRUCache } from 'lru-cache';
import { memoize } from '../../core/memo.ts';
import { BUILD } from '../../db/package-root.ts';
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

  return {
    bytesHeld: (snapshot) => bodiesOf(snapshot).calculatedSize,
    async send(reply, { key, origin = '', isCostly = false, make }) {
      const { snapshot, headers } = reply.request;
      // Only a success is given a tag, and the tag names the question. So a match needs no work to rule out an error.
      const etag = `"${snapshot.facts.version}-${BUILD}-${hash(key)}"`;
      const held = headers['if-none-match'];
      let content: Content | undefined;
      if (!held?.includes(etag)) {
        const bodies = bodiesOf(snapshot);
        const slot = origin ? `${origin} ${key}` : key;
        content = bodies.get(slot);
        if (!content) {
          content = await make();
          if (isCostly || content.body.length >= SMALLEST_KEPT_BYTES) content = keep(bodies, slot, content);
        }
      }

      reply.header('etag', etag).header('cache-control', cacheControl);
      if (!content || held === '*') return void reply.code(304);
      reply.header('content-type', content.contentType);
      return content.body;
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
