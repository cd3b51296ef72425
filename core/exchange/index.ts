// `riposte/core/exchange`: a sequence of hits, played out.

export { exchange } from './exchange.ts';
export type * from './types.ts';
