// Times the built `riposte import` beside the Lua parser's bare pass over the same files. See docs/data.md.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../db/package-root.ts';
import { identifySource, readTableFiles } from '../seed/game-tables/sources/index.ts';
import type { TableFiles } from '../seed/game-tables/sources/layout.ts';
import { openStore } from '../seed/store.ts';
import { writeScaledTables } from './import-tables.ts';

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

type Round = Record<'bare' | 'first' | 'again', Cost>;

const LABELS: Record<keyof Round, string> = { bare: 'bare pass', first: 'first import', again: 'import again' };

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

function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

function measureSize(files: TableFiles, times: number, rounds: number, folder: string): Cost {
  const tables = join(folder, `tables-${times}`);
  const paths = writeScaledTables(files, times, tables);
  const database = join(folder, 'riposte.db');
  const command = [packagePath('dist/cli.js'), '--db', database, 'import', tables];
  const results = Array.from({ length: rounds }, (): Round => {
    copyFileSync(join(folder, 'seeded.db'), database);
    return { bare: measure(['-e', BARE_PASS, ...paths]), first: measure(command), again: measure(command) };
  });

  const typical = (work: keyof Round): Cost => ({
    seconds: median(results.map((round) => round[work].seconds)),
    megabytes: median(results.map((round) => round[work].megabytes)),
  });
  const size = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
  console.log(`${times} x the tables: ${paths.length} files, ${size.toFixed(1)} MB, median of ${rounds} rounds`);
  for (const [work, label] of Object.entries(LABELS) as [keyof Round, string][]) {
    const { seconds, megabytes } = typical(work);
    const ratios = results.map((round) => round[work].seconds / round.bare.seconds);
    const spread = `${Math.min(...ratios).toFixed(2)}-${Math.max(...ratios).toFixed(2)}`;
    const ratio =
      work === 'bare' ? '' : `  ${median(ratios).toFixed(2)} x the bare pass (${spread}; target: at most 3)`;
    console.log(`  ${label.padEnd(14)}${seconds.toFixed(2)} s CPU  ${megabytes.toFixed(0)} MB${ratio}`);
  }
  return typical('first');
}

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '5' } } });
const source = process.env.RIPOSTE_GAME_TABLES;
if (source) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  try {
    const files = await readTableFiles(identifySource(source));
    openStore(join(folder, 'seeded.db')).close();
    const rounds = Number(values.rounds);
    const small = measureSize(files, 1, rounds, folder);
    const large = measureSize(files, 10, Math.ceil(rounds / 5), folder);
    const growth = (figure: keyof Cost): string => (large[figure] / small[figure]).toFixed(1);
    console.log(
      `Ten times the size: ${growth('seconds')} x the time, ${growth('megabytes')} x the memory (target: 10)`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
} else {
  console.log("Skipped: set RIPOSTE_GAME_TABLES to a copy of the game's tables.");
}
