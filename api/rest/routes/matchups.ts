import type { Route } from '../route.ts';

export const matchupRoutes: Route[] = [];
