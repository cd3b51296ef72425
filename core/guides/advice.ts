import type { Fighter } from '../facts.ts';
import { likelihoodOf, tenthsText } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { timingOf } from '../timing.ts';
import type { Judgement } from '../verdicts/judge.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { listed, runsText } from '../wording.ts';
import { type Answer, coversAll, isTiringBlock, type Step } from './plan.ts';
import type { Advice } from './types.ts';
import { bracketed, sentences } from './words.ts';

/** " with Revenge". A dodge or a block needs no move named. */
export function usingText({ mechanic, option }: Judgement): string {
  if (!option || mechanic === 'DODGE' || mechanic === 'BLOCK') return '';
  return option.move.number === DODGE_MOVE ? ' with a perfect dodge' : ` with ${option.move.name}`;
}

function deedText(step: Step, answer: Answer): string {
  const { judgement, parts, reservation } = answer;
  const { verb } = judgement.rules;
  const using = usingText(judgement) + bracketed([reservation]);
  if (coversAll(step, answer)) return `${verb.replace(/^\w+/, '$& it')}${using}`;
  return `${verb} ${parts.length > 1 ? 'parts' : 'part'} ${runsText(parts)}${using}, and dodge the rest`;
}

/** Why it has come to the dodge. */
function dodgeText({ rows, flags, answers }: Step): string {
  if (rows.length === 0) return 'dodge it, or keep clear: the harm comes from what it leaves behind';
  if (flags.blockable.verdict === 'NO') return "dodge it: it can't be blocked";
  if (likelihoodOf(flags.blockable) === 'PROBABLY_NOT') return "dodge it: it probably can't be blocked";
  const block = answers.find(({ judgement, parts }) => judgement.mechanic === 'BLOCK' && parts.length > 0);
  if (!block) return 'dodge it';
  return isTiringBlock(block.judgement)
    ? 'dodge it: blocking every hit takes more stamina than you start with'
    : 'dodge it: even a perfect guard lets half of the damage through';
}

/** A better answer that could go either way. */
function gambleText({ answer: { judgement: chosen }, answers }: Step): string | null {
  const gamble = answers.find(({ judgement }) => likelihoodOf(judgement) === 'EITHER_WAY')?.judgement;
  if (!gamble || gamble.rules.reward < chosen.rules.reward) return null;
  if (gamble.option?.move === chosen.option?.move) return `well timed, that may ${gamble.rules.verb} it instead`;
  return `a ${gamble.rules.noun}${usingText(gamble)} could go either way`;
}

function textOf(step: Step): string {
  const { answer, sound, isKnown } = step;
  const { mechanic, verdict, chance } = answer.judgement;
  if (verdict === 'NO') return 'Keep out of its way: nothing is known to answer it.';
  if (!isKnown && mechanic === 'DODGE') return 'No source says that it does harm. If in doubt, dodge it.';
  const others = sound.filter((other) => other !== answer && !other.reservation && coversAll(step, other));
  const alternatives = others.map((other) => `${other.judgement.chance ? 'probably ' : ''}${deedText(step, other)}`);
  const clauses = [
    mechanic === 'DODGE' ? dodgeText(step) : deedText(step, answer),
    chance === null ? gambleText(step) : `that probably works (${tenthsText(chance)})`,
    alternatives.length > 0 && `you can also ${listed(alternatives, 'or')}`,
  ];
  return sentences(clauses);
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
