import type { FastifyInstance } from 'fastify';
import type { AppContext } from '../context.ts';
import { pictureRoutes } from './draw-picture.ts';
import { pathParametersOf, urlParameters } from './parameters.ts';

/** What an SVG counts as against the rate limit, besides the rows that it has to judge. */
const ROWS_PER_DRAWING = 300;
/** A PNG counts as this many SVGs. */
const PNG_COST_FACTOR = 16;

/** Every picture is drawn in the worker, so only that thread loads the fonts and the rasteriser. */
export function registerPictures(app: FastifyInstance, context: AppContext): void {
  for (const [route, { path, extension, picture }] of pictureRoutes.entries()) {
    const pathParameters = pathParametersOf(path);
    app.get(path, (request, reply) =>
      context.sendCached(reply, {
        key: request.url,
        isCostly: true,
        make() {
          const input = picture.read(urlParameters(request, pathParameters));
          const rows = ROWS_PER_DRAWING + (picture.cost?.(request.snapshot, input) ?? 0);
          const charged = extension === 'png' ? rows * PNG_COST_FACTOR : rows;
          return context
            .inWorker(reply, 'picture', { route, input }, charged)
            .then(({ contentType, body }) => ({ contentType, body: Buffer.from(body) }));
        },
      }),
    );
  }
}
