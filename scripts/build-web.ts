import { copyFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { catalogueCodes } from './catalogues.ts';
import { inLanguage } from './in-language.ts';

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
const CORE_PARTS = ['builds', 'damage', 'fights', 'guides', 'names', 'patterns', 'plans', 'story'];

/** The explorer, the shared pages' styles, the `<riposte-matchup>` element and the core for browsers. */
export async function buildWeb(): Promise<void> {
  const core = Object.fromEntries(CORE_PARTS.map((part) => [part, `core/${part}/index.ts`]));
  const styles = { explorer: 'web/explorer/styles/explorer.css', site: 'web/common/site.css' };
  const words = { 'calculator-words': 'web/site/calculator-words.ts' };
  await Promise.all([
    build({ ...BROWSER, entryPoints: styles }),
    build({
      ...BROWSER,
      ...inLanguage('en'),
      entryPoints: { core: 'core/index.ts', ...core, ...words, explorer: 'web/explorer/start.ts' },
    }),
    ...catalogueCodes().flatMap((code) => {
      const options = { ...BROWSER, ...inLanguage(code) };
      const element = code === 'en' ? 'element' : `element-${code}`;
      return [
        build({ ...options, entryPoints: { [`explorer-${code}`]: 'web/explorer/main.tsx' } }),
        // A classic script, so that one plain script tag on a wiki's page is enough.
        build({ ...options, entryPoints: { [element]: 'web/element/main.ts' }, format: 'iife' }),
      ];
    }),
  ]);
  copyFileSync('web/explorer/index.html', 'dist/web/index.html');
}
