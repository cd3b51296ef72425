import type { Route } from '../route.ts';
import { askRoutes } from './ask.ts';
import { damageRoutes } from './damage.ts';
import { matchupRoutes } from './matchups.ts';
import { mechanicRoutes } from './mechanics.ts';
import { tableRoutes } from './tables.ts';
import { verdictRoutes } from './verdicts.ts';

export const routes: Route[] = [
  ...askRoutes,
  ...verdictRoutes,
  ...matchupRoutes,
  ...damageRoutes,
  ...tableRoutes,
  ...mechanicRoutes,
];
