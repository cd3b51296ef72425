import { message } from '../../messages/message.ts';
import { levelOf } from '../builds/attributes.ts';
import { findHero, type HeroSheet, readBuild } from '../builds/read.ts';
import { refuse } from '../builds/refusal.ts';
import { hardestFirst } from '../damage/ranges.ts';
import { reworked } from '../damage/use.ts';
import { notOneOf } from '../errors.ts';
import { ATTRIBUTES, type Attribute, type Facts } from '../facts.ts';
import { fighterRef, rowOf } from '../lookup.ts';
import { findMove } from '../names/moves.ts';
import type { Fight } from '../shapes.ts';
import { phasesIn } from '../stats.ts';
import { attacksOn, shownAttack, usesToKill } from './attacks.ts';
import { heldGuard } from './blocking.ts';
import type { UsedMove } from './moves.ts';
import { findEnemy, type Opponent, opponentOf } from './opponent.ts';
import { curveOf, growingOf, longerLife, quickerKill } from './points.ts';
import { assumptionsOf, type LaterPhase, summaryOf } from './sentences.ts';
import { shownThreat, threatsTo } from './threats.ts';
import type { FightQuery } from './types.ts';

/** The one asked for, else the hardest light attack: what a player can repeat without Rage or an opening. */
function mainAttack(hero: HeroSheet, attacks: readonly UsedMove[], { using }: FightQuery): UsedMove | undefined {
  if (using === undefined) return attacks.find(({ move, damage }) => damage && move.category === 'light') ?? attacks[0];
  const number = findMove(hero.fighter, String(using), 'using');
  const chosen = attacks.find(({ move }) => move.number === number);
  if (chosen) return chosen;
  const known = rowOf(hero.fighter, number, 1)?.move;
  throw refuse('using', message('build.refusal.noAttack', { move: known, number }), {
    suggestions: attacks.map(({ move }) => String(move.number)),
    suggestionNames: attacks.map(({ move }) => move.name),
  });
}

/** The same attack in each phase that follows, when the caller chose none. */
function laterPhases(facts: Facts, query: FightQuery, opponent: Opponent, attack: UsedMove | undefined): LaterPhase[] {
  const { fighter, stage } = opponent;
  const first = opponent.sheet().block?.phase;
  if (!attack || !first || query.phase !== undefined) return [];
  return phasesIn(fighter, stage.encounter).flatMap((phase) => {
    if (phase <= first) return [];
    const { enemyStats, enemyStatuses } = query;
    const victim = opponentOf(facts, fighter, { ...stage, phase, enemyStats, enemyStatuses }).sheet();
    const uses = usesToKill(reworked(attack, { victim }));
    return uses ? { phase, usesToKill: uses } : [];
  });
}

function risingOf({ rising }: FightQuery): Attribute | undefined {
  if (rising === undefined) return undefined;
  const attribute = ATTRIBUTES.find((name) => name === String(rising).toLowerCase());
  if (!attribute) throw notOneOf('rising', ATTRIBUTES, rising);
  return attribute;
}

/** A build against an enemy: what each side's attacks do to the other. Names may be as players spell them. */
export function fight(facts: Facts, query: FightQuery): Fight {
  const rising = risingOf(query);
  const hero = readBuild(facts, findHero(facts, query.hero), query);
  const opponent = opponentOf(facts, findEnemy(facts, query.enemy, 'enemy'), query, query.enemy);
  const enemy = opponent.sheet();
  const dealt = attacksOn(hero, enemy, { weakPoint: query.weakPoint }).sort(hardestFirst);
  const taken = threatsTo(hero, opponent).sort(hardestFirst);
  const main = mainAttack(hero, dealt, query);
  const guard = heldGuard(hero);
  const attacks = dealt.map((used) => shownAttack(hero, enemy, used));
  const threats = taken.map((used) => shownThreat(hero, guard, used));
  const growing = growingOf(facts, hero, query.hypothetical);
  const later = laterPhases(facts, query, opponent, main);
  return {
    hero: fighterRef(hero.fighter, query.lang),
    enemy: fighterRef(opponent.fighter, query.lang),
    encounter: opponent.stage.encounter ?? null,
    journey: enemy.block?.journey ?? null,
    phase: enemy.block?.phase ?? query.phase ?? null,
    enemyStats: enemy.block?.context ?? null,
    summary: summaryOf(hero, opponent, { main, later, threats }),
    level: hero.scores && levelOf(hero.fighter, hero.scores),
    heroHp: hero.stats.hp,
    enemyHp: enemy.stats.hp,
    attack: main?.move.number ?? null,
    threat: taken[0]?.move.number ?? null,
    quickerKill: growing && main ? quickerKill(growing, main) : null,
    longerLife: growing && longerLife(growing, taken),
    attacks,
    threats,
    curve: growing && rising ? curveOf(growing, rising, main, taken[0]) : [],
    assumptions: assumptionsOf(query, hero, opponent, guard !== null),
  };
}
