// `riposte/core/builds`: a hero's level and stats, from attributes, talents, trophies and statuses.

export { build } from './build.ts';
export type * from './types.ts';
