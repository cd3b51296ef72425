import type { Route } from '../route.ts';

export const verdictRoutes: Route[] = [];
