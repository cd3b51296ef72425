import { type Message, message, sentence, type Value } from '../../messages/message.ts';
import type { Fighter } from '../facts.ts';
import { likelihoodOf, tenthsOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { runsOf } from '../said.ts';
import type { Advice } from '../shapes.ts';
import { timingOf } from '../timing.ts';
import type { Judgement } from '../verdicts/judge.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { type Answer, coversAll, isTiringBlock, type Step } from './plan.ts';
import { present, sentences } from './words.ts';

/** What is done, and with which move. A dodge or a block needs no move named. */
export function meansOf({ mechanic, option }: Judgement): { mechanic: string; using: Value | null } {
  if (!option || mechanic === 'DODGE' || mechanic === 'BLOCK') return { mechanic, using: null };
  return { mechanic, using: option.move.number === DODGE_MOVE ? message('guide.perfectDodge') : option.move };
}

function deedSaid(step: Step, answer: Answer, probably = false): Message {
  const { judgement, parts, reservation: price } = answer;
  if (coversAll(step, answer)) return message('guide.advice.whole', { ...meansOf(judgement), price, probably });
  return message('guide.advice.parts', { ...meansOf(judgement), price, parts: runsOf(parts), count: parts.length });
}

/** Why it has come to the dodge, where there is more to it than having nothing better. */
function whyDodge({ rows, flags, answers }: Step): Message | null {
  if (rows.length === 0) return message('guide.advice.leavesHarm');
  const blockable = likelihoodOf(flags.blockable);
  if (blockable === 'NO' || blockable === 'PROBABLY_NOT') {
    return message('guide.advice.unblockable', { probably: blockable !== 'NO' });
  }
  const block = answers.find(({ judgement, parts }) => judgement.mechanic === 'BLOCK' && parts.length > 0);
  return block ? message(`guide.advice.${isTiringBlock(block.judgement) ? 'tiring' : 'costly'}`) : null;
}

/** A better answer that could go either way. */
function gambleSaid({ answer: { judgement: chosen }, answers }: Step): Message | null {
  const gamble = answers.find(({ judgement }) => likelihoodOf(judgement) === 'EITHER_WAY')?.judgement;
  if (!gamble || gamble.rules.reward < chosen.rules.reward) return null;
  return message(
    `guide.advice.${gamble.option?.move === chosen.option?.move ? 'wellTimed' : 'gamble'}`,
    meansOf(gamble),
  );
}

function wordsOf(step: Step): Pick<Advice, 'text' | 'remarks'> {
  const { answer, sound, isKnown } = step;
  const { mechanic, verdict, chance } = answer.judgement;
  if (verdict === 'NO' || (!isKnown && mechanic === 'DODGE')) {
    const text = message(`guide.advice.${verdict === 'NO' ? 'unanswered' : 'unknownHarm'}`);
    return { text, remarks: [text] };
  }
  const others = sound
    .filter((other) => other !== answer && !other.reservation && coversAll(step, other))
    .map((other) => deedSaid(step, other, !!other.judgement.chance));
  const deed = deedSaid(step, answer);
  const notable = mechanic === 'DODGE' ? whyDodge(step) : answer.reservation || !coversAll(step, answer) ? deed : null;
  const more = [chance === null && gambleSaid(step), others.length > 0 && message('guide.advice.also', { others })];
  const odds = chance !== null && message('guide.advice.probable', { tenths: tenthsOf(chance) });
  return { text: sentences([notable ?? deed, odds, ...more]), remarks: present([notable, ...more]).map(sentence) };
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
    ...wordsOf(step),
  };
}
