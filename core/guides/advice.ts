import { type Message, message, sentence, type Value } from '../../messages/message.ts';
import { likelihoodOf, tenthsOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { runsOf } from '../said.ts';
import type { Advice } from '../shapes.ts';
import { timingOf } from '../timing.ts';
import type { Judgement } from '../verdicts/judge.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { ailmentsOf, defiesDodge } from './attacks.ts';
import { type Answer, coversAll, type Plan, type Step } from './plan.ts';
import { noted, present, sentences } from './words.ts';

/** What is done, and with which move. A dodge or a block needs no move named. */
export function meansOf({ mechanic, option }: Judgement): { mechanic: string; using: Value | null } {
  if (!option || mechanic === 'DODGE' || mechanic === 'BLOCK') return { mechanic, using: null };
  return { mechanic, using: option.move.number === DODGE_MOVE ? message('guide.perfectDodge') : option.move };
}

/** What an answer takes: a form or a price, and talents that must be bought. */
export function termsOf({ reservation, toBuy: talents }: Answer, isShort = false): Message[] {
  const toBuy =
    talents.length > 0 && message(isShort ? 'guide.needsTalent' : 'guide.toBuy', { talents, count: talents.length });
  return present([reservation, toBuy]);
}

function deedSaid(step: Step, answer: Answer, probably = false): Message {
  const { judgement, parts } = answer;
  const terms = termsOf(answer);
  if (coversAll(step, answer)) return noted(message('guide.advice.whole', { probably, ...meansOf(judgement) }), terms);
  const deed = message('guide.advice.parts', { parts: runsOf(parts), count: parts.length, ...meansOf(judgement) });
  return message('guide.advice.dodgeRest', { deed: noted(deed, terms) });
}

/** Why it has come to the dodge for a hero who could guard. */
function whyDodge(step: Step): Message | null {
  const blockable = likelihoodOf(step.flags.blockable);
  if (step.rows.length > 0 && (blockable === 'NO' || blockable === 'PROBABLY_NOT')) {
    return message('guide.advice.unblockable', { probably: blockable !== 'NO' });
  }
  const drawback = step.answers.find(({ drawback }) => drawback)?.drawback;
  const ailments = ailmentsOf(step).map((kind) => message(`item.ailment.${kind}`));
  return drawback ? message(`guide.advice.${drawback}`, { ailments }) : null;
}

/** What is said where the hero's own moves are not the whole answer. */
function escapeSaid(step: Step): Message | null {
  const { follows, escapes, killsOutright, answer } = step;
  if (follows) return message('guide.advice.follows', { moves: follows });
  if (escapes.every((each) => each === 'DODGE'))
    return answer.judgement.verdict === 'NO' ? message('guide.advice.unanswered') : null;
  return message('guide.advice.escape', {
    answers: escapes.map((each) => message('danger.answer', { answer: each })),
    // Breaking something only opens the way for the next answer.
    inTurn: escapes[0] === 'BREAK',
    isDeadly: killsOutright && defiesDodge(step),
  });
}

function wordsOf({ hasGuard }: Plan, step: Step): Pick<Advice, 'text' | 'remarks'> {
  const { answer, sound } = step;
  const { mechanic, chance } = answer.judgement;
  const special = escapeSaid(step);
  if (special) return { text: sentence(special), remarks: [sentence(special)] };
  const others = sound
    .filter((other) => other !== answer && !other.reservation && coversAll(step, other))
    .map((other) => deedSaid(step, other, !!other.judgement.chance));
  const deed = deedSaid(step, answer);
  const isPlain = termsOf(answer).length === 0 && coversAll(step, answer);
  const notable = mechanic === 'DODGE' ? hasGuard && whyDodge(step) : !isPlain && deed;
  const also = others.length > 0 && message('guide.advice.also', { others });
  const odds = chance !== null && message('guide.advice.probable', { tenths: tenthsOf(chance) });
  return { text: sentences([notable || deed, odds, also]), remarks: present([notable, also]).map(sentence) };
}

export function adviceOf(plan: Plan, step: Step): Advice {
  const { column, judgement, parts } = step.answer;
  const cell = column.cellOf(judgement);
  const isTimed = !defiesDodge(step) && !step.follows;
  return {
    mechanic: judgement.mechanic,
    ...cell,
    coverage: cell.coverage === 'ALL' && !coversAll(step, step.answer) ? 'SOME' : cell.coverage,
    parts,
    requires: requiresOf(judgement),
    timing: isTimed && judgement.option && cell.window ? timingOf(plan.hero, judgement.option, cell.window) : null,
    ...wordsOf(plan, step),
  };
}
