import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { builtInSnapshot, tempFolder } from '../support/snapshots.ts';

const PROGRAM = `
import type { Facts } from 'riposte-core';
import { createClient } from 'riposte-core/client';
import { verdict } from 'riposte-core/names';
import facts from './facts.json' with { type: 'json' };

const known = facts as unknown as Facts;
const client = createClient({ baseUrl: 'http://localhost:4000' });
console.log(verdict(known, { mechanic: 'COUNTER', defender: 'Terrence', attacker: 'the holy father', move: 31 }).reason, typeof client.ask);
`;

test('the package of the core and the client installs alone, compiles and answers', () => {
  const project = tempFolder();
  const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
  const tarball = run('npm', ['run', '-s', 'pack:core', '--', '--pack-destination', project], packagePath());
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`]);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['riposte-core']);

  writeFileSync(join(project, 'facts.json'), JSON.stringify(builtInSnapshot().facts));
  writeFileSync(join(project, 'main.ts'), PROGRAM);
  run(process.execPath, [
    packagePath('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--outDir',
    'out',
    'main.ts',
  ]);
  expect(run(process.execPath, ['--no-warnings', 'out/main.js'])).toBe('NO_SUCH_MOVE function');
});
