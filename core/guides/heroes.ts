import type { Fighter } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { fighterRef } from '../lookup.ts';
import { BY_REWARD } from '../mechanics.ts';
import type { Judgement } from '../verdicts/judge.ts';
import { requiresOf } from '../verdicts/verdict.ts';
import { listed, nameOf, sentence } from '../wording.ts';
import { usingText } from './advice.ts';
import { hardestFirst } from './attacks.ts';
import { type Answer, coversAll, type Plan, type Step } from './plan.ts';
import type { SuitedHero } from './types.ts';
import { clausesText, firstFew, namesOf } from './words.ts';

/** The attacks that a hero answers in one way, hardest first. */
export interface Tactic {
  /** That of the hardest of them, which stands for all. */
  judgement: Judgement;
  steps: Step[];
}

/** The most rewarding first, and the dodge last. */
export function tacticsOf({ steps }: Plan): Tactic[] {
  const byMove = new Map<string, Tactic>();
  for (const step of hardestFirst(steps)) {
    const { judgement } = step.answer;
    const key = `${judgement.mechanic}${usingText(judgement)}`;
    const tactic = byMove.get(key) ?? { judgement, steps: [] };
    byMove.set(key, tactic);
    if (judgement.verdict !== 'NO') tactic.steps.push(step);
  }
  const rank = ({ judgement: { mechanic } }: Tactic): number =>
    mechanic === 'DODGE' ? Infinity : BY_REWARD.indexOf(mechanic);
  return [...byMove.values()].filter((tactic) => tactic.steps.length > 0).sort((a, b) => rank(a) - rank(b));
}

export function isProbable({ steps }: Tactic): boolean {
  return steps.some(({ answer }) => answer.judgement.verdict !== 'YES');
}

/** "counter most attacks with Revenge", or "reflect Fire bolts and Corrosion bomb with Defence stance". */
export function tacticText({ judgement, steps }: Tactic, plan: Plan, named: number): string {
  const { verb } = judgement.rules;
  const using = usingText(judgement);
  const whole = steps.filter((step) => coversAll(step, step.answer));
  const all = plan.steps.map(({ move }) => move);
  const names = namesOf(
    (whole.length > 0 ? whole : steps).map(({ move }) => move),
    all,
  );
  if (whole.length === all.length && names.length > named) return `${verb} every attack${using}`;
  if (whole.length > all.length / 2 && names.length > named + 1) return `${verb} most attacks${using}`;
  return `${verb} ${whole.length > 0 ? '' : 'parts of '}${firstFew(names, named)}${using}`;
}

/** What a hero can do besides dodging, each clause to follow "can". */
export function strengthsOf(plan: Plan, named: number): string[] {
  return tacticsOf(plan)
    .filter(({ judgement }) => judgement.mechanic !== 'DODGE')
    .map((tactic) => `${isProbable(tactic) ? 'probably ' : ''}${tacticText(tactic, plan, named)}`);
}

function gambleText({ steps }: Plan): string | null {
  const answers = steps.flatMap((step) => step.answers.filter(({ judgement }) => judgement.mechanic === 'COUNTER'));
  const gambles = answers.filter(({ judgement }) => likelihoodOf(judgement) === 'EITHER_WAY');
  const judgement = gambles[0]?.judgement;
  if (!judgement || answers.some(({ parts }) => parts.length > 0)) return null;
  return `a ${judgement.rules.noun}${usingText(judgement)} works on some attacks at best, and no source says which`;
}

/** One success may empty the enemy's Resilience, which opens it to an execution. */
function weakeningText(enemy: Fighter, tactics: readonly Tactic[]): string | null {
  const judgement = tactics[0]?.judgement;
  if (!judgement?.option || !judgement.rules.outcome({ ...judgement, option: judgement.option }, null)?.weakened)
    return null;
  return `one ${judgement.rules.noun} leaves ${nameOf(enemy)} Weakened`;
}

export function talentsText(tactics: readonly Tactic[]): string | null {
  const names = [...new Set(tactics.flatMap(({ judgement }) => requiresOf(judgement).map(({ name }) => name)))];
  return names.length === 0 ? null : `the ${names.length > 1 ? 'talents' : 'talent'} ${listed(names)}`;
}

function textOf(plan: Plan, enemy: Fighter): string {
  const [strengths, tactics] = [strengthsOf(plan, 3), tacticsOf(plan)];
  const talents = talentsText(tactics);
  const clauses = [
    `${nameOf(plan.hero)} ${strengths.length > 0 ? `can ${clausesText(strengths)}` : 'has to rely on the dodge'}`,
    weakeningText(enemy, tactics),
    talents && `that takes ${talents}`,
    gambleText(plan),
  ];
  return clauses.flatMap((clause) => (clause ? sentence(clause) : [])).join(' ');
}

/** An answer's reward, for the share of the attack that it covers, by how likely it is. */
function worthOf({ rows }: Step, { judgement }: Answer): number {
  const likely = judgement.parts.reduce((sum, { verdict, chance }) => sum + (chance ?? Number(verdict === 'YES')), 0);
  return (judgement.rules.reward * likely) / rows.length;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function scoreOf({ steps }: Plan): number {
  return mean(steps.map((step) => (step.answer.judgement.mechanic === 'DODGE' ? 0 : worthOf(step, step.answer))));
}

/** By the advice that each would get; among equals, by all the answers that might work. */
export function bestFirst(plans: readonly Plan[]): Plan[] {
  const prospects = ({ steps }: Plan): number =>
    mean(steps.map((step) => step.answers.reduce((sum, answer) => sum + worthOf(step, answer), 0)));
  return plans.toSorted((a, b) => scoreOf(b) - scoreOf(a) || prospects(b) - prospects(a));
}

export function suitedHero(plan: Plan, enemy: Fighter, lang: string | undefined): SuitedHero {
  return { hero: fighterRef(plan.hero, lang), score: Math.round(scoreOf(plan) * 100) / 100, text: textOf(plan, enemy) };
}
