import type { Route } from '../route.ts';

export const askRoutes: Route[] = [];
