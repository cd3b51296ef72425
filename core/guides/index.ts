// `riposte/core/guides`: how to fight an enemy.

export { guide } from './guide.ts';
export type * from './types.ts';
