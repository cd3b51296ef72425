import type { Fighter, Move } from '../facts.ts';
import { phasesIn } from '../stats.ts';
import { asHeadline, has, listed, nameOf, possessiveOf } from '../wording.ts';
import { type Attack, hardestFirst } from './attacks.ts';
import { laterPhaseOf, triggerText } from './phases.ts';
import { mainPlan, type Plan } from './plan.ts';
import { mainOrderOf, mainStrengthOf, needsFallback, ordersOf } from './tactics.ts';
import { type Danger, killsOutright } from './threats.ts';
import type { GuideQuery } from './types.ts';
import type { Trait } from './weaknesses.ts';
import { clausesText, firstFew, namesOf, pronounOf, sentences } from './words.ts';

/** What a guide's summary is written from. */
export interface Findings {
  enemy: Fighter;
  query: GuideQuery;
  attacks: Attack[];
  dangers: Danger[];
  traits: Trait[];
  protection: string | null;
  /** Every hero's, best first, and that of the hero asked about. */
  plans: Plan[];
  plan: Plan | undefined;
}

/** Some attacks, and what is said of them after "which". */
interface Fear {
  moves: Move[];
  clause: string;
  /** Whether a guard is no answer to them. */
  mustDodge?: boolean;
}

function isGuardUseless(attacks: readonly Attack[]): boolean {
  return attacks.length > 1 && attacks.every(({ flags }) => flags.blockable.verdict === 'NO');
}

/** What kills outright, what can't be blocked, and what hits hardest; failing those, the first danger. */
function fearsOf({ attacks, dangers }: Findings): Fear[] {
  const killer = dangers.find(killsOutright);
  const hardest = hardestFirst(dangers).find(({ kinds }) => kinds.includes('HARDEST'));
  const unblockable = dangers.filter((danger) => danger.kinds.includes('UNBLOCKABLE') && danger !== killer);
  // They are named together only if the same can be said of them.
  const clause = unblockable[0]?.clauses[0];
  const alike = isGuardUseless(attacks) ? [] : unblockable.filter(({ clauses }) => clauses[0] === clause);
  const fears: Fear[] = killer ? [{ moves: [killer.move], clause: 'kills outright' }] : [];
  if (clause && alike.length > 0) {
    const alsoHardest = alike.length === 1 && alike[0] === hardest ? ' and hits hardest' : '';
    fears.push({ moves: alike.map(({ move }) => move), clause: clause + alsoHardest, mustDodge: true });
  }
  if (hardest && hardest !== killer && !alike.includes(hardest))
    fears.push({ moves: [hardest.move], clause: 'hits hardest' });
  return fears.length > 0 || isGuardUseless(attacks)
    ? fears
    : dangers.slice(0, 1).map(({ move, clauses }) => ({ moves: [move], clause: listed(clauses) }));
}

/** A hero with a plan may have a better answer than the dodge, and is only warned. */
function fearText({ moves, clause, mustDodge }: Fear, { attacks, plan }: Findings, named: number): string {
  const names = namesOf(
    moves,
    attacks.map(({ move }) => move),
  );
  return `${mustDodge && !plan ? 'dodge' : 'watch for'} ${firstFew(names, named)}, which ${clause}`;
}

const FEARS_NAMED = 2;

/** The later phase that has all of the worst attacks, if one does. */
function worstPhaseOf(findings: Findings): number | null {
  const { enemy, query } = findings;
  if (query.phase !== undefined || phasesIn(enemy, query.encounter).length < 2) return null;
  const fears = fearsOf(findings).slice(0, FEARS_NAMED);
  return laterPhaseOf(
    enemy,
    fears.flatMap(({ moves }) => moves),
  );
}

function fearClause(findings: Findings): string | null {
  const { enemy, attacks } = findings;
  const phase = worstPhaseOf(findings);
  const lead = phase ? `${possessiveOf(enemy)} worst attacks come in phase ${phase}: ` : '';
  const fears = fearsOf(findings).slice(0, FEARS_NAMED);
  const warnings = fears
    .map((fear) => fearText(fear, findings, 3))
    .join('; ')
    .replace(/^(watch .*); watch/, '$1, and');
  const noGuard = isGuardUseless(attacks) && `none of ${possessiveOf(enemy)} attacks can be blocked`;
  return [noGuard, warnings && lead + warnings].filter(Boolean).join('; ') || null;
}

function ordersText(plan: Plan, named: number): string {
  return clausesText(ordersOf(plan, named)) || 'keep out of reach';
}

function adviceClause(plan: Plan): string {
  const reliable = ordersText(mainPlan(plan, true), 3);
  return `as ${nameOf(plan.hero)}, ${needsFallback(plan) ? `${mainOrderOf(plan, 3)}; otherwise ${reliable}` : reliable}`;
}

function heroesClause({ plans: [best, second], enemy }: Findings): string | null {
  if (!best) return null;
  const strength = mainStrengthOf(best, 3);
  if (!strength) return `no hero has a better answer to ${nameOf(enemy)} than the dodge`;
  const next = second && mainStrengthOf(second, 3) ? `; ${nameOf(second.hero)} comes next` : '';
  return `${nameOf(best.hero)} suits the fight best, as ${pronounOf(best.hero)} can ${strength}${next}`;
}

function phasesClause({ enemy, query }: Findings): string | null {
  const later = enemy.phasesAreStances ? [] : phasesIn(enemy, query.encounter).slice(1);
  const triggers = later.flatMap((phase) => triggerText(enemy, phase) ?? []);
  const note = enemy.fightNote?.replace(/\.$/, '').replace(/^(He|She|It|They|The|In)\b/, (word) => word.toLowerCase());
  return [listed(triggers), note].filter(Boolean).join('; ') || null;
}

function weaknessClause({ enemy, traits }: Findings): string | null {
  const clauses = traits
    .filter(({ kind, exploitable }) => kind === 'BACKSTAB' || (exploitable && kind !== 'RACE'))
    .map(({ clause }) => clause);
  return clauses.length === 0 ? null : `${nameOf(enemy)} ${clausesText(clauses)}`;
}

const MOST_SENTENCES = 5;

/** The most useful first, for as many as fit. */
export function summaryOf(findings: Findings): string {
  const { enemy, attacks, plan, protection } = findings;
  if (attacks.length === 0) return sentences([`${has(enemy)} no known attacks`, weaknessClause(findings)]);
  const [phases, weaknesses] = [phasesClause(findings), weaknessClause(findings)];
  // The phases go by a pronoun, so they follow a sentence that has the enemy's name.
  const facts = [fearClause(findings), ...(worstPhaseOf(findings) ? [phases, weaknesses] : [weaknesses, phases])];
  const [resistance, heroes] = [protection?.slice(0, -1), heroesClause(findings)];
  if (!plan) return sentences([...facts, resistance, heroes], MOST_SENTENCES);
  const isBest = plan.hero === findings.plans[0]?.hero;
  return sentences([adviceClause(plan), ...facts, !isBest && heroes, resistance], MOST_SENTENCES);
}

/** From the fullest wording to the shortest. */
function adviceHeadlines(plan: Plan, enemy: Fighter): string[] {
  const reliable = mainPlan(plan, true);
  const briefly = (each: Plan): string[] => {
    const order = mainOrderOf(each, 1);
    return order ? [`${order}, and dodge when in doubt`, order] : [];
  };
  const texts = [
    ...(needsFallback(plan) ? briefly(plan) : []),
    ...[2, 1].map((named) => ordersText(reliable, named)),
    ...briefly(reliable),
  ];
  const hero = nameOf(plan.hero);
  return texts.flatMap((text) => [`as ${hero} against ${nameOf(enemy)}, ${text}`, `as ${hero}, ${text}`]);
}

export function headlineOf(findings: Findings): string {
  const { enemy, attacks, plan, plans } = findings;
  if (attacks.length === 0) return asHeadline([`${has(enemy)} no known attacks`]);
  if (plan) return asHeadline(adviceHeadlines(plan, enemy));
  const strength = plans[0] && mainStrengthOf(plans[0], 1);
  const best = strength && plans[0]?.hero;
  const lead = best
    ? `${nameOf(best)} has the best answers to ${nameOf(enemy)}`
    : `dodge ${possessiveOf(enemy)} attacks`;
  const [fear] = fearsOf(findings);
  if (fear) return asHeadline([...[3, 2].map((named) => `${lead}; ${fearText(fear, findings, named)}`), lead]);
  return asHeadline(best ? [`${lead}, as ${pronounOf(best)} can ${strength}`, lead] : [lead]);
}
