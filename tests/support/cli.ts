import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SETTINGS } from '../../api/settings.ts';
import { packagePath } from '../../db/package-root.ts';
import { seededDatabase } from './snapshots.ts';

const UNSET = Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, undefined]));

/** Starts the built `riposte`, with none of the user's settings and, unless `env` names one, a seeded database. */
export function spawnCli(args, { env = {}, cwd = undefined } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-cli-'));
  if (!('RIPOSTE_DB' in env)) seededDatabase(join(folder, 'riposte.db'));
  const child = spawn(process.execPath, [packagePath('dist/cli.js'), ...args], {
    cwd: cwd ?? folder,
    env: { ...process.env, ...UNSET, RIPOSTE_DB: join(folder, 'riposte.db'), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = new Promise((resolve) => {
    child.once('close', (code) => {
      rmSync(folder, { recursive: true, force: true });
      resolve({ code, ...output });
    });
  });
  return { child, output, ended };
}

/** Runs `riposte` to its end, and gives `{ code, stdout, stderr }`. */
export function runCli(args, options = {}) {
  return spawnCli(args, options).ended;
}

/** Runs `riposte serve` on a free port. `stop` gives what `runCli` gives. */
export async function serveCli({ args = [], env = {} } = {}) {
  const { child, output, ended } = spawnCli(['serve', ...args], { env: { PORT: '0', ...env } });
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/\S+:\d+(?=\s)/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    ended.then(({ stderr }) => reject(new Error(`riposte serve ended: ${stderr}`)));
  });
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url, output, stop };
}
