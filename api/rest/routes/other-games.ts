import type { Operation } from '../../../resolvers/operation.ts';
import * as mirror from '../../../resolvers/other-games/mirror/operations.ts';
import * as punish from '../../../resolvers/other-games/punish-counter/operations.ts';
import * as special from '../../../resolvers/other-games/special/operations.ts';
import type { Route } from '../route.ts';

function routesOf(mechanic: string, tag: string, routes: [Route['method'], string, Operation][]): Route[] {
  return routes.map(([method, path, operation]) => ({
    method,
    path: `/v1/mechanics/${mechanic}${path}`,
    tag,
    operation,
  }));
}

export const mechanicRoutes: Route[] = [
  ...routesOf('punish-counter', 'Punish counters', [
    ['POST', '', punish.punishCounter],
    ['POST', '/clash', punish.punishCounterClash],
    ['POST', '/simulation', punish.punishCounterSimulation],
    ['POST', '/statistics', punish.punishCounterStatistics],
    ['POST', '/confirms', punish.punishCounterConfirms],
    ['POST', '/ai-choice', punish.punishCounterAiChoice],
    ['GET', '/tuning', punish.punishCounterTuning],
  ]),
  ...routesOf('mirror', 'Mirror reflection', [
    ['GET', '', mirror.stockMirror],
    ['POST', '', mirror.mirror],
    ['POST', '/escape-budget', mirror.mirrorEscapeBudget],
    ['POST', '/design-check', mirror.mirrorDesignCheck],
    ['GET', '/tuning', mirror.mirrorTuning],
  ]),
  ...routesOf('special', 'Special attacks', [
    ['POST', '', special.special],
    ['GET', '/tuning', special.specialTuning],
  ]),
];
