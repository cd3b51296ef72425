import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { PATHS } from '../web/site/paths.ts';
import { catalogueCodes } from './catalogues.ts';
import { ENTRY_POINTS, sourcesOf } from './entry-points.ts';
import { inLanguage } from './in-language.ts';

const FILES = 'dist/site/files';
const SERVED_SNAPSHOT = '../v1/dataset/snapshot';

const BROWSER: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning' };

/** What `riposte export --site` needs: the renderer of its pages, and the files that it copies as they are. */
export async function buildSite(): Promise<void> {
  rmSync('dist/site', { recursive: true, force: true });
  const styles = {
    entryPoints: ['web/site/site.css'],
    loader: { '.woff2': 'file' },
    assetNames: 'fonts/[name]',
  } satisfies BuildOptions;
  await Promise.all([build({ ...BROWSER, ...styles, outdir: FILES }), ...catalogueCodes().map(buildScripts)]);
  copyCalculator();
}

/** A site takes the scripts of its own language. */
async function buildScripts(code: string): Promise<void> {
  const options = { ...BROWSER, ...inLanguage(code), outdir: `dist/site/${code}/files` };
  // That part holds every language, which a site in one has no use for.
  const parts = ENTRY_POINTS.filter(({ path }) => path.startsWith('./core') && path !== './core/languages');
  const modules = { ...sourcesOf(parts), 'calculator-words': 'web/site/calculator-words.ts' };
  const scripts = { element: 'web/element/offline.ts', 'range-map': 'web/site/range-map-script.tsx' };
  await Promise.all([
    build({
      ...options,
      entryPoints: ['web/site/pages.tsx'],
      outdir: `dist/site/${code}`,
      format: 'esm',
      minify: false,
    }),
    build({ ...options, entryPoints: modules, format: 'esm', splitting: true, chunkNames: 'core/[hash]' }),
    build({ ...options, entryPoints: scripts, format: 'iife' }),
  ]);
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
