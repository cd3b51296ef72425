import { type Message, message } from '../../../messages/message.ts';
import { statusOf } from '../../checks.ts';
import { COUNTER_MOVE, rowOf, rowsOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { memoize } from '../../memo.ts';
import { AUTO_LOCK_DISTANCE, autoLockAngle, isInAutoLock } from '../../rules/auto-lock.ts';
import { blocksBeforeCounter, counterTalents } from '../../rules/counter.ts';
import { degreesOff } from '../../rules/geometry.ts';
import { guardGrade } from '../../rules/guard.ts';
import { factText, ownedSaid } from '../../said.ts';
import { prioritiesLeft } from '../../totals/priorities.ts';
import type { CheckRule, MechanicRules, Option, Pair } from '../mechanic.ts';
import { candidatesOf } from '../options.ts';
import type { Situation } from '../situation.ts';
import { explainAvailability, flagCheck, isAvailable, windowCheck, windowName } from './common.ts';
import { counterOutcome } from './counter-outcome.ts';
import {
  acceptsDisputes,
  counterTalentDispute,
  hasDoubtfulCounter,
  isSideways,
  ownsCounterCheck,
} from './owns-counter.ts';
import { priorityBounds, priorityCheck, priorityKey, priorityOdds } from './priority.ts';

function blocksNeeded({ defender, query, ruleset }: Situation, { move }: Option): number {
  return blocksBeforeCounter(defender, move.number, query.journey ?? 1, ruleset);
}

/** Why a move that the defender is in can't counter, whatever the timing. */
function obstacleIn(situation: Situation, option: Option): 'ITSELF' | 'KEEP' | 'BLOCKS' | null {
  const { query, ruleset, trap } = situation;
  if (option.move.number === COUNTER_MOVE) return 'ITSELF';
  if (trap && option.part.keep && !ruleset.keepCountersTraps) return 'KEEP';
  return query.blockedHits !== undefined && query.blockedHits < blocksNeeded(situation, option) ? 'BLOCKS' : null;
}

const inMoveCheck: CheckRule = {
  code: 'IN_MOVE',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(!!option && isAvailable(situation, option) && !obstacleIn(situation, option)),
  explain({ situation, option }) {
    const obstacle = option && obstacleIn(situation, option);
    if (!obstacle) return explainAvailability(situation, option, 'COUNTER');
    const about = { move: ownedSaid(situation.defender, option), hits: blocksNeeded(situation, option) };
    return {
      clause: message(`verdict.counter.${obstacle}`, about),
      source: obstacle === 'KEEP' ? option.part.origins.keep : undefined,
    };
  },
};

const counterableFlag = flagCheck('COUNTERABLE', 'counterable');

const counterableCheck: CheckRule = {
  ...counterableFlag,
  status(situation, option, row) {
    const { trap, query, ruleset } = situation;
    if (!trap) return counterableFlag.status(situation, option, row);
    return statusOf(!ruleset.trapsNeedFlagAndAngle || query.counterable !== false);
  },
  explain: (pair, status) =>
    pair.situation.trap && status === 'PASS'
      ? { clause: message('verdict.flag.trap') }
      : counterableFlag.explain(pair, status),
};

/** The bearing from the line that the cone is centred on. */
function bearingInCone(situation: Situation): number | undefined {
  const { bearing } = situation.query;
  return bearing !== undefined && isSideways(situation) ? bearing + 90 : bearing;
}

const autoLockCheck: CheckRule = {
  code: 'AUTO_LOCK',
  about: 'DEFENDER',
  status(situation) {
    const { query, ruleset, trap } = situation;
    if (trap) return statusOf(!ruleset.trapsNeedFlagAndAngle || isInAutoLock(undefined, query.bearing));
    return statusOf(isInAutoLock(query.distance, bearingInCone(situation)));
  },
  explain({ situation }, status) {
    const { query, trap, defender } = situation;
    const [distance, bearing] = [trap ? undefined : query.distance, bearingInCone(situation)];
    if (trap && status === 'PASS') return { clause: message('verdict.counter.anyDistance') };
    // The article leaves the cone untraced, so both rulesets take it from the scripts.
    const source = 'game-scripts';
    if (distance === 0) return { clause: message('verdict.counter.noDirection'), source };
    if (distance !== undefined && distance >= AUTO_LOCK_DISTANCE)
      return { clause: message('verdict.counter.outOfRange', { distance, range: AUTO_LOCK_DISTANCE }), source };
    const clause = message('verdict.counter.cone', {
      defender,
      distance,
      angle: autoLockAngle(distance ?? 0),
      bearing: bearing && degreesOff(bearing),
      isSideways: isSideways(situation),
      isTrap: !!trap,
    });
    return { clause, source };
  },
};

function counterAssumptions({ situation, option }: Pair): Message[] {
  const { query, trap, defender } = situation;
  const assumptions: Message[] = [];
  if (!trap && query.distance === undefined)
    assumptions.push(message('verdict.assumed.close', { metres: AUTO_LOCK_DISTANCE }));
  if (!trap && query.bearing === undefined)
    assumptions.push(message('verdict.assumed.position', { defender, isSideways: isSideways(situation) }));
  const hits = option && query.blockedHits === undefined ? blocksNeeded(situation, option) : 0;
  if (hits > 0) assumptions.push(message('verdict.assumed.blockedHits', { defender, hits }));
  return assumptions;
}

function counterCaveats({ facts, attacker, defender }: Situation): Message[] {
  const caveats: Message[] = [];
  const dispute = counterTalentDispute(defender);
  if (dispute) caveats.push(factText(dispute));
  const inferring = attacker?.totals && !prioritiesLeft(facts, attacker);
  if (inferring && rowsOf(attacker).some(({ part }) => part.priority === null || part.counterable === null)) {
    caveats.push(message('verdict.caveat.misfit', { attacker }));
  }
  return caveats;
}

function isTried(situation: Situation, { dispute }: Option): boolean {
  return dispute === null || acceptsDisputes(situation);
}

const strongestDisputed = memoize((options: readonly Option[]) => options.find(({ dispute }) => dispute) ?? null);

function leftOutCaveats(situation: Situation, option: Option | null): Message[] {
  const { defender, query, ruleset } = situation;
  const disputed = strongestDisputed(candidatesOf(defender, counter, ruleset));
  if (!disputed || query.using !== undefined || isTried(situation, disputed)) return [];
  if ((disputed.part.priority ?? 0) <= (option?.part.priority ?? 0) || !isAvailable(situation, disputed)) return [];
  return [message('verdict.caveat.disputedWindow', { defender, move: disputed.move })];
}

export const counter: MechanicRules = {
  ...MECHANIC_TABLE.COUNTER,
  checks: [
    ownsCounterCheck,
    inMoveCheck,
    windowCheck('COUNTER', message('term.band.COUNTER'), windowName('PLAIN')),
    counterableCheck,
    priorityCheck,
    autoLockCheck,
  ],
  variesByRuleset: ({ trap, query, defender }) =>
    trap !== null ||
    query.blockedHits !== undefined ||
    !!defender.traits?.countersSideways ||
    hasDoubtfulCounter(defender),
  isTried,
  attackKey: priorityKey,
  bounds: priorityBounds,
  odds: priorityOdds,
  talents: ({ defender, ruleset }) =>
    rowOf(defender, COUNTER_MOVE, 1)?.part.unlockValue === 0 ? [] : counterTalents(defender, ruleset),
  outcome: (pair, failed) => (failed ? null : counterOutcome(pair)),
  assumptions: counterAssumptions,
  optionCaveats: counterCaveats,
  attackCaveats: ({ situation, option }, { atLeast, of }) => (atLeast < of ? leftOutCaveats(situation, option) : []),
  postscript({ situation, option }, reason) {
    const { attacker, defender, query } = situation;
    if (!attacker) return null;
    const outmatched = reason === 'PRIORITY' || reason === 'COUNTERABLE';
    if (outmatched && option && guardGrade(option.part, query.fraction ?? 1)) {
      return { clause: message('verdict.counter.landsOnBlock', { defender }), related: [] };
    }
    const parries = !rowOf(defender, COUNTER_MOVE, 1) && defender.moves.some(({ category }) => category === 'counter');
    if (!parries) return null;
    // After a sentence about the attacker's moves, only the name is clear.
    return {
      clause: message('verdict.counter.areParries', { defender, isNamed: !!situation.absent }),
      related: ['PARRY'],
    };
  },
};
