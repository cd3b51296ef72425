import type { Route } from '../route.ts';
import { askRoutes } from './ask.ts';
import { correctionRoutes } from './corrections.ts';
import { damageRoutes } from './damage.ts';
import { fightRoutes } from './fights.ts';
import { guideRoutes } from './guides.ts';
import { matchupRoutes } from './matchups.ts';
import { mechanicRoutes } from './other-games.ts';
import { tableRoutes } from './tables.ts';
import { verdictRoutes } from './verdicts.ts';

export const routes: Route[] = [
  ...askRoutes,
  ...guideRoutes,
  ...verdictRoutes,
  ...matchupRoutes,
  ...fightRoutes,
  ...damageRoutes,
  ...tableRoutes,
  ...correctionRoutes,
  ...mechanicRoutes,
];
