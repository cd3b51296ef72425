import { resolve } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { catalogueCodes } from './catalogues.ts';

/** For a bundle that speaks one language: its catalogue stands in for the English one, which has the same exports. */
export function inLanguage(code: string): BuildOptions {
  const path = resolve(`messages/compiled/${code}.ts`);
  return {
    define: { CATALOGUE: JSON.stringify(code), CATALOGUES: JSON.stringify(catalogueCodes()) },
    plugins: [
      { name: 'catalogue', setup: ({ onResolve }) => onResolve({ filter: /compiled\/en\.ts$/ }, () => ({ path })) },
    ],
  };
}
