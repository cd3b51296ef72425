// `riposte/core`: the combat rules, for a browser or a server. Give them the facts from `GET /v1/dataset/snapshot`.

export type { Answer, Check, Status } from './checks.ts';
export { curveValue, isWithin, type Window } from './curves.ts';
export { type ErrorCode, InputError } from './errors.ts';
export type * from './facts.ts';
export { answerText, type Likelihood, likelihoodOf } from './likelihood.ts';
export { type FighterRef, fighterOf, type Row, rowOf, rowsOf } from './lookup.ts';
export { type AnswersQuery, answers } from './matchups/answers.ts';
export { type MatchupQuery, matchup } from './matchups/matchup.ts';
export type * from './matchups/types.ts';
export { MECHANIC_TABLE } from './mechanics.ts';
export { isInAutoLock } from './rules/auto-lock.ts';
export { applyDamageSteps, baseDamage, damageSteps } from './rules/damage.ts';
export { resolveBlock } from './rules/guard.ts';
export { type Ruleset, type RulesetName, rulesetOf } from './ruleset.ts';
export type { TalentChoice } from './talents.ts';
export { type AttackBand, attackBandsOf, type Band, type BandKind, windowsOf } from './timeline.ts';
export { shareText, type Timing, timingOf } from './timing.ts';
export { type MoveFlag, moveFlags } from './verdicts/move-flags.ts';
export { type Judgement, judge } from './verdicts/public-judge.ts';
export type * from './verdicts/types.ts';
export { MECHANICS } from './verdicts/types.ts';
export { verdict } from './verdicts/verdict.ts';
