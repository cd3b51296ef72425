// `riposte/core/story`: the chapters, the party and the level at each boss.

import { storyMessages } from '../../messages/compiled/en.ts';
import { storyFields } from '../parameters.ts';
import { published } from '../said.ts';
import { story as storyRule } from './story.ts';

export type { Story } from '../replies.ts';
export type { StoryQuery } from './story.ts';

export const story = /* @__PURE__ */ published(storyRule, storyFields, [storyMessages]);
