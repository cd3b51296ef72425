// `riposte/core/patterns`: what an enemy will do, and when to hit back.

import { patternMessages } from '../../messages/compiled/en.ts';
import { patternsFields } from '../parameters.ts';
import { published } from '../said.ts';
import { patterns as patternsRule } from './patterns.ts';

export type { Patterns } from '../replies.ts';
export type { PatternsQuery } from './patterns.ts';

export const patterns = /* @__PURE__ */ published(patternsRule, patternsFields, [patternMessages]);
