// `riposte/core/damage`: the damage of a move, step by step.

export { damage } from './damage.ts';
export type * from './types.ts';
