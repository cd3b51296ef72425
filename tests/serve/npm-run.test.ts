import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { tempFolder } from '../support/snapshots.ts';

test("`npm run riposte` takes paths as relative to the caller's folder, not the checkout", async () => {
  const cwd = tempFolder();
  const command = [
    'run',
    '--prefix',
    packagePath(),
    '-s',
    'riposte',
    '--',
    '--db',
    'own.db',
    'export',
    '--template',
    'dog',
    '--out',
    'dog.csv',
  ];
  await promisify(execFile)('npm', command, { cwd });
  expect(['own.db', 'dog.csv'].filter((name) => existsSync(join(cwd, name)))).toEqual(['own.db', 'dog.csv']);
});
