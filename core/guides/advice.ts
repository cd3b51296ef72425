import type { Fighter } from '../facts.ts';
import { likelihoodOf, tenthsText } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { timingOf } from '../timing.ts';
import type { Judgement } from '../verdicts/judge.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { runsText, sentence } from '../wording.ts';
import { type Answer, coversAll, type Step } from './plan.ts';
import type { Advice } from './types.ts';

/** " with Revenge". A dodge needs no move named, and a move that is named after another mechanic is marked as a name. */
export function usingText({ mechanic, option }: Judgement): string {
  if (!option || mechanic === 'DODGE') return '';
  return option.move.number === DODGE_MOVE ? ' with a perfect dodge' : ` with ${option.move.name}`;
}

function deedText(step: Step, answer: Answer): string {
  const { judgement, parts } = answer;
  const { verb } = judgement.rules;
  if (coversAll(step, answer)) return `${verb.replace(/^\w+/, '$& it')}${usingText(judgement)}`;
  return `${verb} ${parts.length > 1 ? 'parts' : 'part'} ${runsText(parts)}${usingText(judgement)}, and dodge the rest`;
}

/** Why it has come to the dodge. */
function dodgeText({ rows, flags, answers }: Step): string {
  if (rows.length === 0) return 'dodge it, or keep clear: the harm comes from what it leaves behind';
  if (flags.blockable.verdict === 'NO') return "dodge it: it can't be blocked";
  if (likelihoodOf(flags.blockable) === 'PROBABLY_NOT') return "dodge it: it probably can't be blocked";
  const blocks = answers.some(({ judgement, parts }) => judgement.mechanic === 'BLOCK' && parts.length > 0);
  return blocks ? 'dodge it: even a perfect guard lets half of the damage through' : 'dodge it';
}

function textOf(step: Step): string {
  const { answer, answers } = step;
  const { mechanic, verdict, chance, rules } = answer.judgement;
  if (verdict === 'NO') return 'Keep out of its way: nothing is known to answer it.';
  const sentences = [mechanic === 'DODGE' ? dodgeText(step) : deedText(step, answer)];
  if (chance !== null) sentences.push(`that probably works (${tenthsText(chance)}); a dodge is sure to`);
  const gamble = answers.find(({ judgement }) => likelihoodOf(judgement) === 'EITHER_WAY')?.judgement;
  if (gamble && gamble.rules.reward > rules.reward && chance === null)
    sentences.push(`a ${gamble.rules.noun}${usingText(gamble)} could go either way`);
  return sentences.map(sentence).join(' ');
}

export function adviceOf(hero: Fighter, step: Step): Advice {
  const { column, judgement, parts } = step.answer;
  const cell = column.cellOf(judgement);
  return {
    mechanic: judgement.mechanic,
    ...cell,
    coverage: cell.coverage === 'ALL' && !coversAll(step, step.answer) ? 'SOME' : cell.coverage,
    parts,
    requires: requiresOf(judgement),
    timing: judgement.option && cell.window && timingOf(hero, judgement.option, cell.window),
    text: textOf(step),
  };
}
