import { type Message, message } from '../../messages/message.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { BY_REWARD } from '../mechanics.ts';
import { memoize } from '../memo.ts';
import { meansOf, termsOf } from './advice.ts';
import { defiesDodge } from './attacks.ts';
import { type Answer, coversAll, type Plan, reliablePlan, type Step } from './plan.ts';
import { namesOf, namesSaid, noted } from './words.ts';

/** The attacks that a hero answers in one way, the worst first. */
export interface Tactic {
  /** That to the first of them, which stands for all. */
  answer: Answer;
  steps: Step[];
}

function isAnswered(step: Step): boolean {
  return step.answer.judgement.verdict !== 'NO' && !defiesDodge(step);
}

/** The most rewarding first, and the dodge last. */
export const tacticsOf = memoize(({ steps }: Plan): readonly Tactic[] => {
  const worstFirst = steps.toSorted(hardestFirst);
  const byMove = new Map<string, Tactic>();
  for (const step of worstFirst.filter(isAnswered)) {
    const { answer } = step;
    const { mechanic, using } = meansOf(answer.judgement);
    const key = `${mechanic} ${using && answer.judgement.option?.move.name}`;
    const tactic = byMove.get(key) ?? { answer, steps: [] };
    tactic.steps.push(step);
    byMove.set(key, tactic);
  }
  const rank = (tactic: Tactic): number =>
    isDodge(tactic) ? BY_REWARD.length : BY_REWARD.indexOf(tactic.answer.judgement.mechanic);
  return [...byMove.values()].sort((a, b) => rank(a) - rank(b));
});

function isDodge({ answer }: Tactic): boolean {
  return answer.judgement.mechanic === 'DODGE';
}

function isProbable({ steps }: Tactic): boolean {
  return steps.some(({ answer }) => answer.judgement.verdict !== 'YES');
}

/** "every attack", "most attacks", "Ram and Whip lash", "attacks such as Ram". `named` is how many may be named. */
function targetsSaid({ steps }: Tactic, plan: Plan, named: number): Message {
  const whole = steps.filter((step) => coversAll(step, step.answer));
  const all = plan.steps.map(({ move }) => move);
  const names = namesOf(
    (whole.length > 0 ? whole : steps).map(({ move }) => move),
    all,
  );
  const partly = whole.length === 0;
  if (whole.length === all.length && names.length > 1) return message('guide.targets.every');
  if (names.length <= named) return message('guide.targets.named', { partly, names: namesSaid(names) });
  if (whole.length > all.length / 2) return message('guide.targets.most');
  return message('guide.targets.suchAs', { partly, names: namesSaid(names.slice(0, Math.max(1, named - 1))) });
}

function deedSaid({ answer }: Tactic, targets: Message, probably = false): Message {
  return message('guide.deed', { targets, probably, ...meansOf(answer.judgement) });
}

/** Those besides the dodge, the one that is worth most in the whole fight first. */
export function mainTactics(plan: Plan): Tactic[] {
  const worth = ({ answer, steps }: Tactic): number => answer.judgement.rules.reward * steps.length;
  return tacticsOf(plan)
    .filter((tactic) => !isDodge(tactic))
    .sort((a, b) => worth(b) - worth(a));
}

function strengthSaid(tactic: Tactic, plan: Plan, named: number): Message {
  return deedSaid(tactic, targetsSaid(tactic, plan, named), isProbable(tactic));
}

/** What a hero can do besides dodging, each clause to follow "can". */
export function strengthsOf(plan: Plan, named: number): Message[] {
  return mainTactics(plan).map((tactic) => noted(strengthSaid(tactic, plan, named), [tactic.answer.reservation]));
}

/** The first of them. One that is disputed is passed over, and a headline has no room for its terms. */
export function mainStrengthOf(plan: Plan, named: number, withTerms = false): Message | undefined {
  const trusted = mainTactics(plan)[0]?.answer.column.isDisputed ? reliablePlan(plan) : plan;
  const [tactic] = mainTactics(trusted);
  return tactic && noted(strengthSaid(tactic, trusted, named), withTerms ? termsOf(tactic.answer) : []);
}

function orderSaid(tactic: Tactic, targets: Message, isShort = false): Message {
  return noted(deedSaid(tactic, targets), [
    isProbable(tactic) && message('guide.likely'),
    ...termsOf(tactic.answer, isShort),
  ]);
}

/** A hero's tactics as orders. The last, which is the safest, is for "the rest" if that is too many to name. */
export function ordersOf(plan: Plan, named: number, namesWorst: boolean): Message[] {
  const tactics = tacticsOf(plan);
  return tactics.map((tactic, index) => {
    const isRest = index > 0 && index === tactics.length - 1 && tactic.steps.length > named;
    if (!isRest) return orderSaid(tactic, targetsSaid(tactic, plan, named), named === 1);
    const order = orderSaid(
      tactic,
      message('guide.targets.rest', { isAll: plan.steps.every((step) => !step.killsOutright || isAnswered(step)) }),
    );
    const move = tactic.steps[0]?.move;
    return move && namesWorst && isDodge(tactic) ? message('guide.aboveAll', { order, move }) : order;
  });
}

/** The order for the one tactic that is worth most, if there is any but the dodge. */
export function mainOrderOf(plan: Plan, named: number): Message | undefined {
  const [tactic] = mainTactics(plan);
  return tactic && orderSaid(tactic, targetsSaid(tactic, plan, named), named === 1);
}

/** Whether the tactic that is worth most can't always be counted on, so that the hero needs another to fall back on. */
export function needsFallback(plan: Plan): boolean {
  return !!mainTactics(plan)[0]?.answer.reservation;
}
