import { spawnSync } from 'node:child_process';
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../db/package-root.ts';
import type { TableFiles } from '../../seed/game-tables/sources/layout.ts';
import { openStore } from '../../seed/open.ts';
import { COMPARISON_COLUMNS, comparison, figure, type Row, type Table } from '../harness/report.ts';
import { median } from '../harness/rounds.ts';
import type { Setup } from '../harness/setup.ts';
import { writeScaledTables } from '../workloads/scaled-tables.ts';

const BARE_PASS = `
  const { readFileSync } = require('node:fs');
  const { parse } = require('luaparse');
  for (const file of process.argv.slice(1)) parse(readFileSync(file, 'utf8').replace(/^\\ufeff/, ''));`;

const REPORT_USAGE = `
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Cost {
  seconds: number;
  megabytes: number;
}

type Rounds = Record<'bare' | 'first' | 'again', Cost[]>;

/** A whole Node process from start to exit: user and system time of all its threads, and peak resident memory. */
function measure(args: string[]): Cost {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const { status, output } = spawnSync(process.execPath, ['--import', hook, ...args], {
    cwd: packagePath(),
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`The measured process failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

function measureSize(files: TableFiles, times: number, rounds: number, folder: string): Rounds & { size: string } {
  const tables = join(folder, `tables-${times}`);
  const paths = writeScaledTables(files, times, tables);
  const database = join(folder, 'imported.db');
  const command = [packagePath('dist/cli.js'), '--db', database, 'import', tables];
  const costs: Rounds = { bare: [], first: [], again: [] };
  for (let round = 0; round < rounds; round++) {
    copyFileSync(join(folder, 'seeded.db'), database);
    costs.bare.push(measure(['-e', BARE_PASS, ...paths]));
    costs.first.push(measure(command));
    costs.again.push(measure(command));
  }
  return { ...costs, size: `${figure(paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6)} MB` };
}

const seconds = (costs: Cost[]): number[] => costs.map((cost) => cost.seconds);
const megabytes = (costs: Cost[]): number[] => costs.map((cost) => cost.megabytes);

export async function importSection({ gameTables, rounds, folder }: Setup): Promise<Table> {
  const columns = ['Work', 'Beside', 'Import', 'Baseline', ...COMPARISON_COLUMNS];
  if (!gameTables) return { title: 'Import: skipped, as it needs RIPOSTE_GAME_TABLES', columns, rows: [] };
  openStore(join(folder, 'seeded.db')).close();
  const small = measureSize(gameTables, 1, rounds, folder);
  const large = measureSize(gameTables, 10, Math.ceil(rounds / 5), folder);
  const growth = (label: string, of: typeof seconds): Row =>
    comparison([`${large.size}, ${label}`, small.size], [median(of(large.first))], [median(of(small.first))], {
      atMost: 10,
    });
  const rows = [small, large].flatMap(({ size, bare, first, again }) => [
    comparison([`${size}, s of CPU`, 'bare pass'], seconds(first), seconds(bare), { atMost: 3 }),
    comparison([`${size} again, s of CPU`, 'bare pass'], seconds(again), seconds(bare), { atMost: 3 }),
  ]);
  return { title: 'Import', columns, rows: [...rows, growth('s of CPU', seconds), growth('peak MB', megabytes)] };
}
