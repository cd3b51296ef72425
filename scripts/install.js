// Installs what a checkout is missing. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** @typedef {{version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean, dependencies?: object}} Package */

const SQLITE = 'node_modules/better-sqlite3';
const BINDING = `${SQLITE}/build/Release/better_sqlite3.node`;

/** better-sqlite3 13 ships its binaries, but crashes before Node 22.14. There 12 is taken, and has to be compiled. */
const needsOldSqlite = Number(process.versions.napi) < 10;

const NO_COMPILER = `riposte: SQLite could not be compiled. Before Node 22.14 that takes a C++ compiler, make and Python 3.
Install them (on Debian or Ubuntu: apt install g++ make python3), or use Node 22.14 or later, which needs none.`;

/** @param {string[]} args @returns {{failed: boolean, output: string}} */
function npm(args) {
  const options = { shell: process.platform === 'win32', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr, error } = spawnSync('npm', [...args, '--loglevel=error'], options);
  return { failed: status !== 0, output: error ? error.message : `${stdout}${stderr}`.trim() };
}

/** @param {string} file @returns {Record<string, Package>} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @param {Record<string, Package>} installed @param {boolean} withDev @returns {boolean} */
function isComplete(installed, withDev) {
  const locked = packagesIn('package-lock.json');
  const lockedSqlite = [
    SQLITE,
    ...Object.keys(locked[SQLITE]?.dependencies ?? {}).map((name) => `node_modules/${name}`),
  ];
  if (needsOldSqlite && !installed[SQLITE]?.version?.startsWith('12.')) return false;
  return Object.entries(locked).every(([path, { version, dev, optional, devOptional }]) => {
    const isWanted = path.includes('node_modules/') && !optional && (withDev || !(dev || devOptional));
    return !isWanted || (needsOldSqlite && lockedSqlite.includes(path)) || installed[path]?.version === version;
  });
}

/** @param {Record<string, Package>} installed @param {boolean} withDev @returns {void} */
function installPackages(installed, withDev) {
  // npm unpacks a package that it is given by name anew, which would lose minutes of compiling.
  const version = installed[SQLITE]?.version;
  const compiled = needsOldSqlite && version?.startsWith('12.') && existsSync(BINDING) && readFileSync(BINDING);
  console.error(`riposte: installing what ${withDev ? 'development' : 'serving'} needs.`);
  const { failed, output } = npm([
    ...['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'],
    withDev ? '--include=dev' : '--omit=dev',
    ...(needsOldSqlite ? [`better-sqlite3@${compiled ? version : 12}`] : []),
  ]);
  if (failed) throw new Error(`${output}\nriposte: the dependencies could not be installed.`);
  if (!compiled) return;
  mkdirSync(dirname(BINDING), { recursive: true });
  writeFileSync(BINDING, compiled);
}

/** @returns {void} */
function compileSqlite() {
  console.error('riposte: compiling SQLite, which takes a few minutes. Node 22.14 and later skip this.');
  const { failed, output } = npm(['rebuild', 'better-sqlite3', '--ignore-scripts=false']);
  if (failed) throw new Error(`${output.split('\n').slice(-15).join('\n')}\n\n${NO_COMPILER}`);
}

/** @param {{dev: boolean}} wanted Whether to add the tools for development. @returns {void} */
export function install({ dev }) {
  // npm writes this record last, so an interrupted install counts as none.
  const installed = packagesIn('node_modules/.package-lock.json');
  // npm would remove a developer's tools if they were left out.
  if (!isComplete(installed, dev)) installPackages(installed, dev || 'node_modules/vitest' in installed);
  if (needsOldSqlite && !existsSync(BINDING)) compileSqlite();
  // The npm scripts use `exec`, so that signals reach the server instead of a shell. cmd.exe has none.
  // A batch file parses its arguments again. npm escapes them for that only if the script begins with one, as `npm` is.
  if (process.platform === 'win32') writeFileSync('node_modules/.bin/exec.cmd', '@%*\r\n');
}
