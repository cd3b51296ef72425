import { type Message, message } from '../messages/message.ts';
import type { Answer } from './checks.ts';

/** Best first. */
export const LIKELIHOODS = ['YES', 'PROBABLY', 'EITHER_WAY', 'PROBABLY_NOT', 'NO'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

const PROBABLY_FROM = 0.8;
const PROBABLY_NOT_UP_TO = 0.2;

/** Anything that has a verdict: a cell, a way, a part, a piece of advice. */
export interface Judged {
  verdict: Answer;
  /** How likely an `UNCERTAIN` is to be `YES`, from 0 to 1. */
  chance: number | null;
  coverage?: string;
}

export function likelihoodOf({ verdict, chance }: Judged): Likelihood {
  if (verdict !== 'UNCERTAIN') return verdict;
  if (chance === null) return 'EITHER_WAY';
  if (chance >= PROBABLY_FROM) return 'PROBABLY';
  return chance <= PROBABLY_NOT_UP_TO ? 'PROBABLY_NOT' : 'EITHER_WAY';
}

export function isSureOrProbable(judged: Judged): boolean {
  return judged.verdict === 'YES' || likelihoodOf(judged) === 'PROBABLY';
}

/** Never ten: what is uncertain must not read as sure. */
export function tenthsOf(chance: number): number {
  return Math.min(9, Math.round(chance * 10));
}

/** The answer as every surface words it: "Yes", "Probably (9 in 10)", "Could go either way", "Probably not", "No". */
export function answerSaid(judged: Judged, form: 'answer' | 'answerInSentence' = 'answer'): Message {
  const likelihood = judged.coverage === 'SOME' ? 'SOME' : likelihoodOf(judged);
  return message(`term.${form}`, { likelihood, tenths: likelihood === 'PROBABLY' ? tenthsOf(judged.chance ?? 0) : 0 });
}
