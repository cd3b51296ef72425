import { statusOf } from '../../checks.ts';
import { COUNTER_MOVE, rowOf, rowsOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { memoize } from '../../memo.ts';
import { AUTO_LOCK_DISTANCE, autoLockAngle, isInAutoLock } from '../../rules/auto-lock.ts';
import { blocksBeforeCounter, counterTalents } from '../../rules/counter.ts';
import { degreesOff } from '../../rules/geometry.ts';
import { guardGrade } from '../../rules/guard.ts';
import { prioritiesLeft } from '../../totals/priorities.ts';
import { capitalised, counted, has, nameOf, possessiveOf, rounded, rowText } from '../../wording.ts';
import type { CheckRule, MechanicRules, Option, Pair } from '../mechanic.ts';
import { candidatesOf } from '../options.ts';
import type { Situation } from '../situation.ts';
import { defendersOwn, explainAvailability, flagCheck, isAvailable, windowCheck } from './common.ts';
import { counterOutcome } from './counter-outcome.ts';
import { acceptsDisputes, counterTalentDispute, isSideways, ownsCounterCheck } from './owns-counter.ts';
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
    if (!obstacle) return explainAvailability(situation, option, 'a counter window');
    const move = `${possessiveOf(situation.defender)} ${rowText(option)}`;
    if (obstacle === 'ITSELF') return { clause: `${move} is the counter itself, which can't counter again` };
    if (obstacle === 'KEEP')
      return { clause: `${move} is a "keep" move, which never counters a trap`, source: option.part.origins.keep };
    const needed = counted(blocksNeeded(situation, option), 'hit');
    return { clause: `on a first playthrough ${move} counters only after it has blocked ${needed}` };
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
      ? { clause: 'a trap has no flag to forbid it' }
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
    if (trap && status === 'PASS') return { clause: 'a trap is countered at any distance' };
    // The article leaves the cone untraced, so both rulesets take it from the scripts.
    const source = 'game-scripts';
    if (distance === 0) return { clause: 'at 0 m the attacker is in no direction, so auto-lock fails', source };
    if (distance !== undefined && distance >= AUTO_LOCK_DISTANCE) {
      return {
        clause: `at ${distance} m the attacker is out of auto-lock range, which is under ${AUTO_LOCK_DISTANCE} m`,
        source,
      };
    }
    const centre = `${possessiveOf(defender)} ${isSideways(situation) ? 'left side' : 'facing'}`;
    const cone = `${distance === undefined ? 'up close' : `at ${distance} m`}, auto-lock needs under ${rounded(autoLockAngle(distance ?? 0))} degrees from ${centre}`;
    const where = bearing === undefined ? 'is taken to be within that' : `is at ${rounded(degreesOff(bearing))}`;
    return { clause: `${cone}, and the ${trap ? 'trap' : 'attacker'} ${where}`, source };
  },
};

function counterAssumptions({ situation, option }: Pair): string[] {
  const { query, trap, defender } = situation;
  const assumptions: string[] = [];
  if (!trap && query.distance === undefined) assumptions.push(`The attacker is close, under ${AUTO_LOCK_DISTANCE} m.`);
  if (!trap && query.bearing === undefined) {
    assumptions.push(`The attacker is ${isSideways(situation) ? 'to the left' : 'in front'} of ${nameOf(defender)}.`);
  }
  const blocks = option && query.blockedHits === undefined ? blocksNeeded(situation, option) : 0;
  if (blocks > 0)
    assumptions.push(`${capitalised(has(defender))} already blocked ${counted(blocks, 'hit')} in this stance.`);
  return assumptions;
}

function counterCaveats({ facts, attacker, defender }: Situation): string[] {
  const caveats: string[] = [];
  const dispute = counterTalentDispute(defender);
  if (dispute) caveats.push(dispute);
  const inferring = attacker?.totals && !prioritiesLeft(facts, attacker);
  if (inferring && rowsOf(attacker).some(({ part }) => part.priority === null || part.counterable === null)) {
    caveats.push(
      `${capitalised(possessiveOf(attacker))} known rows don't fit the published totals, so no priority is inferred from them.`,
    );
  }
  return caveats;
}

function isTried(situation: Situation, { dispute }: Option): boolean {
  return dispute === null || acceptsDisputes(situation);
}

const strongestDisputed = memoize((options: readonly Option[]) => options.find(({ dispute }) => dispute) ?? null);

function leftOutCaveats(situation: Situation, option: Option | null): string[] {
  const { defender, query, ruleset } = situation;
  const disputed = strongestDisputed(candidatesOf(defender, counter, ruleset));
  if (!disputed || query.using !== undefined || isTried(situation, disputed)) return [];
  if ((disputed.part.priority ?? 0) <= (option?.part.priority ?? 0) || !isAvailable(situation, disputed)) return [];
  return [
    `The article gives ${possessiveOf(defender)} ${disputed.move.name} a counter window of higher priority. The game's animation data contradicts it, so it is not counted.`,
  ];
}

export const counter: MechanicRules = {
  ...MECHANIC_TABLE.COUNTER,
  checks: [
    ownsCounterCheck,
    inMoveCheck,
    windowCheck('COUNTER', 'counter window', 'window'),
    counterableCheck,
    priorityCheck,
    autoLockCheck,
  ],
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
      return {
        sentence: `A hit that is not countered lands on ${possessiveOf(defender)} block, if it can be blocked.`,
        related: [],
      };
    }
    const parries = !rowOf(defender, COUNTER_MOVE, 1) && defender.moves.some(({ category }) => category === 'counter');
    if (!parries) return null;
    return {
      sentence: `${defendersOwn(situation)} own Counter Attack moves are parries.`,
      related: ['PARRY'],
    };
  },
};
