// Makes riposte-core-VERSION.tgz: the core and the client alone, with no dependencies. Its arguments go to `npm pack`.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { builtDeclarations } from './declarations.ts';
import { ENTRY_POINTS, sourcesOf } from './entry-points.ts';

const README = `# riposte-core

Riposte's combat rules for Pascal's Wager, and its typed client, without the server.

\`riposte-core\` is Riposte's \`riposte/core\`, with the same subpaths. \`riposte-core/client\` is \`riposte/client\`.
The rules take their facts from a server's \`/v1/dataset/snapshot\`, or from an exported site.
`;

const entryPoints = ENTRY_POINTS.filter(({ path }) => path !== '.');
const exports = entryPoints.map(({ path, name, declaration }) => [
  path.replace('/core', ''),
  { types: `./types/${declaration}`, default: `./${name}.js` },
]);
const coreManifest = {
  name: 'riposte-core',
  version: manifest.version,
  description: "The combat rules of Pascal's Wager, and a typed client for Riposte",
  type: 'module',
  license: manifest.license,
  sideEffects: false,
  exports: Object.fromEntries(exports),
};

const folder = mkdtempSync(join(tmpdir(), 'riposte-core-'));
try {
  await build({ entryPoints: sourcesOf(entryPoints), outdir: folder, bundle: true, splitting: true, format: 'esm' });
  for (const path of Object.keys(builtDeclarations(entryPoints))) {
    cpSync(join('dist/types', path), join(folder, 'types', path));
  }
  cpSync('LICENSE', join(folder, 'LICENSE'));
  writeFileSync(join(folder, 'README.md'), README);
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(coreManifest, null, 2)}\n`);
  const shell = process.platform === 'win32';
  process.exitCode =
    spawnSync('npm', ['pack', folder, ...process.argv.slice(2)], { stdio: 'inherit', shell }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
