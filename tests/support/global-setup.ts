import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Once for the whole run: brings the build up to date, and seeds the database that tests copy. */
export default function setup(project) {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: project.config.root });
  const folder = mkdtempSync(join(tmpdir(), 'riposte-test-'));
  // Some tests run a program as another user.
  chmodSync(folder, 0o755);
  node('scripts/ensure.js', 'build');
  node('dist/cli.js', 'ask', 'When do I counter as Terrence?', '--db', join(folder, 'seeded.db'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
