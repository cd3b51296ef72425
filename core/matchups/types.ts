import type { Answer } from '../checks.ts';
import type { Window } from '../curves.ts';
import type { FighterRef } from '../lookup.ts';
import { mechanicColumn } from '../mechanics.ts';
import type { RulesetName } from '../ruleset.ts';
import type { Answerable, CheckCode, Coverage, Mechanic, Odds, PartVerdict, Using } from '../verdicts/types.ts';

/** The field that holds each mechanic, which is also its name in GraphQL. */
export const MECHANIC_FIELDS = mechanicColumn('field');

export type ByMechanic<Value> = Record<(typeof MECHANIC_FIELDS)[Mechanic], Value>;

/** A single verdict, without its sentences. */
export interface Cell {
  verdict: Answer;
  chance: number | null;
  basis: string | null;
  coverage: Coverage;
  reason: CheckCode | null;
  using: Using | null;
  window: Window | null;
  /** Indexes into the table's `caveats`. */
  caveats: number[];
}

/** The verdict on all of an attacker's rows together. */
export interface MechanicTotal extends Answerable {
  /** The likeliest count of rows that can be answered, from `atLeast` to `atMost`. */
  expected: number;
  verdict: Answer;
  chance: number | null;
  coverage: Coverage;
  reason: CheckCode | null;
  odds: Odds | null;
}

export interface MatchupPart extends ByMechanic<Cell> {
  part: number;
  best: Mechanic | null;
}

export interface MatchupMove extends ByMechanic<Cell> {
  move: number;
  name: string;
  idle: boolean;
  best: Mechanic | null;
  parts: MatchupPart[];
}

export interface Matchup {
  defender: FighterRef;
  attacker: FighterRef;
  rules: RulesetName;
  headline: string;
  summary: string;
  totals: ByMechanic<MechanicTotal>;
  moves: MatchupMove[];
  assumptions: string[];
  caveats: string[];
}

/** One square of the grid. */
export interface MatchupTotals extends ByMechanic<MechanicTotal> {
  defender: FighterRef;
  attacker: FighterRef;
  boss: boolean;
  rules: RulesetName;
}

/** One hero's way to answer a move. It is never a `NO`. */
export interface Way extends Cell {
  defender: FighterRef;
  mechanic: Mechanic;
  answerable: Answerable;
  parts: PartVerdict[];
}

export interface AnsweredMove {
  move: number;
  name: string;
  idle: boolean;
  /** Best first. */
  ways: Way[];
}

export interface Answers {
  attacker: FighterRef;
  /** The heroes who were tried. */
  defenders: FighterRef[];
  move: number | null;
  part: number | null;
  rules: RulesetName;
  /** `NO_SUCH_MOVE` or `NO_SUCH_PART`, with no `moves`. */
  reason: CheckCode | null;
  headline: string;
  summary: string;
  moves: AnsweredMove[];
  assumptions: string[];
  caveats: string[];
}
