import { InputError, invalidParameter } from '../errors.ts';
import type { Facts, Fighter, StatBlock } from '../facts.ts';
import { fighterOf, fighterRef, playableHeroes } from '../lookup.ts';
import { tableAssumptions } from '../matchups/cells.ts';
import { rulesetOf } from '../ruleset.ts';
import { asMetIn, checkPhase, statBlockOf } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import { situationOf } from '../verdicts/situation.ts';
import { nameOf, possessiveOf } from '../wording.ts';
import { adviceOf } from './advice.ts';
import { type Attack, attacksOf } from './attacks.ts';
import { bestFirst, suitedHero } from './heroes.ts';
import { guidePhases } from './phases.ts';
import { mainPlan, type Plan, planOf } from './plan.ts';
import { type Findings, headlineOf, summaryOf } from './summary.ts';
import { dangersOf, protectionOf, threatOf } from './threats.ts';
import type { Advice, Guide, GuideMove, GuideQuery } from './types.ts';
import { traitsOf, weaknessOf } from './weaknesses.ts';

/** How to fight an enemy: what to fear, what works, who suits it, and what one hero should do about each attack. */
export function guide(facts: Facts, asked: GuideQuery): Guide {
  const enemy = fighterOf(facts, asked.attacker);
  const hero = asked.defender === undefined ? undefined : heroOf(facts, asked.defender);
  const query = { ...asked, encounter: encounterOf(enemy, asked) };
  const { journey, phase, encounter, talents, rules, lang } = query;
  if (!hero && Array.isArray(talents))
    throw invalidParameter('talents', 'must be all, none or starting unless a defender is given');
  checkPhase([enemy], phase, encounter);

  const heroes = playableHeroes(facts);
  const victim = hero ?? heroes[0];
  const attacks = attacksOf(facts, enemy, victim, query);
  const wholeFight = phase === undefined ? attacks : attacksOf(facts, enemy, victim, { ...query, phase: undefined });
  const caveats: string[] = [];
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
    traits: traitsOf(enemy, stats),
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
    fightNote: enemy.fightNote ?? null,
    weaknesses: findings.traits.map((trait) => weaknessOf(trait, named)),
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
): string[] {
  const own = [
    Array.isArray(query.talents) && 'The heroes are compared with every talent.',
    stats && `Figures use ${possessiveOf(enemy)} "${stats.context}" stats, or those of the phase that has the move.`,
    victim && `Damage is for one whole use of a move on ${nameOf(victim)} as at the game's start, with no trophies.`,
  ];
  return [...tableAssumptions(query), ...own.filter((assumption) => typeof assumption === 'string')];
}

function heroOf(facts: Facts, key: number | string): Fighter {
  const hero = fighterOf(facts, key);
  if (hero.playable) return hero;
  const heroes = playableHeroes(facts);
  throw new InputError('INVALID_PARAMETER', `defender must be a playable hero, and ${nameOf(hero)} is not one.`, {
    parameter: 'defender',
    suggestions: heroes.map(({ slug }) => slug),
    suggestionNames: heroes.map(({ name }) => name),
  });
}

function encounterOf({ encounters }: Fighter, { encounter }: GuideQuery): string | undefined {
  if (encounter === undefined) return encounters?.[0]?.name;
  if (encounters?.some(({ name }) => name === encounter)) return encounter;
  throw invalidParameter('encounter', "must be the name of one of the attacker's encounters");
}

function moveOf({ move, flags, damage }: Attack, advice: Advice | null): GuideMove {
  const { number, name, phases = null, condition = null, damageTypes = null, statuses } = move;
  return { move: number, name, phases, condition, damageTypes, statuses, damage, ...flags, advice };
}
