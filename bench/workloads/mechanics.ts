import type { Operation } from '../../resolvers/operation.ts';
import { MECHANIC_LIMITS } from '../../resolvers/other-games/limits.ts';
import * as punish from '../../resolvers/other-games/punish-counter/operations.ts';
import { special } from '../../resolvers/other-games/special/operations.ts';
import { times } from '../harness/rounds.ts';

interface Load {
  work: string;
  operation: Operation;
  limit: number;
  request(size: number): unknown;
}

const jab = { id: 'jab', tier: 'LIGHT', startup: 4, active: 2, recovery: 7, damage: 2, hitstun: 12 };
const linkingMoves = (count: number): unknown[] => times(count, (index) => ({ ...jab, id: `m${index}`, hitstun: 40 }));

/** Both players at the limit on inputs, and as many hits as the limit on contacts leaves room for. */
function busyRound(frames: number): unknown {
  const gap = MECHANIC_LIMITS.frames / MECHANIC_LIMITS.contacts;
  const hold = MECHANIC_LIMITS.frames / MECHANIC_LIMITS.inputs;
  const player = (delay: number): unknown => ({
    character: `P${delay}`,
    moves: [jab],
    inputs: times(frames / hold, (index) => index * hold).map((frame) => ({
      frame,
      hold,
      stick: 'FORWARD',
      ...(frame % gap === delay && { button: 'jab' }),
    })),
  });
  return { players: [player(0), player(2)], frames, tuning: { stage: { roundFrames: MECHANIC_LIMITS.frames } } };
}

/** The requests of the extra mechanics that can be large. */
export const MECHANIC_LOADS: Load[] = [
  {
    work: 'Simulation, frames',
    operation: punish.punishCounterSimulation,
    limit: MECHANIC_LIMITS.frames,
    request: busyRound,
  },
  {
    work: 'Statistics, log entries',
    operation: punish.punishCounterStatistics,
    limit: MECHANIC_LIMITS.logEntries,
    request: (size) => ({
      log: times(size, (index) => ({
        round: 1,
        frame: index * 30,
        attacker: `P${index}`,
        move: 'jab',
        hitClass: 'PUNISH_COUNTER',
        damage: 36,
        stun: 15,
        roundEnder: false,
      })),
    }),
  },
  {
    work: 'Confirms, moves',
    operation: punish.punishCounterConfirms,
    limit: MECHANIC_LIMITS.moves,
    request: (size) => ({ moves: linkingMoves(size) }),
  },
  {
    work: 'AI choice, moves',
    operation: punish.punishCounterAiChoice,
    limit: MECHANIC_LIMITS.moves,
    request: (size) => ({
      moves: linkingMoves(size),
      difficulty: 'HARD',
      opponent: { move: { ...jab, startup: 30 }, elapsed: 0 },
    }),
  },
  {
    work: 'Special, creatures, hits and accidents',
    operation: special,
    limit: MECHANIC_LIMITS.creatures,
    request: (size) => ({
      creatures: times(size, (index) => ({ id: `c${index}`, kind: `kind${index % 7}`, x: index % 50, y: index / 50 })),
      damage: times(size, () => 12.5),
      accidents: times(size, (index) => ({ attacker: `c${index}`, victim: `c${(index + 1) % size}`, damage: 5 })),
      fire: { special: 'GRUDGE', target: 'c0' },
    }),
  },
];
