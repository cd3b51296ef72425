import type { FastifyReply } from 'fastify';
import { isObject } from '../../core/json.ts';
import { isPaged, MAX_PAGE_SIZE } from '../../resolvers/page.ts';
import type { Content } from '../content.ts';
import type { AppContext } from '../context.ts';
import { originOf } from '../http/forwarded.ts';
import { LIMITS } from '../limits.ts';
import { splitCompact } from './compact.ts';
import { readerOf, takesFormat } from './formats.ts';
import { pathParametersOf, refuseParameters, urlParameters } from './parameters.ts';
import type { Route } from './route.ts';
import { contentOf, type RouteTask } from './route-content.ts';
import { routes } from './routes/index.ts';

export type RouteHandler = (reply: FastifyReply) => unknown;

/** Laying a table out and writing it, beside working it out. */
const ROWS_PER_FILE = 1000;

/** Serves one operation. Fastify is given no schema: the operation's own reader is the only validation. */
export function handlerFor(route: Route, context: AppContext): RouteHandler {
  const { method, path, operation } = route;
  const index = routes.indexOf(route);
  const read = readerOf(route);
  const isTable = takesFormat(route);
  const paged = isPaged(operation);
  const pathParameters = pathParametersOf(path);

  function answer(
    reply: FastifyReply,
    asked: RouteTask['asked'],
    isCompact: boolean,
    origin: string,
  ): Content | Promise<Content> {
    const { snapshot, headers } = reply.request;
    // A file holds the whole list, and is charged for it.
    const priced = paged && asked.format ? { limit: MAX_PAGE_SIZE, ...asked } : asked;
    const rows = (operation.cost?.(snapshot, priced) ?? 0) + (asked.format ? ROWS_PER_FILE : 0);
    const task = { route: index, asked, isCompact, origin };
    const isLargeUpload = Number(headers['content-length']) > LIMITS.largeUploadBytes;
    if (rows > LIMITS.rowsOnEventLoop || isLargeUpload || operation.isSlow?.(snapshot, priced)) {
      return context.inWorker(reply, 'route', task, rows);
    }
    context.charge(reply, rows);
    return contentOf(snapshot, task);
  }

  function get(reply: FastifyReply): unknown {
    const { request } = reply;
    const origin = paged ? originOf(request, context.settings) : '';
    return context.sendCached(reply, {
      key: request.url,
      origin,
      isCostly: isTable,
      make() {
        const [isCompact, fields] = splitCompact(urlParameters(request, pathParameters));
        return answer(reply, read(fields), isCompact, origin);
      },
    });
  }

  async function posted(reply: FastifyReply): Promise<Content['body']> {
    const { request } = reply;
    const [isCompactUrl, others] = splitCompact(urlParameters(request));
    refuseParameters(others, 'This route takes its parameters in the JSON body.');
    const [isCompactBody, fields] = isObject(request.body) ? splitCompact(request.body) : [false, request.body];
    const { contentType, body } = await answer(reply, read(fields), isCompactUrl || isCompactBody, '');
    reply.header('content-type', contentType);
    return body;
  }

  return method === 'GET' ? get : posted;
}
