import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packagePath } from '../../db/package-root.ts';

/** Brings dist/ up to date. `npm test` has done so already; this is for a test file run by itself. */
export async function ensureBuilt() {
  await promisify(execFile)(process.execPath, [packagePath('scripts/ensure.js'), 'build']);
}
