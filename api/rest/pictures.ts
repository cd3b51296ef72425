import type { FastifyInstance, FastifyReply } from 'fastify';
import { matchupCard, type Picture, timeline } from '../../render/pictures/index.ts';
import { toPng } from '../../render/pictures/png.ts';
import { RenderQueue } from '../../render/pictures/queue.ts';
import type { AppContext, Content } from '../context.ts';
import { HttpError } from '../problems.ts';
import { answerKey, pathParametersOf, urlParameters } from './parameters.ts';

export const PICTURE_LIMITS = {
  /** Half of Node's thread pool, which also reads files. */
  pngsAtOnce: 2,
  pngsWaiting: 32,
  /** What an SVG counts as against the rate limit, besides the rows that it has to judge. */
  rowsPerDrawing: 300,
  /** A PNG counts as this many SVGs. */
  pngCostFactor: 16,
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
  const queue = new RenderQueue<Content>({ atOnce: PICTURE_LIMITS.pngsAtOnce, waiting: PICTURE_LIMITS.pngsWaiting });

  for (const { path, extension, mediaType, picture } of pictureRoutes) {
    const pathParameters = pathParametersOf(path);
    app.get(path, (request, reply) => {
      const { snapshot } = request;
      const input = picture.read(urlParameters(request, pathParameters));
      const key = answerKey(request);
      const rows = PICTURE_LIMITS.rowsPerDrawing + (picture.cost?.(snapshot, input) ?? 0);

      async function svg(): Promise<Content> {
        context.charge(reply, rows);
        return { contentType: `${mediaType}; charset=utf-8`, body: (await picture.draw(snapshot, input)).svg };
      }

      function png(): Promise<Content> {
        const job = `${snapshot.facts.version} ${key}`;
        if (!queue.has(job)) {
          if (queue.isFull()) throw tooManyWaiting(reply);
          context.charge(reply, rows * PICTURE_LIMITS.pngCostFactor);
        }
        return queue.run(job, async () => ({
          contentType: mediaType,
          body: await toPng(await picture.draw(snapshot, input)),
        }));
      }

      return context.sendCached(reply, { key, make: extension === 'png' ? png : svg });
    });
  }
}

function tooManyWaiting(reply: FastifyReply): HttpError {
  reply.header('retry-after', 1);
  return new HttpError('OVERLOADED', 'Too many PNGs are waiting to be drawn. Try again in a moment, or take the SVG.');
}
