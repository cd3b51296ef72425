import { buildAssumptions, buildDoubts } from '../builds/build.ts';
import type { HeroSheet } from '../builds/read.ts';
import { missingOf } from '../damage/notes.ts';
import type { Range } from '../facts.ts';
import { listed, nameOf, possessiveOf, rangeText, sentence } from '../wording.ts';
import { attackCaveat, usesToKill } from './attacks.ts';
import type { UsedMove } from './moves.ts';
import { type Opponent, opponentName } from './opponent.ts';
import type { FightQuery, FightThreat } from './types.ts';

export interface LaterPhase {
  phase: number;
  usesToKill: Range;
}

function countText(count: Range, noun: string): string {
  return `${rangeText(count)} ${noun}${count.max === 1 ? '' : 's'}`;
}

function killClause(hero: HeroSheet, opponent: Opponent, main: UsedMove | undefined, later: LaterPhase[]): string {
  const [who, whom] = [nameOf(hero.fighter), opponentName(opponent)];
  const uses = main && usesToKill(main);
  if (!uses) {
    const [lacking] = main?.blows.flatMap(missingOf) ?? [];
    return `how soon ${who} kills ${whom} is unknown${lacking ? ` (no source gives ${lacking.fact})` : ''}`;
  }
  const others = later.flatMap(({ phase, usesToKill: then }) =>
    rangeText(then) === rangeText(uses) ? [] : `${rangeText(then)} in phase ${phase}`,
  );
  const aside = [listed(others), attackCaveat(main)].filter(Boolean).join('; ');
  return `${who} kills ${whom} in ${countText(uses, 'use')} of ${main.move.name}${aside && ` (${aside})`}`;
}

function deathClause(hero: HeroSheet, { fighter: { pronoun } }: Opponent, threat: FightThreat | undefined): string {
  if (!threat) return `none of ${pronoun} moves is known to attack`;
  const { name, hits, caveat, usesToDie, hitsToDie } = threat;
  if (!usesToDie || !hitsToDie) return `the damage of ${pronoun} attacks is unknown`;
  const kills = `${pronoun} ${name} kills ${nameOf(hero.fighter)} in ${countText(usesToDie, 'use')}`;
  if (hits === 1) return caveat ? `${kills}, ${caveat}` : kills;
  // The count of single hits holds however many of the parts are wind-ups.
  return `${kills} (${countText(hitsToDie, 'hit')}), ${caveat ?? 'if every hit lands'}`;
}

/** `threats` come hardest first. */
export function summaryOf(
  hero: HeroSheet,
  opponent: Opponent,
  { main, later, threats }: { main: UsedMove | undefined; later: LaterPhase[]; threats: readonly FightThreat[] },
): string {
  const unknown = threats[0]?.damage ? threats.filter(({ damage }) => !damage).length : 0;
  return sentences([
    `${killClause(hero, opponent, main, later)}, and ${deathClause(hero, opponent, threats[0])}`,
    unknown > 0 && `the damage of ${unknown} of ${opponent.fighter.pronoun} attacks is unknown`,
    ...buildDoubts(hero),
  ]).join(' ');
}

function sentences(clauses: readonly unknown[]): string[] {
  return clauses.flatMap((clause) => (clause && typeof clause === 'string' ? sentence(clause) : []));
}

export function assumptionsOf(query: FightQuery, hero: HeroSheet, opponent: Opponent, hasGuard: boolean): string[] {
  const { fighter, stage } = opponent;
  const { block } = opponent.sheet();
  const anyPhase = query.phase === undefined && query.enemyStats === undefined && block?.phase;
  const anyJourney = query.journey === undefined && query.enemyStats === undefined;
  return [
    ...buildAssumptions(hero, query),
    ...sentences([
      stage.encounter && `this is the fight with ${stage.encounter}`,
      block && (anyJourney || anyPhase) && `${possessiveOf(fighter)} stats are those of ${block.context}`,
      anyPhase && "each of the enemy's moves has the stats of the first phase in which it is used",
      query.health === undefined && `${nameOf(hero.fighter)} starts at full health`,
      'every hit lands from close by, none is critical, and nobody heals or regains Resilience',
      !query.weakPoint && fighter.hasWeakPoint && `no hit lands on ${possessiveOf(fighter)} weak point`,
      'a part that fires several shots counts one of them, and damage over time is not counted',
      hasGuard && 'a block is the held guard, not a perfect one, with full stamina for each hit',
    ]),
  ];
}
