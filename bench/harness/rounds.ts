import { type Call, send } from './load.ts';
import type { Server } from './servers.ts';

/** Measures one round, and gives its figure. */
export type Contender = () => number | Promise<number>;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function median(values: readonly number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Runs every contender once a round, in a new order each time. Gives each one's figures, less those of the warm-up. */
export async function race<Name extends string, Figure = number>(
  { rounds, warmUps }: { rounds: number; warmUps: number },
  contenders: Record<Name, () => Figure | Promise<Figure>>,
): Promise<Record<Name, Figure[]>> {
  const names = Object.keys(contenders) as Name[];
  const figures = Object.fromEntries(names.map((name) => [name, [] as Figure[]])) as Record<Name, Figure[]>;
  for (let round = -warmUps; round < rounds; round++) {
    for (const name of shuffled(names)) {
      const figure = await contenders[name]();
      if (round >= 0) figures[name].push(figure);
    }
  }
  return figures;
}

/** The server's CPU time for each of `count` new calls, in microseconds. */
export function serving(server: Server, count: number, nextCall: () => Call, connections?: number): Contender {
  return async () => {
    const calls = times(count, nextCall);
    const before = await server.probe('usage');
    await send(server.port, calls, connections);
    const after = await server.probe('usage');
    return ((after.cpuMs - before.cpuMs) * 1000) / count;
  };
}

/** This process's CPU time for some work, in microseconds. */
export function cpuMicroseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** The CPU time for each of `count` new inputs, in microseconds. */
export function calling<Input>(count: number, next: () => Input, answer: (input: Input) => unknown): Contender {
  return () => {
    const inputs = times(count, next);
    const microseconds = cpuMicroseconds(() => {
      for (const input of inputs) if (answer(input) === undefined) throw new Error('A call gave no answer.');
    });
    return microseconds / count;
  };
}
