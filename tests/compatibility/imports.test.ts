import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { tempFolder } from '../support/snapshots.ts';

it('the import check names each import that points the wrong way, and fails', () => {
  const root = tempFolder();
  const files = {
    'core/rules/a.ts': "import { b } from '../b.ts';\nimport {\n  readFile,\n} from 'node:fs';\nimport 'typebox';",
    'resolvers/a.ts': "import type { S } from '../db/s.ts';\nexport * from '../api/app.ts';\nimport 'fastify';",
    'api/a.ts': "import { o } from '../resolvers/o.ts';\nconst store = await import('../cli/store.ts');",
    'web/a.tsx': "import { h } from 'preact';\nimport type { O } from '../resolvers/o.ts';",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }

  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-imports.ts', root], {
    cwd: packagePath(),
    encoding: 'utf8',
  });
  expect(stderr.split('\n').filter((line) => line.includes('may not'))).toEqual([
    'core/rules/a.ts may not import node:fs',
    'core/rules/a.ts may not import typebox',
    'resolvers/a.ts may not import ../api/app.ts',
    'resolvers/a.ts may not import fastify',
    'api/a.ts may not import ../cli/store.ts',
    'web/a.tsx may not import ../resolvers/o.ts',
  ]);
  expect(status).toBe(1);
});
