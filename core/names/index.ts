// `riposte/core/names`: fighters, moves, talents and traps as players spell them, by the code that the server uses.

import { buildMessages } from '../../messages/compiled/en.ts';
import type { Facts } from '../facts.ts';
import {
  type Answers,
  type AnswersQuery,
  answers as answersByIds,
  type Matchup,
  type MatchupQuery,
  matchup as matchupByIds,
  type Verdict,
  type VerdictQuery,
} from '../index.ts';
import { verdictFields } from '../parameters.ts';
import { published } from '../said.ts';
import { VERDICT_SECTIONS } from '../verdicts/sections.ts';
import { verdictWithBuild } from '../verdicts/with-build.ts';
import { type WithNames, withIds } from './with-ids.ts';

export * from './lookups.ts';
export { type WithNames, withIds };

const verdictByIds = /* @__PURE__ */ published(verdictWithBuild, verdictFields, [...VERDICT_SECTIONS, buildMessages]);

export function verdict(facts: Facts, query: WithNames<VerdictQuery>): Verdict {
  return verdictByIds(facts, withIds<VerdictQuery>(facts, query));
}

export function matchup(facts: Facts, query: WithNames<MatchupQuery>): Matchup {
  return matchupByIds(facts, withIds<MatchupQuery>(facts, query));
}

export function answers(facts: Facts, query: WithNames<AnswersQuery>): Answers {
  return answersByIds(facts, withIds<AnswersQuery>(facts, query));
}
