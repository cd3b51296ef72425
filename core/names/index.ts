// `riposte/core/names`: fighters, moves, talents and traps as players spell them, by the code that the server uses.

import type { Facts } from '../facts.ts';
import { type AnswersQuery, answers as answersByIds } from '../matchups/answers.ts';
import { type MatchupQuery, matchup as matchupByIds } from '../matchups/matchup.ts';
import type { Answers, Matchup } from '../matchups/types.ts';
import type { Verdict, VerdictQuery } from '../verdicts/types.ts';
import { verdict as verdictByIds } from '../verdicts/verdict.ts';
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
