import type { Route } from '../route.ts';

export const fightRoutes: Route[] = [];
