import { type ArrivingHero, arrivingHero } from '../builds/arrival.ts';
import { findHero } from '../builds/read.ts';
import { plainSheet } from '../builds/sheet.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { reworked } from '../damage/use.ts';
import { notOneOf, outOfRange } from '../errors.ts';
import { ATTRIBUTES, type Attribute, type Facts, type Fighter, setPiecesOf } from '../facts.ts';
import { fighterRef } from '../lookup.ts';
import { rulesetOf } from '../ruleset.ts';
import type { Fight } from '../shapes.ts';
import { attacksOn, shownAttack } from './attacks.ts';
import { gateOf } from './course.ts';
import { executionSaid } from './execution.ts';
import { mainAttack } from './main-attack.ts';
import { findEnemy, type Opponent, opponentOf } from './opponent.ts';
import { curveOf, growingOf, longerLife, quickerKill } from './points.ts';
import { sanityAgainst } from './sanity.ts';
import { phaseChangeOf, sanityIn } from './sanity-advice.ts';
import { assumptionsOf, summaryOf } from './sentences.ts';
import { hazardsTo, shownThreat, targetOf, threatsTo } from './threats.ts';
import type { FightQuery } from './types.ts';
import { partSheet, wholeFight } from './whole.ts';

function risingOf({ rising }: FightQuery): Attribute | undefined {
  if (rising === undefined) return undefined;
  const attribute = ATTRIBUTES.find((name) => name === String(rising).toLowerCase());
  if (!attribute) throw notOneOf('rising', ATTRIBUTES, rising);
  return attribute;
}

/** A bar that is low enough makes the hero Abnormal from the start, unless the caller says otherwise. */
function heroOf(facts: Facts, fighter: Fighter, opponent: Opponent, query: FightQuery): ArrivingHero {
  const { sanityBar } = query;
  const meeting = { enemy: opponent.fighter, ...opponent.stage };
  const hero = arrivingHero(facts, fighter, query, meeting);
  if (sanityBar === undefined) return hero;
  if (!(typeof sanityBar === 'number' && sanityBar >= 0 && sanityBar <= 1))
    throw outOfRange('sanityBar', { min: 0, max: 1 }, sanityBar);
  const sanity = sanityAgainst(hero, undefined, sanityBar);
  const isAbnormal = query.abnormal === undefined && sanity && sanity.start <= sanity.abnormal;
  return isAbnormal ? arrivingHero(facts, fighter, { ...query, abnormal: true }, meeting) : hero;
}

/** A build against an enemy: what each side's attacks do to the other. Names may be as players spell them. */
export function fight(facts: Facts, query: FightQuery): Fight {
  const [rising, ruleset, fighter] = [risingOf(query), rulesetOf(query.rules), findHero(facts, query.hero)];
  const opponent = opponentOf(facts, findEnemy(facts, query.enemy, 'enemy'), query, query.enemy);
  const hero = heroOf(facts, fighter, opponent, query);
  const target = targetOf(facts, hero, ruleset);
  const enemy = opponent.sheet();
  const dealt = attacksOn(hero, enemy, { weakPoint: query.weakPoint }).sort(hardestFirst);
  const taken = threatsTo(hero, opponent).sort(hardestFirst);
  const survivable = taken.filter(({ killsOutright }) => !killsOutright);
  const main = mainAttack(hero, dealt, query);
  const gate = gateOf(setPiecesOf(opponent.fighter, opponent.stage));
  const withoutStatuses = plainSheet(opponent.fighter, enemy.block);
  const circumstances = { facts, withoutStatuses, gate, bleeding: query.bleeding };
  const attacks = dealt.map((used) => shownAttack(hero, enemy, used, circumstances));
  const threats = taken.map((used) => shownThreat(facts, target, used));
  const growing = growingOf(facts, hero, query.hypothetical);
  const whole = wholeFight(hero, opponent, main, query.sanityBar);
  const phaseChange = phaseChangeOf(facts, hero, opponent, whole.runs);
  const part = gate && partSheet(enemy, gate);
  const repeated = main && part ? { ...main, ...reworked(main, { victim: part, given: {} }) } : main;
  return {
    hero: fighterRef(hero.fighter, query.lang),
    enemy: fighterRef(opponent.fighter, query.lang),
    encounter: opponent.stage.encounter ?? null,
    journey: enemy.block?.journey ?? null,
    phase: enemy.block?.phase ?? query.phase ?? null,
    enemyStats: enemy.block?.context ?? null,
    rules: ruleset.name,
    summary: summaryOf(hero, opponent, { whole, phaseChange, threats }),
    absence: hero.absence,
    level: hero.level,
    heroHp: hero.stats.hp,
    enemyHp: enemy.stats.hp,
    attack: main?.move.number ?? null,
    threat: survivable[0]?.move.number ?? null,
    whole: { uses: whole.uses, stages: whole.stages },
    sanity: sanityIn(hero, target.abnormal, opponent, whole.runs),
    phaseChange,
    execution: executionSaid(
      opponent,
      attacks.find(({ move }) => move === main?.move.number),
    ),
    quickerKill: growing && repeated ? quickerKill(growing, repeated, part ? gate.name : undefined) : null,
    longerLife: growing && longerLife(growing, survivable),
    attacks,
    threats,
    hazards: hazardsTo(hero, opponent),
    curve: growing && rising ? curveOf(growing, rising, main, survivable[0], gate) : [],
    assumptions: assumptionsOf(query, hero, opponent, target.guard !== null),
  };
}
