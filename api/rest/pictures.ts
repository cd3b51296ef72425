import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Drawing, matchupCard, type Picture, timeline } from '../../resolvers/pictures/index.ts';
import type { AppContext, Content } from '../context.ts';
import { HttpError } from '../problems.ts';
import { pathParametersOf, urlParameters } from './parameters.ts';

export const PICTURE_LIMITS = {
  /** Half of Node's thread pool, which also reads files. */
  pngsAtOnce: 2,
  pngsWaiting: 32,
  /** What pictures count as against the rate limit, in rows. */
  rowsPerDrawing: 300,
  pixelsPerRow: 200,
} as const;

export interface PictureRoute {
  path: string;
  extension: 'svg' | 'png';
  mediaType: string;
  picture: Picture;
}

/** The router tries a parameter with a suffix first, so these win over the JSON route of a matchup. */
export const pictureRoutes: PictureRoute[] = [
  { path: '/v1/timelines/:fighter/:move', picture: timeline },
  { path: '/v1/matchups/:defender/:attacker', picture: matchupCard },
].flatMap(({ path, picture }) => [
  { path: `${path}.svg`, extension: 'svg', mediaType: 'image/svg+xml', picture },
  { path: `${path}.png`, extension: 'png', mediaType: 'image/png', picture },
]);

export function registerPictures(app: FastifyInstance, context: AppContext): void {
  const queue = new RenderQueue();
  /** A page with many readers asks for the same picture many times at once. */
  const underWay = new Map<string, Promise<Content>>();

  async function rasterise(reply: FastifyReply, key: string, drawing: Drawing): Promise<Content> {
    const { pixelsOf, toPng } = await import('../../resolvers/pictures/png.ts');
    const known = underWay.get(key);
    if (known) return known;
    if (queue.isFull()) {
      reply.header('retry-after', 1);
      throw new HttpError(
        'OVERLOADED',
        'Too many PNGs are waiting to be drawn. Try again in a moment, or take the SVG.',
      );
    }
    context.charge(reply, pixelsOf(drawing) / PICTURE_LIMITS.pixelsPerRow);
    const made = queue.run(async () => ({ contentType: 'image/png', body: await toPng(drawing) }));
    underWay.set(key, made);
    return made.finally(() => underWay.delete(key));
  }

  for (const { path, extension, mediaType, picture } of pictureRoutes) {
    const pathParameters = pathParametersOf(path);
    app.get(path, (request, reply) => {
      const { snapshot } = request;
      const input = picture.read(urlParameters(request, pathParameters));
      const key = `${path} ${JSON.stringify(input)}`;
      return context.sendCached(reply, {
        key,
        async make() {
          context.charge(reply, PICTURE_LIMITS.rowsPerDrawing + (picture.cost?.(snapshot, input) ?? 0));
          const drawing = await picture.draw(snapshot, input);
          if (extension === 'png') return rasterise(reply, snapshot.facts.version + key, drawing);
          return { contentType: `${mediaType}; charset=utf-8`, body: drawing.svg };
        },
      });
    });
  }
}

class RenderQueue {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  isFull(): boolean {
    return this.waiting.length >= PICTURE_LIMITS.pngsWaiting;
  }

  async run<Result>(render: () => Promise<Result>): Promise<Result> {
    if (this.running < PICTURE_LIMITS.pngsAtOnce) this.running += 1;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await render();
    } finally {
      // The place is handed on, so that no newcomer can take it first.
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }
}
