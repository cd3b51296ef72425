import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packagePath } from '../../db/package-root.ts';
import { type Server, startProduct } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';

const FIRST_RELEASE = 'acab6db';

/** A shallow clone has no earlier release. */
export function hasFirstRelease(): boolean {
  return spawnSync('git', ['cat-file', '-e', FIRST_RELEASE], { cwd: packagePath() }).status === 0;
}

/** Release 0.1.0, built from git's history, on a database that it made from the same source. */
export async function startFirstRelease(setup: Setup, variables: Record<string, string>): Promise<Server> {
  const folder = mkdtempSync(join(setup.folder, 'release-'));
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), FIRST_RELEASE], { cwd: packagePath() });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  // It read large bodies with a library that is no longer installed. It is sent none.
  writeFileSync(join(folder, 'no-parser.js'), 'export class JSONParser {}');
  const [command, database] = [join(folder, 'dist/cli.js'), join(folder, 'riposte.db')];
  await build({
    absWorkingDir: folder,
    entryPoints: ['cli/main.ts'],
    outfile: command,
    alias: { '@streamparser/json': './no-parser.js' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  if (setup.source)
    execFileSync(process.execPath, [command, 'import', setup.source, '--db', database], { stdio: 'ignore' });
  return startProduct(database, variables, command);
}
