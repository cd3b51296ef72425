// Makes a checkout ready to run: installs what is missing, then builds what has changed. It is plain JavaScript
// because it runs before anything is installed, and it writes to stderr only, so that `--json` output stays clean.
//
//   node scripts/ensure.js            install what serving needs, and build
//   node scripts/ensure.js dev        install everything, and build
//   node scripts/ensure.js build      build only
//   node scripts/ensure.js messages   install everything, and compile only the messages and the model of needs
//   node scripts/ensure.js types      build only, the type declarations too
//   node scripts/ensure.js prepare    after npm's own install: put SQLite right, and build what the tools allow
//   node scripts/ensure.js rebuild    install everything, and build it all from nothing
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { install } from './install.js';

const SETTINGS = [
  'package.json',
  'package-lock.json',
  'scripts/build.ts',
  'scripts/build-messages.ts',
  'scripts/catalogues.ts',
];
const LIBRARY = ['index.ts', 'messages', 'api', 'ask', 'client', 'core', 'db', 'render', 'resolvers', 'seed', 'server'];
const BROWSER = ['messages', 'web', 'examples', 'client', 'core'];

/** The source needs these parts to run, even unbuilt. */
const COMPILED = { messages: join('messages', 'compiled'), needs: join('dist', 'trained') };

/** The parts of scripts/build.ts, and what each is made from. */
const PARTS = {
  messages: [...SETTINGS, 'messages'],
  needs: [...SETTINGS, 'ask/needs', 'ask/known', 'ask/languages', 'ask/reading/tokens.ts', 'ask/reading/vocabulary.ts'],
  node: [...SETTINGS, ...LIBRARY, 'cli'],
  types: [...SETTINGS, ...LIBRARY],
  web: [...SETTINGS, 'scripts/build-web.ts', 'scripts/in-language.ts', ...BROWSER],
  site: [...SETTINGS, 'scripts/build-site.ts', 'scripts/in-language.ts', ...BROWSER],
  graphiql: [...SETTINGS, 'scripts/build-graphiql.ts', 'web/graphiql'],
};

/** @param {string} path @returns {string[]} */
function fileStates(path) {
  if (Object.values(COMPILED).includes(path)) return [];
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => fileStates(join(path, name)));
  return stats ? [`${path} ${stats.size} ${stats.mtimeMs}`] : [];
}

/** Node 20 runs no TypeScript. @returns {Promise<typeof import('./build.ts')>} */
async function loadBuildScript() {
  const { build } = await import('esbuild');
  const outfile = 'dist/.stamps/build.js';
  const entryPoints = ['scripts/build.ts'];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' });
  return import(pathToFileURL(outfile).href);
}

/** @param {(part: string) => boolean} isWanted @returns {Promise<void>} */
async function build(isWanted) {
  for (const [part, folder] of Object.entries(COMPILED))
    if (!existsSync(folder)) rmSync(`dist/.stamps/${part}`, { force: true });
  const stale = Object.entries(PARTS)
    .filter(([part]) => isWanted(part))
    .map(([part, sources]) => ({
      part,
      stamp: `dist/.stamps/${part}`,
      state: createHash('sha256').update(sources.flatMap(fileStates).join('\n')).digest('hex'),
    }))
    .filter(({ stamp, state }) => !existsSync(stamp) || readFileSync(stamp, 'utf8') !== state);
  if (stale.length === 0) return;
  console.error('riposte: building.');
  mkdirSync('dist/.stamps', { recursive: true });
  const { buildParts } = await loadBuildScript();
  await buildParts(stale.map(({ part }) => part));
  for (const { stamp, state } of stale) writeFileSync(stamp, state);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const step = process.argv[2] ?? 'serve';
try {
  if (!['build', 'types'].includes(step)) install({ dev: ['dev', 'messages', 'rebuild'].includes(step) });
  if (step === 'rebuild') rmSync('dist', { recursive: true, force: true });
  const withTypes = ['types', 'prepare', 'rebuild'].includes(step) && existsSync('node_modules/typescript');
  await build((part) => (step === 'messages' ? part in COMPILED : withTypes || part !== 'types'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
