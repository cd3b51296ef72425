// `riposte/core/names`: fighters, moves, talents and traps as players spell them, by the code that the server uses.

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
  verdict as verdictByIds,
} from '../index.ts';
import { type WithNames, withIds } from './with-ids.ts';

export * from './lookups.ts';
export { type WithNames, withIds };

export function verdict(facts: Facts, query: WithNames<VerdictQuery>): Verdict {
  return verdictByIds(facts, withIds<VerdictQuery>(facts, query));
}

export function matchup(facts: Facts, query: WithNames<MatchupQuery>): Matchup {
  return matchupByIds(facts, withIds<MatchupQuery>(facts, query));
}

export function answers(facts: Facts, query: WithNames<AnswersQuery>): Answers {
  return answersByIds(facts, withIds<AnswersQuery>(facts, query));
}
