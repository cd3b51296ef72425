// `riposte/core/builds`: a hero's level and stats, from attributes, talents, trophies and statuses.

import { buildMessages } from '../../messages/compiled/en.ts';
import { fightFields } from '../parameters.ts';
import { published } from '../said.ts';
import { build as buildRule } from './build.ts';

export type { Build } from '../replies.ts';
export type { BuildQuery } from './types.ts';

// One query can serve a build, its fight and its next talent.
export const build = /* @__PURE__ */ published(buildRule, fightFields, [buildMessages]);
