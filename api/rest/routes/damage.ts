import { damage } from '../../../resolvers/damage/damage.ts';
import { exchange } from '../../../resolvers/damage/exchange.ts';
import type { Route } from '../route.ts';

const tag = 'Damage and exchanges';

export const damageRoutes: Route[] = [
  { method: 'GET', path: '/v1/damage', tag, operation: damage },
  { method: 'POST', path: '/v1/exchanges', tag, operation: exchange },
];
