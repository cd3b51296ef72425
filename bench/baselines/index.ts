import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { packagePath } from '../../db/package-root.ts';
import { type Server, startBaseline } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';

interface Constants {
  verdict: unknown;
  schema?: unknown;
  tables?: Record<string, string>;
}

function writeJson({ folder }: Setup, value: unknown): string {
  const file = join(mkdtempSync(join(folder, 'baseline-')), 'data.json');
  writeFileSync(file, JSON.stringify(value));
  return file;
}

export function startFastify(setup: Setup, constants: Constants): Promise<Server> {
  return startBaseline(packagePath('bench/baselines/fastify.js'), writeJson(setup, constants));
}

export function startMercurius(): Promise<Server> {
  return startBaseline(packagePath('bench/baselines/mercurius.js'));
}

/** It is bundled as the product is, because our resolvers run slower through tsx. */
export async function startApollo(setup: Setup): Promise<Server> {
  const folder = mkdtempSync(join(setup.folder, 'apollo-'));
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  const outfile = join(folder, 'apollo.mjs');
  await build({
    entryPoints: [packagePath('bench/baselines/apollo.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    // Our code finds the package's files from its own place.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(packagePath('dist/cli.js'))) },
  });
  return startBaseline(outfile, writeJson(setup, setup.snapshot));
}
