// Makes a checkout ready to run: installs what is missing, then builds what has changed. It is plain JavaScript
// because it runs before anything is installed, and it writes to stderr only, so that `--json` output stays clean.
//
//   node scripts/ensure.js            install and build
//   node scripts/ensure.js install    install only
//   node scripts/ensure.js build      build only
//   node scripts/ensure.js rebuild    build from nothing
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SETTINGS = ['package-lock.json', 'scripts/build.ts'];
const LIBRARY = ['index.ts', 'api', 'client', 'core', 'db', 'render', 'resolvers', 'seed', 'server'];

/** The parts of scripts/build.ts, and what each is made from. */
const PARTS = {
  node: [...SETTINGS, ...LIBRARY, 'cli'],
  types: [...SETTINGS, ...LIBRARY],
  web: [...SETTINGS, 'scripts/build-web.ts', 'web', 'client', 'core'],
  graphiql: [...SETTINGS, 'scripts/build-web.ts', 'web/graphiql'],
};

/** @param {string} command @param {string[]} args @returns {void} */
function run(command, args) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`riposte: "${[command, ...args].join(' ')}" failed.`);
  process.exit(status ?? 1);
}

/** @param {string} file @returns {Record<string, {version: string, optional?: boolean}>} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @returns {void} */
function install() {
  // npm writes this record last, so an interrupted install counts as none.
  const installed = packagesIn('node_modules/.package-lock.json');
  const isMissing = Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  );
  if (isMissing) {
    console.error('riposte: installing the dependencies. This takes a few minutes if SQLite has to be compiled.');
    run('npm', ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
  }
  // The npm scripts start with `exec`, so that signals reach the server instead of a shell. cmd.exe has none.
  if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');
}

/** @param {string} path @returns {string[]} */
function fileStates(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => fileStates(join(path, name)));
  return stats ? [`${path} ${stats.size} ${stats.mtimeMs}`] : [];
}

/** @returns {void} */
function build() {
  const stale = Object.entries(PARTS)
    .map(([part, sources]) => ({
      part,
      stamp: `dist/.stamps/${part}`,
      state: createHash('sha256').update(sources.flatMap(fileStates).join('\n')).digest('hex'),
    }))
    .filter(({ stamp, state }) => !existsSync(stamp) || readFileSync(stamp, 'utf8') !== state);
  if (stale.length === 0) return;
  console.error('riposte: building.');
  run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', ...stale.map(({ part }) => part)]);
  mkdirSync('dist/.stamps', { recursive: true });
  for (const { stamp, state } of stale) writeFileSync(stamp, state);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const step = process.argv[2];
if (step === undefined || step === 'install') install();
if (step === 'rebuild') rmSync('dist', { recursive: true, force: true });
if (step !== 'install') build();
