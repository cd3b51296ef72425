import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { packagePath } from '../db/package-root.ts';
import { ENTRY_POINTS, type EntryPoint } from './entry-points.ts';

/** The built declaration files that the entry points reach, by path. It throws if one is missing. */
export function builtDeclarations(entryPoints: EntryPoint[] = ENTRY_POINTS): Record<string, string> {
  const files: Record<string, string> = {};
  const paths = new Set(entryPoints.map(({ declaration }) => declaration));
  for (const path of paths) {
    files[path] = readFileSync(packagePath('dist/types', path), 'utf8');
    for (const [, specifier = ''] of files[path].matchAll(/["'](\.[^"']+\.[jt]s)["']/g)) {
      paths.add(posix.join(posix.dirname(path), specifier).replace(/\.[jt]s$/, '.d.ts'));
    }
  }
  return files;
}
