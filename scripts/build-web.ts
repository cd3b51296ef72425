import { copyFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';

const BROWSER: BuildOptions = {
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.woff2': 'file' },
  assetNames: 'fonts/[name]',
  logLevel: 'warning',
};

/** Each is one file that needs no other. */
const CORE_PARTS = ['builds', 'damage', 'fights', 'guides', 'names'];

/** The explorer, the shared pages' styles, the `<riposte-matchup>` element and the core for browsers. */
export async function buildWeb(): Promise<void> {
  const core = Object.fromEntries(CORE_PARTS.map((part) => [part, `core/${part}/index.ts`]));
  const pages = {
    explorer: 'web/explorer/main.tsx',
    site: 'web/common/site.css',
    'calculator-words': 'web/site/calculator-words.ts',
  };
  await build({ ...BROWSER, entryPoints: { core: 'core/index.ts', ...core, ...pages } });
  // A classic script, so that one plain script tag on a wiki's page is enough.
  await build({ ...BROWSER, entryPoints: { element: 'web/element/main.ts' }, format: 'iife' });
  copyFileSync('web/explorer/index.html', 'dist/web/index.html');
}
