import type { Route } from '../route.ts';

export const mechanicRoutes: Route[] = [];
