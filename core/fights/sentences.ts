import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { buildAssumptions, buildDoubts } from '../builds/build.ts';
import type { HeroSheet } from '../builds/read.ts';
import { missingOf } from '../damage/assumptions.ts';
import type { Range } from '../facts.ts';
import type { FightThreat } from '../shapes.ts';
import { attackCaveat, usesToKill } from './attacks.ts';
import type { UsedMove } from './moves.ts';
import { type Opponent, opponentSaid } from './opponent.ts';
import type { FightQuery } from './types.ts';

export interface LaterPhase {
  phase: number;
  usesToKill: Range;
}

function killClause(hero: HeroSheet, opponent: Opponent, main: UsedMove | undefined, later: LaterPhase[]): Message {
  const cast = { hero: hero.fighter, enemy: opponentSaid(opponent) };
  const uses = main && usesToKill(main);
  if (!uses) {
    const [lacking] = main?.blows.flatMap((blow) => missingOf(blow)) ?? [];
    return message('fight.killUnknown', { ...cast, fact: lacking?.fact });
  }
  const others = later.flatMap(({ phase, usesToKill: then }) =>
    then.min === uses.min && then.max === uses.max ? [] : message('fight.inPhase', { uses: then, phase }),
  );
  const asides = [others.length > 0 ? others : null, attackCaveat(main)].filter((aside) => aside !== null);
  return message('fight.kill', { ...cast, uses, move: main.move, asides });
}

function deathClause(hero: HeroSheet, { fighter: enemy }: Opponent, threat: FightThreat | undefined): Message {
  if (!threat) return message('fight.noAttacks', { enemy });
  const { name, hits, caveat, usesToDie, hitsToDie } = threat;
  if (!usesToDie || !hitsToDie) return message('fight.deathUnknown', { enemy });
  const told = { hero: hero.fighter, enemy, move: name, uses: usesToDie };
  if (hits === 1) return message('fight.death', { ...told, hits: null, caveat });
  // The count of single hits holds however many of the parts are wind-ups.
  return message('fight.death', { ...told, hits: hitsToDie, caveat: caveat ?? message('fight.ifAllLand') });
}

/** `threats` come hardest first. */
export function summaryOf(
  hero: HeroSheet,
  opponent: Opponent,
  { main, later, threats }: { main: UsedMove | undefined; later: LaterPhase[]; threats: readonly FightThreat[] },
): Message {
  const unknown = threats[0]?.damage ? threats.filter(({ damage }) => !damage).length : 0;
  return paragraph([
    message('fight.both', {
      kill: killClause(hero, opponent, main, later),
      death: deathClause(hero, opponent, threats[0]),
    }),
    unknown > 0 && message('fight.someUnknown', { count: unknown, enemy: opponent.fighter }),
    ...buildDoubts(hero),
  ]);
}

export function assumptionsOf(query: FightQuery, hero: HeroSheet, opponent: Opponent, hasGuard: boolean): Message[] {
  const { fighter, stage } = opponent;
  const { block } = opponent.sheet();
  const anyPhase = query.phase === undefined && query.enemyStats === undefined && !!block?.phase;
  const anyJourney = query.journey === undefined && query.enemyStats === undefined;
  return distinct([
    ...buildAssumptions(hero, query),
    stage.encounter !== undefined && message('fight.assumed.encounter', { encounter: stage.encounter }),
    block &&
      (anyJourney || anyPhase) &&
      message('damage.assumed.stats', { fighter, context: block.context, move: null }),
    anyPhase && message('fight.assumed.firstPhase'),
    query.health === undefined && message('fight.assumed.fullHealth', { hero: hero.fighter }),
    message('fight.assumed.plainHits'),
    !query.weakPoint && fighter.hasWeakPoint && message('fight.assumed.noWeakPoint', { enemy: fighter }),
    message('fight.assumed.oneShot'),
    hasGuard && message('fight.assumed.heldGuard'),
  ]);
}
