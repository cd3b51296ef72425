import { isSame } from '../../messages/distinct.ts';
import { brief, headline, type Message, message, opening, paragraph, sentence } from '../../messages/message.ts';
import { hardestFirst } from '../damage/ranges.ts';
import type { Fighter } from '../facts.ts';
import { factText } from '../said.ts';
import type { Guide, GuideTip, Weakness } from '../shapes.ts';
import type { FightStage } from '../stats.ts';
import type { Attack } from './attacks.ts';
import { remotenessOf } from './heroes.ts';
import { laterPhaseOf } from './phases.ts';
import { isEdge, type Plan, reliablePlan } from './plan.ts';
import { mainOrderOf, mainStrengthOf, needsFallback, ordersOf } from './tactics.ts';
import { type Danger, isGuardUseless } from './threats.ts';
import { clausesSaid, firstFew, namesOf, present } from './words.ts';

/** What a guide's summary is written from. */
export interface Findings {
  enemy: Fighter;
  stage: FightStage;
  tips: GuideTip[];
  attacks: Attack[];
  dangers: Danger[];
  weaknesses: Weakness[];
  protection: Message | null;
  /** Every hero's, best first, and that of the hero asked about. */
  plans: Plan[];
  plan: Plan | undefined;
}

const MOST_SENTENCES = 5;
const TIPS_IN_SUMMARY = 3;

/** The gravest danger with those of which the same is said, and then the hardest. What a tip has said is left out. */
function fearsOf({ dangers, tips }: Findings): Danger[][] {
  // An enemy's entrance is over before the fight begins.
  const untold = dangers.filter(
    ({ move }) => !tips.some((tip) => tip.move === move.number) && !move.internalName?.startsWith('Born'),
  );
  const ordinary = tips.length > 0 ? untold.filter(({ killsOutright }) => !killsOutright) : untold;
  const [gravest] = ordinary;
  if (!gravest) return [];
  const alike = ordinary.filter(({ reasons }) => isSame(reasons[0], gravest.reasons[0]));
  const [hardest] = dangers.filter(({ kinds }) => kinds.includes('HARDEST')).sort(hardestFirst);
  return hardest && ordinary.includes(hardest) && !alike.includes(hardest) ? [alike, [hardest]] : [alike];
}

/** A hero with a plan may have a better answer than the dodge, and is only warned. */
function fearSaid(group: readonly Danger[], { attacks, plan }: Findings, named: number, isSecond = false): Message {
  const [{ reasons, kinds } = { reasons: [], kinds: [] as Danger['kinds'] }] = group;
  const names = namesOf(
    group.map(({ move }) => move),
    attacks.map(({ move }) => move),
  );
  return message('guide.summary.fear', {
    lead: isSecond ? 'ALSO' : kinds[0] === 'UNBLOCKABLE' && !plan ? 'DODGE' : 'WATCH',
    attacks: firstFew(names, named),
    count: names.length,
    reasons: reasons.slice(0, group.length > 1 ? 1 : 2),
  });
}

function joined(clauses: Message[]): Message | null {
  return clauses.length > 0 ? message('guide.summary.both', { clauses }) : null;
}

function fearClause(findings: Findings): Message | null {
  const { enemy, stage, attacks, plan } = findings;
  const groups = fearsOf(findings);
  const fears = joined(groups.map((group, index) => fearSaid(group, findings, 3, index > 0)));
  const phase = laterPhaseOf(
    enemy,
    stage,
    groups.flat().map(({ move }) => move),
  );
  const noGuard = (plan?.hasGuard ?? true) && isGuardUseless(attacks) && message('guide.summary.noGuard');
  return joined(present([noGuard, fears && phase ? message('guide.summary.inPhase', { phase, fears }) : fears]));
}

function ordersSaid(plan: Plan, named: number, namesWorst: boolean): Message {
  return clausesSaid(ordersOf(plan, named, namesWorst)) ?? message('guide.summary.keepAway');
}

function allOrders(plan: Plan): Message {
  const orders = ordersSaid(reliablePlan(plan), 3, false);
  const order = needsFallback(plan) && mainOrderOf(plan, 3);
  return order ? message('guide.summary.otherwise', { order, orders }) : orders;
}

/** Only those who are in the party by then are recommended. */
function heroesAtHand({ plans }: Findings): Plan[] {
  return plans.filter((plan) => remotenessOf(plan) === 0);
}

function heroesClause(findings: Findings): Message | null {
  const [best, second] = heroesAtHand(findings);
  if (!best) return null;
  const [hero, deed] = [best.hero, mainStrengthOf(best, 3, true)];
  if (!second) return message('guide.summary.alone', { hero, deed });
  if (!deed) return message('guide.summary.onlyDodge');
  return message('guide.summary.suits', { hero, deed, next: mainStrengthOf(second, 3) && second.hero });
}

function weaknessSentence({ weaknesses }: Findings): Message | undefined {
  const best = weaknesses.findLast(({ kind, exploitable }) => exploitable && kind !== 'RACE');
  return best && brief(best.text);
}

/** The first sentence names the enemy: the first tip where there are tips, and else the first of the tactics. */
export function summaryOf(findings: Findings): Pick<Guide, 'summary' | 'tactics'> {
  const {
    enemy,
    stage: { phase },
    tips,
    attacks,
    plan,
    protection,
  } = findings;
  const [tip, ...moreTips] = tips.slice(0, TIPS_IN_SUMMARY).map(({ text }) => text);
  const where = tip ? { enemy: null, phase: null } : { enemy, phase };
  const clauses = present(
    plan
      ? [message('guide.summary.as', { ...where, hero: plan.hero, orders: allOrders(plan) }), fearClause(findings)]
      : [fearClause(findings), heroesClause(findings)],
  );
  const [first, second] = clauses.map((clause, index) =>
    sentence(index > 0 || plan || tip ? clause : message('guide.summary.against', { enemy, phase, clause })),
  );
  const rest = tip ? [] : [!!enemy.fightNote && factText(enemy.fightNote), weaknessSentence(findings), protection];
  const tactics = present(
    attacks.length > 0 ? [first, second, ...rest] : [sentence(message('guide.summary.noAttacks', { enemy })), ...rest],
  );
  const told = tip ? [message('guide.summary.tip', { enemy, phase, tip }), ...moreTips] : [];
  const absence = plan?.sheet.absence;
  // The hero's own orders are never the ones to be cut.
  const all = present([...told, tactics[0], absence, ...tactics.slice(1)]);
  return {
    summary: paragraph(all.slice(0, MOST_SENTENCES)),
    tactics: paragraph([tactics[0], absence, ...tactics.slice(1)]),
  };
}

/** From the fullest wording to the shortest. */
function adviceHeadlines(plan: Plan, enemy: Fighter): Message[] {
  const reliable = reliablePlan(plan);
  const briefly = (each: Plan): Message[] => {
    const order = mainOrderOf(each, 1);
    return order ? [message('guide.summary.inDoubt', { order }), order] : [];
  };
  return [
    ...(needsFallback(plan) ? briefly(plan) : []),
    ...[2, 1].map((named) => ordersSaid(reliable, named, true)),
    ...briefly(reliable),
    message('guide.summary.dodgeInDoubt'),
  ].flatMap((orders) =>
    [enemy, null].map((named) => message('guide.summary.as', { hero: plan.hero, enemy: named, phase: null, orders })),
  );
}

/** The first tip leads, unless nothing kills outright and the hero asked about can do more than guard and dodge. */
export function headlineOf(findings: Findings): Message {
  const {
    enemy,
    tips: [tip],
    attacks,
    plan,
  } = findings;
  const hasEdge = plan?.steps.some((step) => isEdge(step.answer));
  if (tip && (!hasEdge || attacks.some(({ killsOutright }) => killsOutright))) return opening(tip.text);
  if (attacks.length === 0) return headline([message('guide.summary.noAttacks', { enemy })]);
  if (plan) return headline(adviceHeadlines(plan, enemy));
  const [best, second] = heroesAtHand(findings);
  const deed = best && mainStrengthOf(best, 1);
  const hero = deed && second && best.hero;
  const [fear] = fearsOf(findings);
  if (!hero) {
    const warnings = fear
      ? [3, 2].map((named) =>
          message('guide.summary.against', { enemy, phase: null, clause: fearSaid(fear, findings, named) }),
        )
      : [];
    return headline([...warnings, message('guide.summary.dodgeAll', { enemy })]);
  }
  const lead = message('guide.summary.best', { hero, enemy, deed: null });
  const fuller = fear
    ? [3, 2].map((named) => joined([lead, fearSaid(fear, findings, named)]))
    : [message('guide.summary.best', { hero, enemy, deed })];
  return headline(present([...fuller, lead]));
}
