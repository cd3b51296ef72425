// `riposte/core/fights`: a build against an enemy, and the talent to buy next.

export { fight } from './fight.ts';
export { nextTalents } from './next-talents.ts';
export type * from './types.ts';
