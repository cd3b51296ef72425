// `riposte/core/plans`: the best build that a player can have, and builds side by side.

import {
  buildMessages,
  comparisonMessages,
  itemMessages,
  partyMessages,
  planMessages,
  trophyEffectMessages,
} from '../../messages/compiled/en.ts';
import { comparisonFields, planFields } from '../parameters.ts';
import { published } from '../said.ts';
import { comparison as comparisonRule } from './comparison.ts';
import { plan as planRule } from './plan.ts';

export type { Comparison, Plan, PlannedBuild } from '../replies.ts';
export type { ComparisonQuery, Goal, PlanQuery } from './types.ts';

export const plan = /* @__PURE__ */ published(planRule, planFields, [
  buildMessages,
  partyMessages,
  itemMessages,
  trophyEffectMessages,
  planMessages,
]);

export const comparison = /* @__PURE__ */ published(comparisonRule, comparisonFields, [
  buildMessages,
  partyMessages,
  planMessages,
  comparisonMessages,
]);
