// `riposte/core/names`: fighters, moves, talents and traps as players spell them, by the code that the server uses.

import { buildMessages } from '../../messages/compiled/en.ts';
import type { Language } from '../../messages/language.ts';
import { InputError } from '../errors.ts';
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

function takingNames<Query extends object, Answer>(rule: (facts: Facts, query: Query, language?: Language) => Answer) {
  return (facts: Facts, query: WithNames<Query>, language?: Language): Answer => {
    try {
      return rule(facts, withIds<Query>(facts, query), language);
    } catch (error) {
      throw language && error instanceof InputError ? error.inLanguage(language) : error;
    }
  };
}

export const verdict = /* @__PURE__ */ takingNames<VerdictQuery, Verdict>(verdictByIds);
export const matchup = /* @__PURE__ */ takingNames<MatchupQuery, Matchup>(matchupByIds);
export const answers = /* @__PURE__ */ takingNames<AnswersQuery, Answers>(answersByIds);
