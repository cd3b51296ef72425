import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Snapshot } from '../db/snapshot.ts';
import { MECHANIC_LIMITS } from '../resolvers/mechanics/limits.ts';
import * as punish from '../resolvers/mechanics/punish-counter/operations.ts';
import { special } from '../resolvers/mechanics/special/operations.ts';
import type { Operation } from '../resolvers/operation.ts';
import { openStore } from '../seed/store.ts';

export interface MechanicRow {
  work: string;
  limit: number;
  /** CPU time to parse the body, check it, answer and serialise, at a quarter, a half and the whole of the limit. */
  milliseconds: number[];
  /** The time at the limit over the time at a quarter of it: 4 is linear. */
  growth: number;
}

interface Load {
  work: string;
  operation: Operation;
  limit: number;
  request(size: number): unknown;
}

const SHARES = [0.25, 0.5, 1];

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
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

const LOADS: Load[] = [
  {
    work: 'simulation, frames',
    operation: punish.punishCounterSimulation,
    limit: MECHANIC_LIMITS.frames,
    request: busyRound,
  },
  {
    work: 'statistics, log entries',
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
    work: 'confirms, moves',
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
    work: 'special, creatures (and as many hits and accidents)',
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

function cpuMilliseconds(snapshot: Snapshot, operation: Operation, body: string): number {
  const before = process.cpuUsage();
  JSON.stringify(operation.run(snapshot, JSON.parse(body)));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

/** The sizes take turns within each round, and as many rounds again go first as a warm-up. */
export function benchMechanics(snapshot: Snapshot, rounds = 21): MechanicRow[] {
  return LOADS.map(({ work, operation, limit, request }) => {
    const sizes = SHARES.map((share) => ({ body: JSON.stringify(request(limit * share)), samples: [] as number[] }));
    for (let round = 0; round < 2 * rounds; round++) {
      for (const { body, samples } of sizes) samples.push(cpuMilliseconds(snapshot, operation, body));
    }
    const milliseconds = sizes.map(({ samples }) => median(samples.slice(rounds)));
    const [atQuarter = 0, , atLimit = 0] = milliseconds;
    return { work, limit, milliseconds, growth: atLimit / atQuarter };
  });
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  try {
    const store = openStore(join(folder, 'riposte.db'));
    const snapshot = store.snapshot();
    store.close();
    console.log('CPU ms at a quarter, a half and the whole of each limit. A growth of 4 is linear.');
    for (const { work, limit, milliseconds, growth } of benchMechanics(snapshot)) {
      const figures = milliseconds.map((value) => value.toFixed(2).padStart(8)).join('');
      console.log(`${`${work}: ${limit}`.padEnd(58)}${figures}  growth ${growth.toFixed(1)}`);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
