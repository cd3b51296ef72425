import type { Message } from '../../messages/message.ts';
import type { Status } from '../checks.ts';
import type { Window } from '../curves.ts';
import type { Fighter, Range, SourceId, Talent } from '../facts.ts';
import type { Row } from '../lookup.ts';
import type { Mechanic, MechanicDescription } from '../mechanics.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Answerable, Odds, Outcome } from '../shapes.ts';
import type { BandKind } from '../timeline.ts';
import type { CountedFlag } from '../totals/flags.ts';
import type { Estimate } from '../totals/shares.ts';
import type { Situation } from './situation.ts';
import type { CheckCode } from './types.ts';

/** One of the defender's rows, as a way to use a mechanic. */
export interface Option extends Row {
  band: BandKind;
  /** `null` when the facts don't say. */
  windows: readonly Window[] | null;
  /** Those of them that can be counted on, and the width of the widest. */
  agreed: readonly Window[] | null;
  width: number;
  dispute: string | null;
}

/** The pair of rows that an answer is about. */
export interface Pair {
  situation: Situation;
  /** `null` when the defender has no row for the mechanic. */
  option: Option | null;
  /** `null` for a trap, for a move that the attacker lacks, and when the totals only guarantee that a row exists. */
  row: Row | null;
}

export interface Explanation {
  /** Written to stand inside a sentence. */
  clause: Message;
  /** Whether it names the one row that it was checked on. */
  namesRow?: boolean;
  /** The stored fact that it rests on, the caller's word, or the scripts. Left out, it is the ruleset's own source. */
  source?: SourceId | 'request' | 'game-scripts' | undefined;
  /** What an unknown check lacks. */
  gaps?: Gap[];
}

/** The parameters that stand in for a fact which a check needs. */
export type WhatIf = CountedFlag | 'priority' | 'usingPriority' | 'projectile' | 'guardBreak' | 'usingGuard';

export interface Gap {
  fact: Message;
  parameter: WhatIf | null;
  /** Where an import can get it, besides a correction. */
  import: 'TABLES' | 'SKILL_DATA' | 'CORRECTION' | 'NOTHING';
  /** What would make it pass, to follow "yes if". "It" is the attack. */
  condition: Message;
}

/** A condition with its wording beside it. `status` runs for every pair of rows, and `explain` only for the winner. */
export interface CheckRule {
  code: CheckCode;
  /** A check on the defender is run once for each option, and is given no row. */
  about: 'DEFENDER' | 'ATTACKER';
  status(situation: Situation, option: Option | null, row: Row | null): Status;
  /** `status` may be firmer than the row alone gives, where the totals settled it. */
  explain(pair: Pair, status: Status): Explanation;
  /** How likely it is to pass while it is unknown. Left out or `null`, nothing says either way. */
  estimate?(situation: Situation, option: Option | null, row: Row | null): Estimate | null;
  /** Whether the scripts, where they differ from the article on it, leave room for doubt themselves. */
  isInconclusive?(situation: Situation): boolean;
}

/** A clause for the summary to end on, and the other mechanics whose answers belong with this one. */
export interface Postscript {
  clause: Message;
  related: Mechanic[];
  /** Where they are judged, if not in the same situation. */
  situation?: Situation;
}

export interface MechanicRules extends MechanicDescription {
  checks: readonly CheckRule[];
  /** Whether a check may come out differently by the article and by the scripts. Only then is a question judged twice. */
  variesByRuleset?(situation: Situation): boolean;
  /** Whether a row is tried when the caller names none. By default, any that has a window. */
  isCandidate?(defender: Fighter, row: Row, ruleset: Ruleset): boolean;
  /** Whether a candidate counts for a question that names no move. By default, each does. */
  isTried?(situation: Situation, option: Option): boolean;
  /**
   * For a mechanic that is one move, whose later parts only follow on: the windows that count in the part that a player
   * presses, the first that it has. Only that part is tried when the caller names none.
   */
  pressedBands?: readonly BandKind[];
  /** Options with the same key fare alike against every row, so the attacker is judged once for them. */
  attackKey?(situation: Situation, option: Option): unknown;
  /** How few and how many of the rows, or of the traps, the totals allow to pass the checks on the attacker. */
  bounds?(situation: Situation, option: Option | null, rows: readonly Row[]): Range;
  odds?(pair: Pair): { odds: Odds; clause: Message } | null;
  /** The windows to show, where they are narrower than the option's own. */
  bestWindows?(situation: Situation, option: Option): readonly Window[] | null;
  /** The talents that it takes, besides the one that unlocks the move. */
  talents?(setting: Pick<Situation, 'defender' | 'ruleset'>, row: Row): readonly Talent[];
  /** `failed` is the first failed check, if any. Most mechanics have no outcome then. */
  outcome(pair: Pair & { option: Option }, failed: CheckCode | null): Outcome | null;
  assumptions?(pair: Pair): Message[];
  /** Those that hold for an option whatever the attack, and those that turn on the attacker's row. */
  optionCaveats?(situation: Situation, option: Option | null): readonly Message[];
  attackCaveats?(pair: Pair, answerable: Answerable): readonly Message[];
  /** What a headline must add to a success, in place of its reason. */
  proviso?(pair: Pair): Message | null;
  postscript?(pair: Pair, reason: CheckCode | null): Postscript | null;
}
