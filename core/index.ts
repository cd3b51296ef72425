// `riposte/core`: the combat rules, for a browser or a server. Give them the facts from `GET /v1/dataset/snapshot`.

import {
  hitMessages,
  matchupMessages,
  termMessages,
  timingMessages,
  verdictMessages,
} from '../messages/compiled/en.ts';
import { answers as answersTo } from './matchups/answers.ts';
import { matchup as matchupOf } from './matchups/matchup.ts';
import { answersFields, matchupFields, verdictFields } from './parameters.ts';
import { published } from './said.ts';
import { verdict as verdictOn } from './verdicts/verdict.ts';

export type { Answer, Status } from './checks.ts';
export { type ErrorCode, InputError } from './errors.ts';
export type * from './facts.ts';
export { fighterOf, type Row, rowsOf } from './lookup.ts';
export type { AnswersQuery } from './matchups/answers.ts';
export type { MatchupQuery } from './matchups/matchup.ts';
export { MECHANICS, type Mechanic } from './mechanics.ts';
export type { Answers, Cell, FighterRef, Matchup, Outcome, Verdict, Way } from './replies.ts';
export type { RulesetName } from './ruleset.ts';
export type { TalentChoice } from './talents.ts';
export { type Band, type BandKind, windowsOf } from './timeline.ts';
export { type Judgement, judge } from './verdicts/judge.ts';
export type { CheckCode, Coverage, VerdictQuery } from './verdicts/types.ts';

const SECTIONS = [termMessages, timingMessages, hitMessages, verdictMessages, matchupMessages];

export const verdict = /* @__PURE__ */ published(verdictOn, verdictFields, SECTIONS);
export const matchup = /* @__PURE__ */ published(matchupOf, matchupFields, SECTIONS);
export const answers = /* @__PURE__ */ published(answersTo, answersFields, SECTIONS);
