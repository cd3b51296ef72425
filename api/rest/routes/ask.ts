import { askOperation } from '../../../ask/index.ts';
import { topic, topics } from '../../../resolvers/topics/index.ts';
import type { Route } from '../route.ts';

const tag = 'Questions';

export const askRoutes: Route[] = [
  { method: 'GET', path: '/v1/ask', tag, operation: askOperation },
  { method: 'GET', path: '/v1/topics', tag, operation: topics },
  { method: 'GET', path: '/v1/topics/:topic', tag, operation: topic },
];
