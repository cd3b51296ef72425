import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { tempFolder } from '../support/snapshots.ts';

it('the linter names each import that points the wrong way or closes a circle', () => {
  const { linter, overrides } = JSON.parse(readFileSync(packagePath('biome.json'), 'utf8'));
  const cwd = tempFolder();
  const files = {
    'biome.json': JSON.stringify({ linter, overrides }),
    'core/rules/a.ts': "import '../b.ts';\nimport 'node:fs';\nimport 'typebox';\nimport '../../db/a.ts';",
    'resolvers/a.ts': "import '../db/s.ts';\nexport * from '../api/app.ts';\nimport 'fastify';\nimport '../ask/a.ts';",
    'api/a.ts': "import '../resolvers/o.ts';\nawait import('../cli/store.ts');",
    'web/a.tsx': "import 'preact';\nexport type { O } from '../resolvers/o.ts';",
    'db/egg.ts': "export type { Hen } from './hen.ts';",
    'db/hen.ts': "export type { Egg } from './egg.ts';",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }

  const biome = [packagePath('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github'];
  const { status, stdout } = spawnSync(process.execPath, biome, { cwd, encoding: 'utf8' });
  const faults = [...stdout.matchAll(/Import\w*,file=(.+?),line=(\d+)/g)];
  expect(faults.map(([, file, line]) => `${file.replace(`${cwd}/`, '')}:${line}`).sort()).toEqual([
    'api/a.ts:2',
    ...[2, 3, 4].map((line) => `core/rules/a.ts:${line}`),
    'db/egg.ts:1',
    'db/hen.ts:1',
    ...[2, 3, 4].map((line) => `resolvers/a.ts:${line}`),
    'web/a.tsx:2',
  ]);
  expect(status).toBe(1);
});
