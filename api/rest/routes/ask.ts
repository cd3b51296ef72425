import { askOperation } from '../../../resolvers/ask/index.ts';
import type { Route } from '../route.ts';

export const askRoutes: Route[] = [{ method: 'GET', path: '/v1/ask', tag: 'Verdicts', operation: askOperation }];
