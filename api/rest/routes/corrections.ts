import { correctionsOperation } from '../../../resolvers/corrections/index.ts';
import type { Route } from '../route.ts';

/** The template and the check deal in files, and are in api/corrections/. */
export const correctionRoutes: Route[] = [
  { method: 'GET', path: '/v1/corrections', tag: 'Corrections', operation: correctionsOperation },
];
