import { answers, matchup, matchups } from '../../../resolvers/matchups/index.ts';
import { matchupJson } from '../../../resolvers/matchups/json.ts';
import type { Route } from '../route.ts';

const tag = 'Matchups';

export const matchupRoutes: Route[] = [
  { method: 'GET', path: '/v1/matchups', tag, operation: matchups },
  { method: 'GET', path: '/v1/matchups/:defender/:attacker', tag, operation: matchup, toJson: matchupJson },
  { method: 'GET', path: '/v1/answers', tag, operation: answers },
];
