import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { PATHS } from '../web/site/paths.ts';
import { ENTRY_POINTS, sourcesOf } from './entry-points.ts';

const FILES = 'dist/site/files';
const SERVED_SNAPSHOT = '../v1/dataset/snapshot';

const BROWSER: BuildOptions = { outdir: FILES, bundle: true, minify: true, target: 'es2022', logLevel: 'warning' };

/** What `riposte export --site` needs: the renderer of its pages, and the files that it copies as they are. */
export async function buildSite(): Promise<void> {
  rmSync('dist/site', { recursive: true, force: true });
  const core = sourcesOf(ENTRY_POINTS.filter(({ path }) => path.startsWith('./core')));
  await Promise.all([
    build({
      ...BROWSER,
      entryPoints: { pages: 'web/site/pages.tsx' },
      outdir: 'dist/site',
      format: 'esm',
      minify: false,
    }),
    build({
      ...BROWSER,
      entryPoints: { ...core, 'calculator-words': 'web/site/calculator-words.ts' },
      format: 'esm',
      splitting: true,
      chunkNames: 'core/[hash]',
    }),
    build({ ...BROWSER, entryPoints: { element: 'web/element/offline.ts' }, format: 'iife' }),
    build({ ...BROWSER, entryPoints: { 'range-map': 'web/site/range-map-script.tsx' }, format: 'iife' }),
    build({ ...BROWSER, entryPoints: ['web/site/site.css'], loader: { '.woff2': 'file' }, assetNames: 'fonts/[name]' }),
  ]);
  copyCalculator();
}

/** The example calculator's scripts and styles, reading the site's snapshot in place of the server's. */
function copyCalculator(): void {
  mkdirSync(`${FILES}/calculator`);
  const files = readdirSync('examples')
    .filter((name) => name !== 'index.html')
    .map((name) => [name, readFileSync(`examples/${name}`, 'utf8')] as const);
  if (!files.some(([, text]) => text.includes(SERVED_SNAPSHOT))) {
    throw new Error(`The calculator no longer reads ${SERVED_SNAPSHOT}, so the site cannot point it at its own.`);
  }
  for (const [name, text] of files) {
    writeFileSync(`${FILES}/calculator/${name}`, text.replaceAll(SERVED_SNAPSHOT, `../${PATHS.snapshot}`));
  }
}
