import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// By the package's own name, so that it holds in a checkout, in the build and when installed elsewhere.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve('riposte/package.json'));

export const RELEASE: string = (require('riposte/package.json') as { version: string }).version;

/** The path of a file that ships with Riposte, whatever the working directory. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
