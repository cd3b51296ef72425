// `riposte/core/guides`: how to fight an enemy.

import {
  buildMessages,
  dangerMessages,
  guideMessages,
  hitMessages,
  itemMessages,
  partyMessages,
  patternMessages,
  termMessages,
  timingMessages,
  verdictMessages,
} from '../../messages/compiled/en.ts';
import { guideFields } from '../parameters.ts';
import { published } from '../said.ts';
import { guide as guideRule } from './guide.ts';

export type { Guide } from '../replies.ts';
export type { GuideQuery } from './query.ts';

export const guide = /* @__PURE__ */ published(guideRule, guideFields, [
  buildMessages,
  dangerMessages,
  guideMessages,
  hitMessages,
  itemMessages,
  partyMessages,
  patternMessages,
  termMessages,
  timingMessages,
  verdictMessages,
]);
