import type { TableQuery } from '../matchups/cells.ts';

export interface GuideQuery extends TableQuery {
  /** Fighters go by id or slug. */
  attacker: number | string;
  /** With a hero, each attack gets its advice. */
  defender?: number | string;
  journey?: number;
  phase?: number;
  /** The name of one of the attacker's encounters. Left out, the usual one. */
  encounter?: string;
}
