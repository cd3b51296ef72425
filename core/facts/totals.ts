import type { SourceId } from './common.ts';

/** How many counterable rows have a priority. */
export interface PriorityCount {
  priority: number;
  rows: number;
}

/** Published counts over a fighter's rows. They stay as published: the core subtracts the rows that are known. */
export interface Totals {
  rows: number;
  idleRows: number;
  counterable: number;
  counterableAndRebound: number;
  parryable: number;
  parryableAndRebound: number;
  blockable: number;
  beatsBack: number;
  /** `null` for a fighter whose priorities are known only through its pool. */
  priorities: PriorityCount[] | null;
  source: SourceId;
  prioritiesSource: SourceId | null;
}

/** `enemies` pools the enemies that have no priority counts of their own. */
export type PoolName = 'enemies' | 'heroes' | 'traps';

export interface Pool {
  priorities: PriorityCount[];
  /** Counterable rows whose priority the counts leave out. */
  unaccounted: number;
  source: SourceId;
}
