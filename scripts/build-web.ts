import { copyFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';

const BROWSER: BuildOptions = {
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
};

/** The explorer, the `<riposte-matchup>` element and the core for browsers. */
export async function buildWeb(): Promise<void> {
  await build({ ...BROWSER, entryPoints: { core: 'core/index.ts' } });
  // A classic script, so that one plain script tag on a wiki's page is enough.
  await build({ ...BROWSER, entryPoints: { element: 'web/element/main.ts' }, format: 'iife' });
  await build({ ...BROWSER, entryPoints: { explorer: 'web/explorer/main.tsx' } });
  copyFileSync('web/explorer/index.html', 'dist/web/index.html');
}

export async function buildGraphiql(): Promise<void> {
  await build({
    ...BROWSER,
    outdir: 'dist/web/graphiql',
    entryPoints: {
      main: 'web/graphiql/main.ts',
      'editor.worker': 'monaco-editor/editor/editor.worker.js',
      'json.worker': 'monaco-editor/languages/features/json/json.worker.js',
      'graphql.worker': 'monaco-graphql/esm/graphql.worker.js',
    },
    splitting: true,
    loader: { '.ttf': 'file' },
  });
}
