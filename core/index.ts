// `riposte/core`: the combat rules, for a browser or a server. Give them the facts from `GET /v1/dataset/snapshot`.

import { matchupMessages, termMessages } from '../messages/compiled/en.ts';
import { message } from '../messages/message.ts';
import type { Worded } from '../messages/worded.ts';
import { invalidParameter } from './errors.ts';
import type { Facts, Fighter } from './facts.ts';
import type { Row } from './lookup.ts';
import { answers as answersTo } from './matchups/answers.ts';
import { matchup as matchupOf } from './matchups/matchup.ts';
import { answersFields, matchupFields, verdictFields } from './parameters.ts';
import { type RulesetName, rulesetOf } from './ruleset.ts';
import { inEnglish, published } from './said.ts';
import type { Verdict } from './shapes.ts';
import { type Band, windowsOf as bandsOf } from './timeline.ts';
import { buildFieldOf } from './verdicts/build-fields.ts';
import { VERDICT_SECTIONS } from './verdicts/sections.ts';
import type { VerdictQuery } from './verdicts/types.ts';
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
export type { BandKind } from './timeline.ts';
export { type Judgement, judge } from './verdicts/judge.ts';
export type { CheckCode, Coverage, VerdictQuery } from './verdicts/types.ts';

const SECTIONS = [...VERDICT_SECTIONS, matchupMessages];

function plainVerdict(facts: Facts, query: VerdictQuery): Verdict {
  const parameter = buildFieldOf(query);
  if (parameter) throw invalidParameter(parameter, message('error.buildNeedsNames', { parameter }));
  return verdictOn(facts, query);
}

export const verdict = /* @__PURE__ */ published(plainVerdict, verdictFields, SECTIONS);
export const matchup = /* @__PURE__ */ published(matchupOf, matchupFields, SECTIONS);
export const answers = /* @__PURE__ */ published(answersTo, answersFields, SECTIONS);

/** Every known window of a row, as fractions of its animation. */
export function windowsOf(fighter: Fighter, row: Row, rules?: RulesetName): Worded<Band>[] {
  return inEnglish(bandsOf(fighter, row, rulesetOf(rules)), [termMessages]);
}
