import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { memoize } from '../../core/memo.ts';

/** A smaller body fits in a few packets anyway, and compressing it would cost more than working it out. */
const SMALLEST_COMPRESSED_BYTES = 4096;
const COMPRESSIBLE = /^text\/|json|javascript|xml|font\/ttf/;

// Both run on Node's thread pool. Brotli's default quality is a hundred times slower, for a tenth fewer bytes,
// and its default window leaves megabytes in each thread.
const ENCODERS = {
  br: (body: Buffer | string) =>
    promisify(brotliCompress)(body, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: 5,
        [constants.BROTLI_PARAM_LGWIN]: 18,
        [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
      },
    }),
  gzip: (body: Buffer | string) => promisify(gzip)(body),
};
type Coding = keyof typeof ENCODERS;
type Copies = Partial<Record<Coding, Promise<Buffer>>>;

function codingFor({ headers }: FastifyRequest): Coding | undefined {
  const coding = negotiate(headers['accept-encoding']?.toLowerCase() ?? '', [...Object.keys(ENCODERS), 'identity']);
  return coding === 'br' || coding === 'gzip' ? coding : undefined;
}

/** The ETag that a body has once it is compressed for this request. A strong tag must tell the two apart. */
export function compressedTag(request: FastifyRequest, etag: string): string {
  const coding = codingFor(request);
  return coding && !etag.startsWith('W/') ? `${etag.slice(0, -1)}-${coding}"` : etag;
}

/** Compresses every large reply of text. A kept body and a file are compressed once. */
export function addCompression(app: FastifyInstance): void {
  // A cache hands out the same buffer each time, and its compressed copies go when it does.
  const copiesOfBody = memoize((_body: Buffer): Copies => ({}));
  // By route, and each file has its own.
  const copiesOfFiles = new Map<unknown, Copies & { etag: unknown }>();

  function compressFile(reply: FastifyReply, file: Readable, coding: Coding): Promise<Buffer> {
    const [route, etag] = [reply.request.routeOptions.url, reply.getHeader('etag')];
    const known = copiesOfFiles.get(route);
    const copies = known && known.etag === etag ? known : { etag };
    copiesOfFiles.set(route, copies);
    if (copies[coding]) file.destroy();
    copies[coding] ??= buffer(file).then(ENCODERS[coding], (error) => {
      copiesOfFiles.delete(route);
      throw error;
    });
    return copies[coding];
  }

  function compress(reply: FastifyReply, body: Buffer | string | Readable, coding: Coding): Promise<Buffer> {
    if (body instanceof Readable) return compressFile(reply, body, coding);
    const copies = typeof body === 'string' ? {} : copiesOfBody(body);
    copies[coding] ??= ENCODERS[coding](body);
    return copies[coding];
  }

  app.addHook<Buffer | string | Readable | undefined>('onSend', (request, reply, body, done) => {
    // A 304 is sent without making the body, so whether that is large is not known.
    if (reply.statusCode === 304) varyByCoding(reply);
    const isLarge = bytesOf(reply, body) >= SMALLEST_COMPRESSED_BYTES;
    if (!body || !isLarge || !COMPRESSIBLE.test(String(reply.getHeader('content-type')))) return done();
    varyByCoding(reply);
    const coding = codingFor(request);
    // For HEAD, a file's stream is empty.
    if (!coding || (body instanceof Readable && request.method === 'HEAD')) return done();
    compress(reply, body, coding).then((compressed) => {
      const etag = reply.getHeader('etag');
      if (typeof etag === 'string') reply.header('etag', compressedTag(request, etag));
      reply.header('content-encoding', coding).removeHeader('content-length');
      done(null, compressed);
    }, done);
  });
}

/** About how many bytes a reply has: text counts one for each character. */
export function bytesOf(reply: FastifyReply, body: unknown): number {
  if (typeof body === 'string' || Buffer.isBuffer(body)) return body.length;
  return Number(reply.getHeader('content-length') ?? 0);
}

function varyByCoding(reply: FastifyReply): void {
  const others = reply.getHeader('vary');
  reply.header('vary', others ? `${others}, Accept-Encoding` : 'Accept-Encoding');
}
