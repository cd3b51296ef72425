import type { Route } from '../route.ts';

export const tableRoutes: Route[] = [];
