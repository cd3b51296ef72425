import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkOutputFile } from '../files.ts';
import { printResult } from '../output.ts';

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('write a consistent copy of the database, also while it is being served')
    .argument('<file>', 'the file to write')
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print the result as JSON')
    .action(backup);
}

async function backup(name: string, options: { force?: boolean; json?: boolean }): Promise<void> {
  const file = resolve(name);
  checkOutputFile(file, options);
  const { withStore } = await import('../store.ts');
  const version = await withStore(
    (store) => {
      if (!store.snapshot().layers.some(({ layer, facts }) => layer !== 'BUILT_IN' && facts > 0)) {
        console.error(`Warning: ${store.path} holds only the built-in facts. Is it the database that you meant?`);
      }
      return store.backup(file);
    },
    { mustExist: true },
  );
  const result = { file, bytes: statSync(file).size, version };
  printResult(result, options, ({ bytes }) => `Wrote ${file} (${bytes} bytes, dataset version ${version}).`);
}
