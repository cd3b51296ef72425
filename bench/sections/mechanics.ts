import { figure, type Row, type Table } from '../harness/report.ts';
import { type Contender, cpuMicroseconds, median, race } from '../harness/rounds.ts';
import type { Setup } from '../harness/setup.ts';
import { MECHANIC_LOADS } from '../workloads/mechanics.ts';

/** One run is short, so each round of the other sections is this many here. */
const RUNS = 5;

export async function mechanicsSection({ snapshot, rounds, warmUps }: Setup): Promise<Table> {
  const rows: Row[] = [];
  for (const { work, operation, limit, request } of MECHANIC_LOADS) {
    const answering = (size: number): Contender => {
      const body = JSON.stringify(request(size));
      return () => cpuMicroseconds(() => JSON.stringify(operation.run(snapshot, JSON.parse(body)))) / 1000;
    };
    const sizes = await race(
      { rounds: rounds * RUNS, warmUps: warmUps * RUNS },
      { quarter: answering(limit / 4), half: answering(limit / 2), whole: answering(limit) },
    );
    rows.push({ cells: [work, figure(limit), ...Object.values(sizes).map((figures) => figure(median(figures)))] });
  }
  return {
    title: 'The extra mechanics: CPU time to parse, check, answer and serialise, in ms',
    columns: ['Work', 'Limit', 'At a quarter', 'At half', 'At the limit'],
    rows,
  };
}
