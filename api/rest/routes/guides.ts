import type { Route } from '../route.ts';

export const guideRoutes: Route[] = [];
