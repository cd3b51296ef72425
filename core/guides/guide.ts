import { type Message, message } from '../../messages/message.ts';
import { type ArrivingHero, arrivingHero } from '../builds/arrival.ts';
import { invalidParameter, notOneOf } from '../errors.ts';
import { type Facts, type Fighter, setPiecesOf } from '../facts.ts';
import { gateOf } from '../fights/course.ts';
import { type Opponent, opponentOf, opponentSaid } from '../fights/opponent.ts';
import { fighterOf, fighterRef, playableHeroes } from '../lookup.ts';
import { offering } from '../names/fighters.ts';
import { rulesetOf } from '../ruleset.ts';
import { factText, optionalText } from '../said.ts';
import type { Advice, Guide, GuideMove } from '../shapes.ts';
import { statBlockOf } from '../stats.ts';
import { adviceOf } from './advice.ts';
import { type Attack, attacksOf } from './attacks.ts';
import { bestOpenings, distancesOf } from './distances.ts';
import { bestFirst, suitedHero } from './heroes.ts';
import { itemsAt, itemsToBring } from './items.ts';
import { guidePhases } from './phases.ts';
import { mainPlan, planOf } from './plan.ts';
import type { GuideQuery } from './query.ts';
import { type Findings, headlineOf, summaryOf } from './summary.ts';
import { dangersOf, protectionOf, threatOf } from './threats.ts';
import { guideTips } from './tips.ts';
import { weaknessesOf } from './weaknesses.ts';
import { present } from './words.ts';

/** How to beat an enemy: its tips, what to fear, what works, who suits it, and what one hero should do about each attack. */
export function guide(facts: Facts, query: GuideQuery): Guide {
  const { rules, lang, level, talents } = query;
  const enemy = fighterOf(facts, query.attacker);
  const opponent = opponentOf(facts, enemy, { ...query, encounter: encounterOf(enemy, query) });
  const { stage } = opponent;
  const meeting = { enemy, ...stage };
  const asked = query.defender === undefined ? undefined : heroOf(facts, query.defender);
  const preset = (['all', 'none', 'starting'] as const).find((each) => each === talents);
  if (!asked && talents !== preset) throw invalidParameter('talents', message('error.talentsNeedHero'));

  // The build belongs to one hero. The others share only its level, and a choice of talents that fits anyone.
  const party = playableHeroes(facts).map((hero, index) =>
    arrivingHero(facts, hero, (asked ? hero === asked : index === 0) ? query : { level, talents: preset }, meeting),
  );
  const victim = party.find(({ fighter }) => fighter === (asked ?? fighter)) as ArrivingHero;
  const attacks = attacksOf(facts, opponent, victim, rules);
  const avoidable = attacks.filter(({ follows }) => !follows);
  const caveats: Message[] = [];
  const plans = party.map((hero) => planOf(facts, hero, opponent, attacks, query, caveats));
  const plan = plans.find(({ hero }) => hero === asked);
  const items = itemsAt(facts, victim.arrival);
  // Nothing is thrown at an enemy who is beaten through its parts.
  const isGated = !!gateOf(setPiecesOf(enemy, stage));
  const named = opponentSaid(opponent);
  const findings: Findings = {
    enemy: named,
    stage,
    tips: guideTips(opponent),
    attacks: avoidable,
    dangers: dangersOf(avoidable, plan?.hasGuard ?? true),
    weaknesses: weaknessesOf(named, statBlockOf(enemy, stage), isGated ? [] : items).filter(
      ({ kind, exploitable }) => exploitable || kind === 'BACKSTAB' || kind === 'IMMUNITY',
    ),
    protection: protectionOf(avoidable),
    plans: avoidable.length === 0 ? [] : bestFirst(plans.map(mainPlan)),
    plan: plan && mainPlan(plan),
  };
  const wholeFight =
    stage.phase === undefined
      ? attacks
      : attacksOf(facts, opponentOf(facts, enemy, { ...stage, phase: undefined }), victim, rules);
  const distances = distancesOf(opponent, avoidable, findings.plan);
  return {
    attacker: fighterRef(enemy, lang),
    defender: asked ? fighterRef(asked, lang) : null,
    encounter: stage.encounter ?? null,
    journey: stage.journey ?? 1,
    phase: stage.phase ?? null,
    level: victim.level,
    rules: rulesetOf(rules).name,
    headline: headlineOf(findings),
    ...summaryOf(findings),
    tips: findings.tips,
    phases: guidePhases(
      enemy,
      wholeFight.filter(({ follows }) => !follows),
      stage,
    ),
    fightNote: findings.tips.length === 0 ? optionalText(enemy.fightNote) : null,
    weaknesses: findings.weaknesses,
    threats: findings.dangers.map((danger) => threatOf(danger, enemy, stage)),
    protection: findings.protection,
    distances,
    openings: bestOpenings(opponent, avoidable),
    items: itemsToBring(facts, items, opponent, avoidable),
    heroes: findings.plans.map((each) => suitedHero(each, named, each.hero === asked, lang)),
    moves: plan
      ? plan.steps.map((step) => moveOf(step, adviceOf(plan, step)))
      : attacks.map((each) => moveOf(each, null)),
    assumptions: assumptionsOf(query, opponent, victim, distances.length > 0),
    caveats,
  };
}

function assumptionsOf(
  { talents }: GuideQuery,
  opponent: Opponent,
  victim: ArrivingHero,
  hasDistances: boolean,
): Message[] {
  const enemy = opponentSaid(opponent);
  const stats = statBlockOf(opponent.fighter, opponent.stage);
  const isTimed = enemy.moves.some(({ parts }) => parts.some(({ timing }) => timing));
  return present([
    ...victim.assumptions,
    message('guide.assumes.damage', { hero: victim.fighter }),
    stats && message('guide.assumes.stats', { enemy, context: stats.context }),
    talents === undefined && message('guide.assumes.talents', { isPlaced: !!victim.arrival }),
    message('guide.assumes.ideal'),
    hasDistances && message('guide.assumes.distances', { enemy }),
    enemy.moves.length > 0 && message(`guide.assumes.${isTimed ? 'openings' : 'noOpenings'}`),
  ]);
}

function heroOf(facts: Facts, key: number | string): Fighter {
  const hero = fighterOf(facts, key);
  if (hero.playable) return hero;
  throw invalidParameter('defender', message('error.notPlayable', { fighter: hero }), offering(playableHeroes(facts)));
}

function encounterOf({ encounters }: Fighter, { encounter }: GuideQuery): string | undefined {
  const names = encounters?.map(({ name }) => name) ?? [];
  if (encounter === undefined || names.includes(encounter)) return encounter;
  throw notOneOf('encounter', names, encounter);
}

function moveOf({ move, flags, damage, killsOutright, notes }: Attack, advice: Advice | null): GuideMove {
  const { number, name, phases = null, damageTypes = null, statuses } = move;
  const condition = optionalText(move.condition);
  return {
    move: number,
    name,
    phases,
    condition,
    damageTypes,
    statuses: statuses.map(factText),
    damage,
    killsOutright,
    notes,
    ...flags,
    advice,
  };
}
