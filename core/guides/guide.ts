import { message } from '../../messages/message.ts';
import { invalidParameter, notOneOf } from '../errors.ts';
import type { Facts, Fighter, StatBlock } from '../facts.ts';
import { fighterOf, fighterRef, playableHeroes } from '../lookup.ts';
import { tableAssumptions } from '../matchups/cells.ts';
import { offering } from '../names/fighters.ts';
import { rulesetOf } from '../ruleset.ts';
import { factText } from '../said.ts';
import type { Advice, Guide, GuideMove } from '../shapes.ts';
import { asMetIn, checkPhase, statBlockOf } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import { situationOf } from '../verdicts/situation.ts';
import { adviceOf } from './advice.ts';
import { type Attack, attacksOf } from './attacks.ts';
import { bestFirst, suitedHero } from './heroes.ts';
import { guidePhases } from './phases.ts';
import { mainPlan, type Plan, planOf } from './plan.ts';
import type { GuideQuery } from './query.ts';
import { type Findings, headlineOf, summaryOf } from './summary.ts';
import { dangersOf, protectionOf, threatOf } from './threats.ts';
import { weaknessesOf } from './weaknesses.ts';
import { present } from './words.ts';

/** How to fight an enemy: what to fear, what works, who suits it, and what one hero should do about each attack. */
export function guide(facts: Facts, asked: GuideQuery): Guide {
  const enemy = fighterOf(facts, asked.attacker);
  const hero = asked.defender === undefined ? undefined : heroOf(facts, asked.defender);
  const query = { ...asked, encounter: encounterOf(enemy, asked) };
  const { journey, phase, encounter, talents, rules, lang } = query;
  if (!hero && Array.isArray(talents)) throw invalidParameter('talents', message('error.talentsNeedHero'));
  checkPhase([enemy], phase, encounter);

  const heroes = playableHeroes(facts);
  const victim = hero ?? heroes[0];
  const attacks = attacksOf(facts, enemy, victim, query);
  const wholeFight = phase === undefined ? attacks : attacksOf(facts, enemy, victim, { ...query, phase: undefined });
  const caveats: Guide['caveats'] = [];
  const planFor = (defender: Fighter, owned: TalentChoice | undefined): Plan => {
    const whole = situationOf(facts, {
      defender: defender.id,
      attacker: enemy.id,
      talents: owned,
      journey,
      phase,
      encounter,
      rules,
      lang,
    });
    return planOf(whole, enemy, attacks, caveats);
  };
  // A list of talents belongs to one hero, so the heroes are then compared with every talent.
  const preset = Array.isArray(talents) ? undefined : talents;
  const stats = statBlockOf(enemy, query);
  const known = attacks.filter(({ isKnown }) => isKnown);
  const plan = hero && planFor(hero, talents);
  const named = asMetIn(enemy, encounter);
  const findings: Findings = {
    enemy: named,
    query,
    attacks: known,
    dangers: dangersOf(known),
    weaknesses: weaknessesOf(named, stats),
    protection: protectionOf(known),
    plans: known.length === 0 ? [] : bestFirst(heroes.map((each) => mainPlan(planFor(each, preset)))),
    plan: plan && mainPlan(plan),
  };
  return {
    attacker: fighterRef(enemy, lang),
    defender: hero ? fighterRef(hero, lang) : null,
    encounter: encounter ?? null,
    journey: journey ?? 1,
    phase: phase ?? null,
    rules: rulesetOf(rules).name,
    headline: headlineOf(findings),
    summary: summaryOf(findings),
    phases: guidePhases(
      enemy,
      wholeFight.filter(({ isKnown }) => isKnown),
      query,
    ),
    fightNote: enemy.fightNote ? factText(enemy.fightNote) : null,
    weaknesses: findings.weaknesses,
    threats: findings.dangers.map((danger) => threatOf(danger, enemy)),
    protection: findings.protection,
    heroes: findings.plans.map((each) => suitedHero(each, named, lang)),
    moves: plan
      ? plan.steps.map((step) => moveOf(step, adviceOf(plan.hero, step)))
      : attacks.map((each) => moveOf(each, null)),
    assumptions: assumptionsOf(query, named, stats, victim),
    caveats,
  };
}

function assumptionsOf(
  query: GuideQuery,
  enemy: Fighter,
  stats: StatBlock | undefined,
  victim: Fighter | undefined,
): Guide['assumptions'] {
  return present<unknown>([
    ...tableAssumptions(query),
    Array.isArray(query.talents) && message('guide.assumes.everyTalent'),
    stats && message('guide.assumes.stats', { enemy, context: stats.context }),
    victim && message('guide.assumes.damage', { hero: victim }),
  ]) as Guide['assumptions'];
}

function heroOf(facts: Facts, key: number | string): Fighter {
  const hero = fighterOf(facts, key);
  if (hero.playable) return hero;
  throw invalidParameter('defender', message('error.notPlayable', { fighter: hero }), offering(playableHeroes(facts)));
}

function encounterOf({ encounters }: Fighter, { encounter }: GuideQuery): string | undefined {
  if (encounter === undefined) return encounters?.[0]?.name;
  if (encounters?.some(({ name }) => name === encounter)) return encounter;
  throw notOneOf('encounter', encounters?.map(({ name }) => name) ?? [], encounter);
}

function moveOf({ move, flags, damage }: Attack, advice: Advice | null): GuideMove {
  const { number, name, phases = null, condition = null, damageTypes = null, statuses } = move;
  return {
    move: number,
    name,
    phases,
    condition: condition === null ? null : factText(condition),
    damageTypes,
    statuses,
    damage,
    ...flags,
    advice,
  };
}
