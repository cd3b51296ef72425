// `riposte/core/damage`: the damage of a move, step by step.

import { buildMessages, damageMessages, dangerMessages, hitMessages } from '../../messages/compiled/en.ts';
import { damageFields } from '../parameters.ts';
import { published } from '../said.ts';
import { damage as damageRule } from './damage.ts';

export type { Damage } from '../replies.ts';
export type { DamageQuery } from './types.ts';

export const damage = /* @__PURE__ */ published(damageRule, damageFields, [
  buildMessages,
  hitMessages,
  dangerMessages,
  damageMessages,
]);
