import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Fighter } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { fighterRef } from '../lookup.ts';
import type { SuitedHero } from '../shapes.ts';
import { meansOf } from './advice.ts';
import { type Plan, reliablePlan, type Step, worthOf } from './plan.ts';
import { mainTactics, needsFallback, strengthsOf, tacticsOf } from './tactics.ts';
import { clausesSaid, sentences } from './words.ts';

const MOVES_NAMED = 3;

/** A better answer than the hero's best, which could go either way. */
function gambleSaid({ steps, whole }: Plan): Message | null {
  const answers = steps.flatMap((step) => step.answers);
  const best = Math.max(0, ...steps.flatMap(({ sound }) => sound.map(({ judgement }) => judgement.rules.reward)));
  const gamble = answers.find(
    ({ judgement }) => judgement.rules.reward > best && likelihoodOf(judgement) === 'EITHER_WAY',
  );
  if (!gamble) return null;
  return message('guide.hero.gamble', {
    ...meansOf(gamble.judgement),
    sure: gamble.column.judge(whole).verdict === 'YES',
  });
}

/** One success may empty the enemy's Resilience, which opens it to an execution. */
function weakeningSaid(plan: Plan, enemy: Fighter): Message | null {
  const judgement = mainTactics(plan)[0]?.answer.judgement;
  if (!judgement?.option) return null;
  const outcome = judgement.rules.outcome({ ...judgement, option: judgement.option }, null);
  return outcome?.weakened ? message('guide.hero.weakens', { mechanic: judgement.mechanic, enemy }) : null;
}

function talentsSaid(plans: readonly Plan[]): Message | null {
  const talents = [...new Set(plans.flatMap(tacticsOf).flatMap(({ answer }) => answer.toBuy))];
  return talents.length === 0 ? null : message('guide.hero.talents', { talents, count: talents.length });
}

function textOf(plan: Plan, enemy: Fighter): Message {
  const { hero } = plan;
  const deedsOf = (each: Plan, most: number): Message | null =>
    clausesSaid(strengthsOf(each, MOVES_NAMED).slice(0, most));
  const fallback = needsFallback(plan) && reliablePlan(plan);
  return sentences([
    message('guide.hero.can', { hero, deeds: deedsOf(plan, fallback ? 1 : 3) }),
    weakeningSaid(plan, enemy),
    fallback && message('guide.hero.otherwise', { hero, deeds: deedsOf(fallback, 2) }),
    gambleSaid(plan),
    talentsSaid(fallback ? [plan, fallback] : [plan]),
  ]);
}

function meanOver({ steps }: Plan, figure: (step: Step) => number): number {
  return steps.reduce((sum, step) => sum + figure(step), 0) / (steps.length || 1);
}

/** What can't always be counted on counts half, and what the hero falls back on the other half. */
function scoreOf(plan: Plan): number {
  const worth = (each: Plan): number => meanOver(each, (step) => worthOf(step, step.answer));
  return Math.round(((worth(plan) + worth(reliablePlan(plan))) / 2) * 100) / 100;
}

/** 0 for a hero who is in the party by then, 1 for one who can be brought later or from an add-on, 2 for the rest. */
export function remotenessOf({ hero, sheet: { arrival, absence } }: Plan): number {
  if (!arrival) return absence ? 1 : 0;
  if (arrival.fight.heroes.includes(hero.id)) return 0;
  return arrival.heroes.includes(hero) ? 1 : 2;
}

/** Those at hand first. Then by the advice that each would get; among equals, by every answer that might work, and by how wide the window is. */
export function bestFirst(plans: readonly Plan[]): Plan[] {
  const prospects = (step: Step): number =>
    step.answers.reduce((sum, answer) => sum + worthOf(step, answer), step.answer.judgement.option?.width ?? 0);
  return plans
    .map((plan) => ({ plan, score: scoreOf(plan), prospects: meanOver(plan, prospects) }))
    .sort((a, b) => remotenessOf(a.plan) - remotenessOf(b.plan) || b.score - a.score || b.prospects - a.prospects)
    .map(({ plan }) => plan);
}

/** Of a hero who can't be there, only why not is said, unless the guide is for them. */
export function suitedHero(plan: Plan, enemy: Fighter, isAsked: boolean, lang: string | undefined): SuitedHero {
  const available = remotenessOf(plan) < 2;
  const text = paragraph([plan.sheet.absence, (available || isAsked) && textOf(plan, enemy)]);
  return { hero: fighterRef(plan.hero, lang), available, score: scoreOf(plan), text };
}
