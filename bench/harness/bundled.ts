import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { packagePath } from '../../db/package-root.ts';
import type { Setup } from './setup.ts';

/** Bundles a source file as the product is, because our code runs slower through tsx. Gives the bundle's path. */
export async function bundled(setup: Setup, source: string): Promise<string> {
  const folder = mkdtempSync(join(setup.folder, 'bundle-'));
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  const outfile = join(folder, 'bundle.mjs');
  await build({
    entryPoints: [packagePath(source)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    // Our code finds the package's files from its own place.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(packagePath('dist/cli.js'))) },
  });
  return outfile;
}
