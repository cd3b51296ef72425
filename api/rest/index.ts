import type { FastifyInstance } from 'fastify';
import { InputError } from '../../core/errors.ts';
import { enumKey } from '../../resolvers/values.ts';
import type { Content } from '../content.ts';
import type { AppContext } from '../context.ts';
import { splitCompact } from './compact.ts';
import { refuseParameters, urlParameters } from './parameters.ts';
import { jsonContent } from './route-content.ts';
import { routes } from './routes/index.ts';
import { handlerFor, type RouteHandler } from './serve-route.ts';

const VERDICTS = '/v1/verdicts/';

export function registerRest(app: FastifyInstance, context: AppContext): void {
  const mechanics = new Map<string, RouteHandler>();
  for (const route of routes) {
    const handle = handlerFor(route, context);
    app.route({ method: route.method, url: route.path, handler: (_request, reply) => handle(reply) });
    if (route.method === 'GET' && route.path.startsWith(VERDICTS))
      mechanics.set(route.path.slice(VERDICTS.length), handle);
  }
  registerOtherSpellings(app, mechanics);

  app.get('/v1/dataset/snapshot', (request, reply) => {
    const [isCompact, others] = splitCompact(urlParameters(request));
    refuseParameters(others, 'This route takes only compact.');
    // A promise, so that those who ask together share it even if it is too large to keep.
    const make = async (): Promise<Content> => jsonContent(request.snapshot.facts, isCompact);
    return context.sendCached(reply, { key: `snapshot ${isCompact}`, make });
  });
}

/** A mechanic is an enum value, so `COUNTER` and `beatBack` name one too. */
function registerOtherSpellings(app: FastifyInstance, mechanics: Map<string, RouteHandler>): void {
  const names = [...mechanics.keys()];
  const byKey = new Map([...mechanics].map(([name, handle]) => [enumKey(name), handle]));
  app.get<{ Params: { mechanic: string } }>(`${VERDICTS}:mechanic`, ({ params: { mechanic } }, reply) => {
    const handle = byKey.get(enumKey(mechanic));
    if (handle) return handle(reply);
    const message = `Unknown mechanic ${JSON.stringify(mechanic.slice(0, 40))}. There are ${names.join(', ')}.`;
    throw new InputError('UNKNOWN_MECHANIC', message, { parameter: 'mechanic', suggestions: names });
  });
}
