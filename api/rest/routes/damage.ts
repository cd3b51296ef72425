import type { Route } from '../route.ts';

export const damageRoutes: Route[] = [];
