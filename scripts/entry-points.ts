import { posix } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

export interface EntryPoint {
  /** What follows the package's name in an import, such as `./core/damage`. */
  path: string;
  /** The built file's name, without its extension. */
  name: string;
  source: string;
  /** Relative to dist/types. */
  declaration: string;
}

/** What the package exports. package.json is the one list of them. */
export const ENTRY_POINTS: EntryPoint[] = Object.entries(manifest.exports).flatMap(([path, target]) => {
  if (typeof target === 'string') return [];
  const declaration = posix.relative('dist/types', target.types);
  return {
    path,
    name: posix.basename(target.default, '.js'),
    source: declaration.replace('.d.ts', '.ts'),
    declaration,
  };
});

/** As esbuild takes them. */
export function sourcesOf(entryPoints: EntryPoint[]): Record<string, string> {
  return Object.fromEntries(entryPoints.map(({ name, source }) => [name, source]));
}
