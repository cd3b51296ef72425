import { distinct } from '../../messages/distinct.ts';
import { brief, headline, type Message, message, paragraph, sentence } from '../../messages/message.ts';
import { hardestFirst } from '../damage/ranges.ts';
import type { Fighter, Move } from '../facts.ts';
import { factText } from '../said.ts';
import type { Weakness } from '../shapes.ts';
import { phasesIn } from '../stats.ts';
import type { Attack } from './attacks.ts';
import { laterPhaseOf, triggerSaid } from './phases.ts';
import { mainPlan, type Plan } from './plan.ts';
import type { GuideQuery } from './query.ts';
import { mainOrderOf, mainStrengthOf, needsFallback, ordersOf } from './tactics.ts';
import { type Danger, killsOutright } from './threats.ts';
import { clausesSaid, firstFew, namesOf, present } from './words.ts';

/** What a guide's summary is written from. */
export interface Findings {
  enemy: Fighter;
  query: GuideQuery;
  attacks: Attack[];
  dangers: Danger[];
  weaknesses: Weakness[];
  protection: Message | null;
  /** Every hero's, best first, and that of the hero asked about. */
  plans: Plan[];
  plan: Plan | undefined;
}

/** Some attacks, and what is said of them after "which". */
interface Fear {
  moves: Move[];
  reasons: Message[];
  /** Whether a guard is no answer to them. */
  mustDodge?: boolean;
}

function isGuardUseless(attacks: readonly Attack[]): boolean {
  return attacks.length > 1 && attacks.every(({ flags }) => flags.blockable.verdict === 'NO');
}

/** What kills outright, what can't be blocked, and what hits hardest; failing those, the first danger. */
function fearsOf({ attacks, dangers }: Findings): Fear[] {
  const killer = dangers.find(killsOutright);
  const hardest = dangers.toSorted(hardestFirst).find(({ kinds }) => kinds.includes('HARDEST'));
  const unblockable = dangers.filter((danger) => danger.kinds.includes('UNBLOCKABLE') && danger !== killer);
  // They are named together only if the same can be said of them.
  const reason = unblockable[0]?.reasons[0];
  const alike = isGuardUseless(attacks)
    ? []
    : unblockable.filter(({ reasons }) => distinct([reason, reasons[0]]).length === 1);
  const hitsHardest = message('guide.reason.hardest');
  const fears: Fear[] = killer ? [{ moves: [killer.move], reasons: [message('guide.reason.kills')] }] : [];
  if (reason && alike.length > 0) {
    const reasons = alike.length === 1 && alike[0] === hardest ? [reason, hitsHardest] : [reason];
    fears.push({ moves: alike.map(({ move }) => move), reasons, mustDodge: true });
  }
  if (hardest && hardest !== killer && !alike.includes(hardest))
    fears.push({ moves: [hardest.move], reasons: [hitsHardest] });
  return fears.length > 0 || isGuardUseless(attacks)
    ? fears
    : dangers.slice(0, 1).map(({ move, reasons }) => ({ moves: [move], reasons }));
}

/** A hero with a plan may have a better answer than the dodge, and is only warned. */
function fearSaid({ moves, reasons, mustDodge }: Fear, { attacks, plan }: Findings, named: number): Message {
  const names = namesOf(
    moves,
    attacks.map(({ move }) => move),
  );
  return message('guide.summary.fear', { mustDodge: mustDodge && !plan, attacks: firstFew(names, named), reasons });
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

function joined(clauses: Message[]): Message | null {
  return clauses.length > 0 ? message('guide.summary.both', { clauses }) : null;
}

function fearClause(findings: Findings): Message | null {
  const { enemy, attacks } = findings;
  const phase = worstPhaseOf(findings);
  const fears = joined(
    fearsOf(findings)
      .slice(0, FEARS_NAMED)
      .map((fear) => fearSaid(fear, findings, 3)),
  );
  const noGuard = isGuardUseless(attacks) && message('guide.summary.noGuard', { enemy });
  return joined(
    present([noGuard, fears && phase ? message('guide.summary.worstPhase', { enemy, phase, fears }) : fears]),
  );
}

function ordersSaid(plan: Plan, named: number): Message {
  return clausesSaid(ordersOf(plan, named)) ?? message('guide.summary.keepAway');
}

function adviceClause(plan: Plan, enemy: Fighter): Message {
  const reliable = ordersSaid(mainPlan(plan, true), 3);
  const order = needsFallback(plan) && mainOrderOf(plan, 3);
  const orders = order ? message('guide.summary.otherwise', { order, orders: reliable }) : reliable;
  return message('guide.summary.as', { hero: plan.hero, enemy, orders });
}

function heroesClause({ plans: [best, second], enemy }: Findings): Message | null {
  if (!best) return null;
  const deed = mainStrengthOf(best, 3);
  if (!deed) return message('guide.summary.onlyDodge', { enemy });
  return message('guide.summary.suits', {
    hero: best.hero,
    deed,
    next: second && mainStrengthOf(second, 3) && second.hero,
  });
}

function phasesSentences({ enemy, query }: Findings): Message | null {
  const later = enemy.phasesAreStances ? [] : phasesIn(enemy, query.encounter).slice(1);
  const triggers = enemy.phases?.filter(({ number, startsWhen }) => startsWhen && later.includes(number)) ?? [];
  if (triggers.length === 0) return enemy.fightNote ? factText(enemy.fightNote) : null;
  return sentence(triggers.map(({ number }) => triggerSaid(enemy, number)));
}

function weaknessSentence({ weaknesses }: Findings): Message | undefined {
  const [best] = weaknesses.filter(({ kind, exploitable }) => exploitable && kind !== 'RACE').reverse();
  return best && brief(best.text);
}

const MOST_SENTENCES = 5;

/** The most useful first, for as many as fit. */
export function summaryOf(findings: Findings): Message {
  const { enemy, attacks, plan, protection } = findings;
  const weakness = weaknessSentence(findings);
  if (attacks.length === 0) return paragraph([sentence(message('guide.summary.noAttacks', { enemy })), weakness]);
  const [fears, heroes] = [fearClause(findings), heroesClause(findings)].map((clause) => clause && sentence(clause));
  const phases = phasesSentences(findings);
  // The phases go by a pronoun, so they follow a sentence that has the enemy's name.
  const facts = [fears, ...(worstPhaseOf(findings) ? [phases, weakness] : [weakness, phases])];
  const all = plan
    ? [sentence(adviceClause(plan, enemy)), ...facts, plan.hero !== findings.plans[0]?.hero && heroes, protection]
    : [...facts, protection, heroes];
  return paragraph(present(all).slice(0, MOST_SENTENCES));
}

/** From the fullest wording to the shortest. */
function adviceHeadlines(plan: Plan, enemy: Fighter): Message[] {
  const reliable = mainPlan(plan, true);
  const briefly = (each: Plan): Message[] => {
    const order = mainOrderOf(each, 1);
    return order ? [message('guide.summary.inDoubt', { order }), order] : [];
  };
  return [
    ...(needsFallback(plan) ? briefly(plan) : []),
    ...[2, 1].map((named) => ordersSaid(reliable, named)),
    ...briefly(reliable),
  ].flatMap((orders) =>
    [enemy, null].map((named) => message('guide.summary.as', { hero: plan.hero, enemy: named, orders })),
  );
}

export function headlineOf(findings: Findings): Message {
  const { enemy, attacks, plan, plans } = findings;
  if (attacks.length === 0) return headline([message('guide.summary.noAttacks', { enemy })]);
  if (plan) return headline(adviceHeadlines(plan, enemy));
  const deed = plans[0] && mainStrengthOf(plans[0], 1);
  const hero = deed && plans[0]?.hero;
  const lead = hero
    ? message('guide.summary.best', { hero, enemy, deed: null })
    : message('guide.summary.dodgeAll', { enemy });
  const [fear] = fearsOf(findings);
  const fuller = fear
    ? [3, 2].map((named) => joined([lead, fearSaid(fear, findings, named)]))
    : [hero && message('guide.summary.best', { hero, enemy, deed })];
  return headline(present([...fuller, lead]));
}
