import { build, fight, nextTalents } from '../../../resolvers/fights/index.ts';
import { comparison, plan } from '../../../resolvers/plans/index.ts';
import type { Route } from '../route.ts';

const tag = 'Builds and fights';

export const fightRoutes: Route[] = [
  { method: 'GET', path: '/v1/builds/:hero', tag, operation: build },
  { method: 'GET', path: '/v1/fights/:hero/:enemy', tag, operation: fight },
  { method: 'GET', path: '/v1/heroes/:hero/next-talents', tag, operation: nextTalents },
  { method: 'GET', path: '/v1/plans/:hero', tag, operation: plan },
  { method: 'POST', path: '/v1/comparisons', tag, operation: comparison },
];
