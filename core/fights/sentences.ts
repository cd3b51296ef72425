import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { ArrivingHero } from '../builds/arrival.ts';
import { buildDoubts } from '../builds/build.ts';
import { killSaid } from '../damage/hazards.ts';
import { sanityOf, setPiecesOf } from '../facts.ts';
import { factText } from '../said.ts';
import type { FightThreat, PhaseChange } from '../shapes.ts';
import type { Opponent } from './opponent.ts';
import type { FightQuery } from './types.ts';
import type { Whole } from './whole.ts';

/** Whether the hero can meet the move only once Lunatic, and so Abnormal. */
function isMetLunatic({ fighter, stage }: Opponent, { phase }: FightThreat): boolean {
  const rule = sanityOf(fighter, stage.encounter);
  return !!rule?.alwaysLunatic || (phase ?? 1) >= (rule?.startsPhase ?? Infinity);
}

function deathSaid(
  { fighter: hero, loadout }: ArrivingHero,
  opponent: Opponent,
  threat: FightThreat | undefined,
  turnsAbnormal: boolean,
): Message {
  const enemy = opponent.fighter;
  if (!threat) return message('fight.noAttacks', { enemy });
  const { name, hits, caveat, usesToDie, usesToDieAbnormal, hitsToDie } = threat;
  if (!usesToDie || !hitsToDie) return message('fight.deathUnknown', { enemy });
  const sooner = turnsAbnormal && usesToDieAbnormal && usesToDieAbnormal.max < usesToDie.max ? usesToDieAbnormal : null;
  const told = { hero, enemy, move: name, caveat: caveat ?? (hits > 1 ? message('fight.ifAllLand') : null) };
  if (usesToDieAbnormal && !loadout.abnormal && isMetLunatic(opponent, threat)) {
    return message('fight.deathAbnormal', { uses: usesToDieAbnormal, ...told });
  }
  // The count of single hits holds however many of the parts are wind-ups.
  return message('fight.death', { uses: usesToDie, hits: hits > 1 ? hitsToDie : null, sooner, ...told });
}

interface Findings {
  whole: Whole;
  phaseChange: PhaseChange | null;
  /** Hardest first. */
  threats: readonly FightThreat[];
}

export function summaryOf(hero: ArrivingHero, opponent: Opponent, { whole, phaseChange, threats }: Findings): Message {
  const survivable = threats.filter(({ killsOutright }) => !killsOutright);
  const unknown = survivable[0]?.damage ? survivable.filter(({ damage }) => !damage).length : 0;
  const [answer, ...stages] = whole.said;
  // A race against the timer is told as a stage of the fight.
  const told = whole.stages.length > 1 ? whole.runs[0]?.bouts.map(({ leg }) => leg.finale) : [];
  const kills = setPiecesOf(opponent.fighter, opponent.stage).filter(
    (piece) => piece.kind === 'INSTANT_KILL' && !told?.includes(piece),
  );
  return paragraph([
    answer,
    phaseChange?.removed !== null && phaseChange?.text,
    ...stages,
    ...kills.map((piece) => killSaid(opponent.fighter, piece)),
    deathSaid(
      hero,
      opponent,
      survivable[0],
      whole.runs.some(({ played }) => played.abnormalAt !== undefined),
    ),
    unknown > 0 && message('fight.someUnknown', { count: unknown, enemy: opponent.fighter }),
    ...buildDoubts(hero),
    hero.levelNote,
    hero.absence,
  ]);
}

export function assumptionsOf(query: FightQuery, hero: ArrivingHero, opponent: Opponent, hasGuard: boolean): Message[] {
  const { fighter, stage } = opponent;
  const { block } = opponent.sheet();
  const anyPhase = query.phase === undefined && query.enemyStats === undefined && !!block?.phase;
  const anyJourney = query.journey === undefined && query.enemyStats === undefined;
  const sanity = sanityOf(fighter, stage.encounter);
  const { abnormal } = hero.loadout;
  const needsItem = setPiecesOf(fighter, stage).find(({ kind, item }) => kind === 'PART' && item);
  const cast = { hero: hero.fighter, enemy: fighter };
  return distinct([
    ...hero.assumptions,
    stage.encounter !== undefined && message('fight.assumed.encounter', { encounter: stage.encounter }),
    block &&
      (anyJourney || anyPhase) &&
      message('damage.assumed.stats', { fighter, context: block.context, move: null }),
    anyPhase && message('fight.assumed.firstPhase'),
    query.health === undefined && message('fight.assumed.fullHealth', cast),
    sanity &&
      !sanity.alwaysLunatic &&
      query.sanityBar === undefined &&
      message('fight.assumed.sanity', { abnormal, ...cast }),
    sanity && !sanity.alwaysLunatic && message('fight.assumed.ownHits', { isUsual: sanity.certainty === 'INFERRED' }),
    !abnormal && message('fight.assumed.notAbnormal', cast),
    message('fight.assumed.plainHits', cast),
    !query.weakPoint && fighter.hasWeakPoint && message('fight.assumed.noWeakPoint', cast),
    query.weakPoint && !!needsItem?.item && message('fight.assumed.weakPointItem', { item: factText(needsItem.item) }),
    message('fight.assumed.oneShot'),
    message('fight.assumed.apart'),
    hasGuard && message('fight.assumed.heldGuard'),
  ]);
}
