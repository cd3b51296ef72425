import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../db/package-root.ts';
import { COMPARISON_COLUMNS, comparison, figure, meets, type Row, type Table } from '../harness/report.ts';
import { calling, cpuMicroseconds, race } from '../harness/rounds.ts';
import type { Setup } from '../harness/setup.ts';
import { hardestPlans, usualPlans } from '../workloads/plans.ts';
import { cycle } from '../workloads/questions.ts';

type Plans = typeof import('../../core/plans/index.ts');
type Fights = typeof import('../../core/fights/index.ts');
type Query = Parameters<Plans['plan']>[1];

const MEMORY = { atMost: 50 };

const urlOf = (file: string): string => pathToFileURL(packagePath(file)).href;

/** What one plan adds to the peak memory of a process whose young heap is as small as the worker's, in MB. */
function megabytesOf(factsFile: string, query: Query): number {
  const script = `
    const { plan } = await import(${JSON.stringify(urlOf('dist/plans.js'))});
    const facts = JSON.parse((await import('node:fs')).readFileSync(process.argv[1], 'utf8'));
    const before = process.memoryUsage.rss();
    plan(facts, ${JSON.stringify(query)});
    console.log((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);`;
  return Number(
    execFileSync(process.execPath, ['--max-semi-space-size=2', '--input-type=module', '--eval', script, factsFile]),
  );
}

export async function plansSection(setup: Setup): Promise<Table> {
  const { plan }: Plans = await import(urlOf('dist/plans.js'));
  const { fight }: Fights = await import(urlOf('dist/fights.js'));
  const json = JSON.stringify(setup.snapshot.facts);
  const [facts, factsFile] = [JSON.parse(json), join(setup.folder, 'facts.json')];
  writeFileSync(factsFile, json);
  const timeOf = (query: Query): number =>
    cpuMicroseconds(() => {
      if (!plan(facts, query).optimal) throw new Error(`The search stopped early for ${JSON.stringify(query)}.`);
    });
  // The first few plans pay for compiling the search, so each is ranked by the quicker of two passes.
  const ranked = (queries: Query[]): Query[] => {
    const first = queries.map(timeOf);
    const timed = new Map(queries.map((query, index) => [query, Math.min(first[index] ?? 0, timeOf(query))]));
    return queries.toSorted((a, b) => (timed.get(b) ?? 0) - (timed.get(a) ?? 0));
  };
  const usual = ranked(usualPlans(facts));
  const [slowest, middling] = [usual[0], usual[usual.length >> 1]] as [Query, Query];
  const [hardest] = ranked(hardestPlans(facts)) as [Query];
  const nextFight = cycle(usual.map(({ hero, against = '', encounter }) => ({ hero, enemy: against, encounter })));
  const times = await race(setup, {
    fight: calling(setup.requests / 10, nextFight, (query) => fight(facts, query)),
    slowest: () => timeOf(slowest),
    middling: () => timeOf(middling),
    hardest: () => timeOf(hardest),
  });
  const about = ({ hero, against }: Query): string => `${hero} against ${against}`;
  const memory = (work: string, query: Query): Row => {
    const used = megabytesOf(factsFile, query);
    return {
      cells: [work, about(query), figure(used), '', '', '', `at most ${MEMORY.atMost}`],
      holds: meets(used, MEMORY),
    };
  };
  return {
    title: 'Plans: CPU time for each call in µs, beside a fight',
    columns: ['Work', 'Case', 'Plan', 'Fight', ...COMPARISON_COLUMNS],
    rows: [
      comparison(['At the usual level: the median', about(middling)], times.middling, times.fight, { atMost: 500 }),
      comparison(['At the usual level: the slowest', about(slowest)], times.slowest, times.fight, { atMost: 500 }),
      comparison(['Level 99, every trophy: the slowest', about(hardest)], times.hardest, times.fight, { atMost: 5000 }),
      memory('Memory in MB, at the usual level', slowest),
      memory('Memory in MB, at level 99', hardest),
    ],
  };
}
