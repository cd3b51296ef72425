import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// By the package's own name, so that it holds in a checkout, in the build and when installed elsewhere.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve('riposte/package.json'));

export const RELEASE: string = (require('riposte/package.json') as { version: string }).version;

const buildFile = join(root, 'dist/build-id');

/** A hash of the built code. What is derived and kept is tied to it, so that a pulled fix leaves nothing stale. */
export const BUILD: string = existsSync(buildFile) ? readFileSync(buildFile, 'utf8') : RELEASE;

/** The path of a file that ships with Riposte, whatever the working directory. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
