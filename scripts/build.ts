// Builds the named parts into dist/. scripts/ensure.js decides which need it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { TRAINED, trainedPath } from '../ask/trained.ts';
import manifest from '../package.json' with { type: 'json' };
import { buildGraphiql } from './build-graphiql.ts';
import { buildMessages } from './build-messages.ts';
import { buildNeeds } from './build-needs.ts';
import { buildSite } from './build-site.ts';
import { buildWeb } from './build-web.ts';
import { builtDeclarations } from './declarations.ts';
import { ENTRY_POINTS, sourcesOf } from './entry-points.ts';

/**
 * These are hundreds of small modules each, and loading them one by one would take most of the start-up time. The
 * other dependencies stay outside the build, where their updates reach an installation without a new release.
 */
const BUNDLED = ['typebox', 'drizzle-orm'];

async function buildNode(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      ...sourcesOf(ENTRY_POINTS),
      cli: 'cli/main.ts',
      worker: 'api/workers/worker.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    // Keeps what the source loads with `await import()` out of start-up.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    logLevel: 'warning',
    metafile: true,
  });
  const hash = createHash('sha256').update(manifest.version);
  for (const file of [...Object.keys(metafile.outputs).sort(), ...TRAINED.map(trainedPath)])
    hash.update(readFileSync(file));
  writeFileSync('dist/build-id', hash.digest('hex').slice(0, 10));
  chmodSync('dist/cli.js', 0o755);
}

async function buildTypes(): Promise<void> {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json'];
  const { stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  // The compiler also declares private modules. Only what the entry points reach has to succeed.
  try {
    copyFileSync('client/types.d.ts', 'dist/types/client/types.d.ts');
    builtDeclarations();
  } catch (error) {
    throw new Error(`${error}\n${stdout}${stderr}`);
  }
}

const PARTS = { node: buildNode, types: buildTypes, web: buildWeb, site: buildSite, graphiql: buildGraphiql };

export async function buildParts(names: string[]): Promise<void> {
  // Every other part is made from these two.
  if (names.includes('messages')) buildMessages();
  if (names.includes('needs')) buildNeeds();
  const named = Object.entries(PARTS).filter(([part]) => names.includes(part));
  await Promise.all(named.map(([, buildPart]) => buildPart()));
}
