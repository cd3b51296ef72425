import type { Fighter, Move } from '../facts.ts';
import { phasesIn } from '../stats.ts';
import { asHeadline, has, listed, nameOf, possessiveOf } from '../wording.ts';
import { type Attack, hardestFirst } from './attacks.ts';
import { laterPhaseOf, triggerText } from './phases.ts';
import { mainPlan, type Plan } from './plan.ts';
import { mainOrderOf, needsFallback, ordersOf, strengthsOf } from './tactics.ts';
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
    fears.push({ moves: alike.map(({ move }) => move), clause: clause + alsoHardest });
  }
  if (hardest && hardest !== killer && !alike.includes(hardest))
    fears.push({ moves: [hardest.move], clause: 'hits hardest' });
  return fears.length > 0
    ? fears
    : dangers.slice(0, 1).map(({ move, clauses }) => ({ moves: [move], clause: listed(clauses) }));
}

function fearText({ moves, clause }: Fear, { attacks }: Findings, named: number): string {
  const names = namesOf(
    moves,
    attacks.map(({ move }) => move),
  );
  return `for ${firstFew(names, named)}, which ${clause}`;
}

function fearClause(findings: Findings): string | null {
  const { enemy, attacks, query } = findings;
  const fears = fearsOf(findings);
  const canChange = query.phase === undefined && phasesIn(enemy, query.encounter).length > 1;
  const phase =
    canChange &&
    laterPhaseOf(
      enemy,
      fears.flatMap(({ moves }) => moves),
    );
  const watch = `${phase ? `in phase ${phase}, ` : ''}watch ${clausesText(fears.map((fear) => fearText(fear, findings, 3)))}`;
  const noGuard = isGuardUseless(attacks) && `none of ${possessiveOf(enemy)} attacks can be blocked`;
  return [noGuard, fears.length > 0 && watch].filter(Boolean).join('; ') || null;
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
  const [strength] = strengthsOf(best, 3);
  if (!strength) return `no hero has a better answer to ${nameOf(enemy)} than the dodge`;
  const [runnerUp] = second ? strengthsOf(second, 3) : [];
  const next = second && runnerUp ? `; next comes ${nameOf(second.hero)}, who can ${runnerUp}` : '';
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
  const clauses =
    attacks.length === 0
      ? [`${has(enemy)} no known attacks`, weaknessClause(findings)]
      : [
          plan ? adviceClause(plan) : heroesClause(findings),
          fearClause(findings),
          weaknessClause(findings),
          phasesClause(findings),
          plan && plan.hero !== findings.plans[0]?.hero && heroesClause(findings),
          protection?.slice(0, -1),
        ];
  return sentences(clauses, MOST_SENTENCES);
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
  const [strength] = plans[0] ? strengthsOf(plans[0], 1) : [];
  const best = strength && plans[0]?.hero;
  const lead = best
    ? `${nameOf(best)} has the best answers to ${nameOf(enemy)}`
    : `dodge ${possessiveOf(enemy)} attacks`;
  const [fear] = fearsOf(findings);
  if (fear) return asHeadline([...[2, 1].map((named) => `${lead}; watch ${fearText(fear, findings, named)}`), lead]);
  return asHeadline(best ? [`${lead}, as ${pronounOf(best)} can ${strength}`, lead] : [lead]);
}
