import { guide } from '../../../resolvers/guides/index.ts';
import { patterns } from '../../../resolvers/patterns/index.ts';
import type { Route } from '../route.ts';

export const guideRoutes: Route[] = [
  { method: 'GET', path: '/v1/guides/:attacker', tag: 'Matchups', operation: guide },
  { method: 'GET', path: '/v1/patterns/:enemy', tag: 'Matchups', operation: patterns },
];
