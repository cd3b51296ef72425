import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { memoize } from '../../core/memo.ts';
import { BUILD } from '../../db/package-root.ts';
import { revisionOf, type Snapshot } from '../../db/snapshot.ts';
import type { Content } from '../content.ts';
import type { AppContext, CacheableAnswer } from '../context.ts';
import { HttpError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { compressedTag } from './compression.ts';

/** A smaller body is cheap to make again, and would only push the large ones out. */
const SMALLEST_KEPT_BYTES = 6000;

/** The bodies made from one snapshot. They go when it does. */
class Bodies {
  readonly kept: LRUCache<string, Content>;
  readonly #underWay = new Map<string, Promise<Content>>();

  constructor(megabytes: number) {
    this.kept = new LRUCache({
      maxSize: megabytes * 2 ** 20,
      // A small buffer is a slice of a shared block, and may keep all of it alive.
      sizeCalculation: ({ body }, key) => Math.max(body.length, Buffer.poolSize) + key.length,
    });
  }

  /** Those who ask for an answer while it is being made share that one build. */
  obtain({ key, origin, isCostly = false, make }: CacheableAnswer): Content | Promise<Content> {
    const slot = origin ? `${origin} ${key}` : key;
    const known = this.kept.get(slot) ?? this.#underWay.get(slot);
    if (known) return known;
    const made = make();
    if (!(made instanceof Promise)) return this.#keep(slot, made, isCostly);
    const shared = made
      .then((content) => this.#keep(slot, content, isCostly))
      .finally(() => this.#underWay.delete(slot));
    this.#underWay.set(slot, shared);
    return shared;
  }

  #keep(slot: string, content: Content, isCostly: boolean): Content {
    const { body, failedWith } = content;
    if (failedWith || (!isCostly && body.length < SMALLEST_KEPT_BYTES)) return content;
    const encoded = { ...content, body: typeof body === 'string' ? Buffer.from(body) : body };
    this.kept.set(slot, encoded);
    return encoded;
  }
}

export interface CachedReplies {
  send: AppContext['sendCached'];
  bytesHeld(snapshot: Snapshot): number;
}

/** Call it before any route is added. */
export function cachedReplies(app: FastifyInstance, settings: Settings): CachedReplies {
  const cacheControl = `public, max-age=${settings.maxAgeSeconds}`;
  const bodiesOf = memoize((_snapshot: Snapshot) => new Bodies(settings.cacheMegabytes));
  dropLengthOfUnmodifiedHeads(app);

  return {
    bytesHeld: (snapshot) => bodiesOf(snapshot).kept.calculatedSize,
    async send(reply, answer) {
      const { request } = reply;
      const { snapshot, headers } = request;
      // Only a success is given a tag, and the tag names the question. So a match needs no work to rule out an error.
      const etag = `"${revisionOf(snapshot)}-${BUILD}-${hash(answer.key)}"`;
      const held = tagAmong(headers['if-none-match'], request, etag);
      const content = held ? undefined : await bodiesOf(snapshot).obtain(answer);
      if (content?.failedWith) {
        reply.code(content.failedWith).header('cache-control', 'no-store').header('content-type', content.contentType);
        return content.body;
      }

      checkIfMatch(request, etag);
      reply.header('etag', held ?? etag).header('cache-control', cacheControl);
      if (!content || headers['if-none-match'] === '*') return void reply.code(304);
      reply.header('content-type', content.contentType);
      return content.body;
    },
  };
}

/** Which of the answer's tags a header lists: that of the plain body, or of the one compressed for this client. */
function tagAmong(listed: string | undefined, request: FastifyRequest, etag: string): string | undefined {
  return listed ? [compressedTag(request, etag), etag].find((tag) => listed.includes(tag)) : undefined;
}

function checkIfMatch(request: FastifyRequest, etag: string): void {
  const wanted = request.headers['if-match'];
  if (wanted === undefined || wanted === '*' || tagAmong(wanted.replace(/W\/"[^"]*"/g, ''), request, etag)) return;
  throw new HttpError('PRECONDITION_FAILED', 'The answer no longer has the ETag in If-Match.');
}

/** Fastify gives a HEAD with no body `Content-Length: 0`. On a 304, a cache would take that for the answer's length. */
function dropLengthOfUnmodifiedHeads(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (route.method !== 'HEAD') return;
    route.onSend = [
      ...[route.onSend ?? []].flat(),
      (_request, reply, _body, done) => {
        if (reply.statusCode === 304) reply.removeHeader('content-length');
        done();
      },
    ];
  });
}

/** FNV-1a. It runs on every request, and guards against mistakes only: a forged tag misleads nobody but its sender. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 2).toString(36);
}
