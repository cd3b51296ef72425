import type { Route } from '../route.ts';

export const correctionRoutes: Route[] = [];
