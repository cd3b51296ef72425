import { MECHANICS } from '../../../core/mechanics.ts';
import { mechanicSlug, verdictOperationFor, verdicts, windows } from '../../../resolvers/verdicts/index.ts';
import type { Route } from '../route.ts';

const tag = 'Verdicts';

export const verdictRoutes: Route[] = [
  ...MECHANICS.map(
    (mechanic): Route => ({
      method: 'GET',
      path: `/v1/verdicts/${mechanicSlug(mechanic)}`,
      tag,
      operation: verdictOperationFor[mechanic],
    }),
  ),
  { method: 'POST', path: '/v1/verdicts', tag, operation: verdicts },
  { method: 'GET', path: '/v1/windows', tag, operation: windows },
];
