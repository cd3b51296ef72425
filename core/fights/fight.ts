import { levelOf } from '../builds/attributes.ts';
import { buildAssumptions, buildCaveat } from '../builds/build.ts';
import { findHero, type HeroSheet, readBuild } from '../builds/read.ts';
import { usesToEmpty } from '../damage/ranges.ts';
import { InputError, invalidParameter } from '../errors.ts';
import { ATTRIBUTES, type Facts, phasesOf, type Range } from '../facts.ts';
import { fighterRef } from '../lookup.ts';
import { findMove } from '../names/moves.ts';
import { capitalised, listed, nameOf, possessiveOf, rangeText, sentence } from '../wording.ts';
import { attackOn, attacksOn, shownAttack } from './attacks.ts';
import { heldGuard } from './blocking.ts';
import { hardestFirst, type UsedMove } from './moves.ts';
import { findEnemy, type Opponent, opponentName, opponentOf } from './opponent.ts';
import { curveOf, growingOf, longerLife, quickerKill } from './points.ts';
import { shownThreat, threatsTo } from './threats.ts';
import type { Fight, FightAttack, FightQuery, FightThreat } from './types.ts';

/** The one asked for, else the hardest light attack: what a player can repeat without Rage or an opening. */
function mainAttack(
  { fighter }: HeroSheet,
  attacks: readonly UsedMove[],
  using: FightQuery['using'],
): UsedMove | undefined {
  if (using === undefined) return attacks.find(({ move, damage }) => damage && move.category === 'light') ?? attacks[0];
  const number = findMove(fighter, String(using), 'using');
  const chosen = attacks.find(({ move }) => move.number === number);
  if (chosen) return chosen;
  const name = [...fighter.moves, ...fighter.variants].find((move) => move.number === number)?.name ?? `Move ${number}`;
  throw new InputError(
    'INVALID_PARAMETER',
    `${name} is not among the attacks that this build can make on this enemy.`,
    {
      parameter: 'using',
      suggestions: attacks.map(({ move }) => String(move.number)),
    },
  );
}

function usesText(uses: Range): string {
  return `${rangeText(uses)} ${uses.max === 1 ? 'use' : 'uses'}`;
}

/** " (38 in phase 2)", for the phases in which the count differs. */
function laterPhases(facts: Facts, query: FightQuery, hero: HeroSheet, opponent: Opponent, attack: UsedMove): string {
  const { fighter, stage } = opponent;
  const shown = opponent.sheet();
  if (query.phase !== undefined || !shown.block?.phase) return '';
  const phases = fighter.encounters?.find(({ name }) => name === stage.encounter)?.phases ?? phasesOf(fighter);
  const counts = phases.flatMap((phase) => {
    if (phase <= (shown.block?.phase ?? 0)) return [];
    const enemy = opponentOf(facts, fighter, { ...query, ...stage, phase }).sheet();
    const uses = usesToEmpty(
      enemy.stats.hp,
      attackOn(hero, attack.move, enemy, { weakPoint: query.weakPoint })?.damage ?? null,
    );
    return uses && enemy.block !== shown.block ? `${rangeText(uses)} in phase ${phase}` : [];
  });
  return counts.length > 0 ? ` (${listed(counts)})` : '';
}

function killClause(hero: HeroSheet, opponent: Opponent, attack: FightAttack | undefined, later: string): string {
  const [who, whom] = [nameOf(hero.fighter), opponentName(opponent)];
  if (!attack?.usesToKill) return `how soon ${who} kills ${whom} is unknown`;
  const caveat = attack.caveat ? `, ${attack.caveat}` : '';
  return `${who} kills ${whom} in ${usesText(attack.usesToKill)} of ${attack.name}${later}${caveat}`;
}

function deathClause(hero: HeroSheet, { fighter }: Opponent, threats: readonly FightThreat[]): string {
  const [threat] = threats;
  if (!threat) return `none of ${fighter.pronoun} moves is known to attack`;
  if (!threat.usesToDie) return `the damage of ${fighter.pronoun} attacks is unknown`;
  const caveat = threat.caveat ?? (threat.hits > 1 ? `if all ${threat.hits} hits land` : null);
  return `${fighter.pronoun} ${threat.name} kills ${nameOf(hero.fighter)} in ${usesText(threat.usesToDie)}${caveat ? `, ${caveat}` : ''}`;
}

function assumptionsOf(query: FightQuery, hero: HeroSheet, opponent: Opponent, hasGuard: boolean): string[] {
  const { fighter } = opponent;
  const { block } = opponent.sheet();
  const isDefault =
    query.enemyStats === undefined && (query.journey === undefined || (query.phase === undefined && block?.phase));
  const unphased = query.phase === undefined && block?.phase;
  return [
    ...buildAssumptions(hero, query),
    ...[
      fighter.encounters && `this is the fight with ${opponent.stage.encounter}`,
      block && isDefault && `${possessiveOf(fighter)} stats are those of ${block.context}`,
      unphased && "each of the enemy's moves has the stats of the first phase in which it is used",
      query.health === undefined && `${nameOf(hero.fighter)} starts at full health`,
      'every hit lands from close by, none is critical, and nobody heals or regains Resilience',
      !query.weakPoint && fighter.hasWeakPoint && `no hit lands on ${possessiveOf(fighter)} weak point`,
      'a move that fires several shots at once counts one of them, and damage over time is not counted',
      hasGuard && 'a block is the held guard, not a perfect one, with full stamina for each hit',
    ].flatMap((clause) => (clause ? sentence(clause) : [])),
  ];
}

/** A build against an enemy: what each side's attacks do to the other. Names may be as players spell them. */
export function fight(facts: Facts, query: FightQuery): Fight {
  const { weakPoint, lang } = query;
  const rising = ATTRIBUTES.find((name) => name === String(query.rising).toLowerCase());
  if (query.rising !== undefined && !rising) throw invalidParameter('rising', `must be ${listed(ATTRIBUTES, 'or')}`);
  const hero = readBuild(facts, findHero(facts, query.hero), query);
  const opponent = opponentOf(facts, findEnemy(facts, query.enemy, 'enemy'), query, query.enemy);
  const enemy = opponent.sheet();
  const dealt = attacksOn(hero, enemy, { weakPoint }).sort(hardestFirst);
  const taken = threatsTo(hero, opponent).sort(hardestFirst);
  const main = mainAttack(hero, dealt, query.using);
  const guard = heldGuard(hero);
  const attacks = dealt.map((used) => shownAttack(hero, enemy, used));
  const threats = taken.map((used) => shownThreat(hero, guard, used));
  const growing = growingOf(facts, hero, query.hypothetical);

  const later = main ? laterPhases(facts, query, hero, opponent, main) : '';
  const kill = killClause(hero, opponent, main && attacks[dealt.indexOf(main)], later);
  const unknown = threats[0]?.damage ? threats.filter(({ damage }) => !damage).length : 0;
  const notes = [
    unknown > 0 && `The damage of ${unknown} of ${opponent.fighter.pronoun} attacks is unknown.`,
    buildCaveat(hero) && `This is ${buildCaveat(hero)}.`,
  ];
  return {
    hero: fighterRef(hero.fighter, lang),
    enemy: fighterRef(opponent.fighter, lang),
    encounter: opponent.stage.encounter ?? null,
    journey: enemy.block?.journey ?? null,
    phase: enemy.block?.phase ?? query.phase ?? null,
    enemyStats: enemy.block?.context ?? null,
    summary: [`${capitalised(kill)}, and ${deathClause(hero, opponent, threats)}.`, ...notes].filter(Boolean).join(' '),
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
