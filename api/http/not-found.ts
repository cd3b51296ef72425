import { distance } from 'fastest-levenshtein';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { HttpError, sendProblem } from '../problems.ts';

const METHODS = ['GET', 'HEAD', 'POST'] as const;

/** Tells a wrong method (405) from a wrong path (404, with the nearest route). Call it before any route is added. */
export function registerNotFound(app: FastifyInstance): void {
  const paths = new Set<string>();
  app.addHook('onRoute', ({ url }) => void paths.add(url));

  function refusal(reply: FastifyReply): HttpError {
    const { method, url } = reply.request;
    const path = url.split('?', 1)[0] as string;
    const shown = path.length > 100 ? `${path.slice(0, 100)}…` : path;
    const allowed = METHODS.filter((other) => app.findRoute({ method: other, url: path }));
    if (allowed.length > 0 && !allowed.some((other) => other === method)) {
      reply.header('allow', [...allowed, 'OPTIONS'].join(', '));
      return new HttpError('METHOD_NOT_ALLOWED', `${shown} takes ${allowed.join(' or ')}, not ${method}.`);
    }
    const suggestions = nearPaths(shown, paths);
    const advice = suggestions[0] ? `Did you mean ${suggestions[0]}?` : 'The routes are listed at /docs.';
    return new HttpError('NOT_FOUND', `There is no route ${shown}. ${advice}`, { suggestions });
  }

  app.setNotFoundHandler((_request, reply) => sendProblem(reply, refusal(reply)));
}

/** The routes within three letters of the path, with its own words in place of their parameters. */
function nearPaths(path: string, known: Iterable<string>): string[] {
  const asked = path.replace(/\/$/, '');
  const words = asked.split('/');
  const filled = (route: string): string =>
    route
      .split('/')
      .map((part, index) => (part.startsWith(':') ? (words[index] ?? part) : part))
      .join('/');
  return [...new Set([...known].filter((route) => route.length > 1).map(filled))]
    .map((route) => ({ route, distance: distance(asked.toLowerCase(), route.toLowerCase()) }))
    .filter((near) => near.distance <= 3 && near.route !== asked)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, 3)
    .map((near) => near.route);
}
