import type { Fighter } from '../facts.ts';
import { asHeadline, has, listed, nameOf, possessiveOf, sentence } from '../wording.ts';
import { type Attack, hardestFirst } from './attacks.ts';
import { isProbable, strengthsOf, tacticsOf, tacticText, talentsText } from './heroes.ts';
import { phasesIn, triggerText } from './phases.ts';
import type { Plan } from './plan.ts';
import { type Danger, killsOutright } from './threats.ts';
import type { GuideQuery } from './types.ts';
import type { Trait } from './weaknesses.ts';
import { clausesText, firstFew, namesOf, pronounOf } from './words.ts';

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

/** The worst of the dangers, each to follow "watch for". */
function fearsOf({ attacks, dangers }: Findings, named: number): string[] {
  const all = attacks.map(({ move }) => move);
  const killer = dangers.find(killsOutright);
  const hardest = hardestFirst(dangers).find(({ kinds }) => kinds.includes('HARDEST'));
  const unblockable = dangers.filter((danger) => danger.kinds.includes('UNBLOCKABLE') && danger !== killer);
  // They come the worst first, and are named together only if the same can be said of them.
  const alike = unblockable.filter(({ clauses }) => clauses[0] === unblockable[0]?.clauses[0]);
  const names = namesOf(
    alike.map(({ move }) => move),
    all,
  );
  const fears = killer ? [`${killer.move.name}, which kills outright`] : [];
  if (isGuardUseless({ attacks, dangers }))
    return hardest ? [...fears, `${hardest.move.name}, which hits hardest`] : fears;
  if (alike[0]) {
    const clause = alike[0].clauses[0]?.replace(/^has/, names.length > 1 ? 'have' : 'has');
    const alsoHardest = names.length === 1 && alike[0] === hardest ? ' and hits hardest' : '';
    fears.push(`${firstFew(names, named)}, which ${clause}${alsoHardest}`);
  }
  if (hardest && hardest !== killer && !alike.includes(hardest)) fears.push(`${hardest.move.name}, which hits hardest`);
  return fears.length > 0 || !dangers[0] ? fears : [`${dangers[0].move.name}, which ${listed(dangers[0].clauses)}`];
}

function isGuardUseless({ attacks }: Pick<Findings, 'attacks' | 'dangers'>): boolean {
  return attacks.length > 1 && attacks.every(({ flags }) => flags.blockable.verdict === 'NO');
}

function fearClause(findings: Findings): string | null {
  const fears = fearsOf(findings, 3).map((fear) => `for ${fear}`);
  const watch =
    fears.length === 0
      ? null
      : `watch ${fears
          .slice(0, -1)
          .map((fear) => `${fear}, `)
          .join('')}${fears.length > 1 ? 'and ' : ''}${fears.at(-1)}`;
  if (!isGuardUseless(findings)) return watch;
  return `none of ${possessiveOf(findings.enemy)} attacks can be blocked${watch ? `; ${watch}` : ''}`;
}

/** The hero's tactics as orders, the one for most attacks first. */
function ordersOf(plan: Plan, named: number): string[] {
  return tacticsOf(plan)
    .sort((a, b) => b.steps.length - a.steps.length)
    .map((tactic) => `${tacticText(tactic, plan, named)}${isProbable(tactic) ? ' (it probably works)' : ''}`);
}

function adviceClause(plan: Plan): string {
  const orders = ordersOf(plan, 3);
  return `as ${nameOf(plan.hero)}, ${orders.length > 0 ? clausesText(orders) : 'keep out of reach'}`;
}

function heroesClause({ plans: [best, second], enemy }: Findings): string | null {
  const [strength] = best ? strengthsOf(best, 2) : [];
  if (!best) return null;
  if (!strength) return `no hero has a better answer to ${nameOf(enemy)} than the dodge`;
  const talents = talentsText(tacticsOf(best).slice(0, 1));
  const [runnerUp] = second ? strengthsOf(second, 2) : [];
  const next = second && runnerUp ? `; next comes ${nameOf(second.hero)}, who can ${runnerUp}` : '';
  const why = `${pronounOf(best.hero)} can ${strength}${talents ? ` (given ${talents})` : ''}`;
  return `${nameOf(best.hero)} suits the fight best, as ${why}${next}`;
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
  return clauses
    .flatMap((clause) => (clause ? sentence(clause) : []))
    .slice(0, MOST_SENTENCES)
    .join(' ');
}

export function headlineOf(findings: Findings): string {
  const { enemy, attacks, plan, plans } = findings;
  if (attacks.length === 0) return asHeadline([`${has(enemy)} no known attacks`]);
  if (plan) {
    const lead = `as ${nameOf(plan.hero)} against ${nameOf(enemy)}`;
    const wordings = [2, 1].map((named) => ordersOf(plan, named));
    const shortest = wordings[1] ?? [];
    if (shortest.length === 0) return asHeadline([`${lead}, keep out of reach`]);
    const shortened = shortest.map((_, dropped) => shortest.slice(0, shortest.length - dropped));
    return asHeadline([...wordings, ...shortened].map((orders) => `${lead}, ${clausesText(orders)}`));
  }
  const best = plans[0] && strengthsOf(plans[0], 1).length > 0 ? plans[0].hero : null;
  const lead = best
    ? `${nameOf(best)} suits the fight with ${nameOf(enemy)} best`
    : `dodge ${possessiveOf(enemy)} attacks`;
  const fears = [2, 1].flatMap((named) => fearsOf(findings, named).slice(0, 1));
  return asHeadline([...fears.map((fear) => `${lead}; watch for ${fear}`), lead]);
}
