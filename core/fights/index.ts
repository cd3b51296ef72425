// `riposte/core/fights`: a build against an enemy, and the talent to buy next.

import {
  buildMessages,
  damageMessages,
  dangerMessages,
  fightMessages,
  hitMessages,
  nextTalentMessages,
  partyMessages,
  sanityMessages,
  stoneMessages,
  talentEffectMessages,
  wholeMessages,
} from '../../messages/compiled/en.ts';
import { fightFields, nextTalentsFields } from '../parameters.ts';
import { published } from '../said.ts';
import { fight as fightRule } from './fight.ts';
import { nextTalents as nextTalentsRule } from './next-talents.ts';

export type { Fight, NextTalents } from '../replies.ts';
export type { FightQuery, NextTalentsQuery } from './types.ts';

export const fight = /* @__PURE__ */ published(fightRule, fightFields, [
  buildMessages,
  hitMessages,
  damageMessages,
  dangerMessages,
  partyMessages,
  fightMessages,
  wholeMessages,
  sanityMessages,
]);

export const nextTalents = /* @__PURE__ */ published(nextTalentsRule, { ...fightFields, ...nextTalentsFields }, [
  partyMessages,
  buildMessages,
  stoneMessages,
  talentEffectMessages,
  nextTalentMessages,
]);
