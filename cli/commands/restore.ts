import type { Command } from 'commander';
import type { Restored } from '../../seed/restore.ts';
import { CommandError, counted, printResult } from '../output.ts';

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('bring back a backup, also while the database is being served, and keep what it replaces')
    .argument('<file>', 'the backup')
    .option('--json', 'print the result as JSON')
    .action(restore);
}

async function restore(file: string, options: { json?: boolean }): Promise<void> {
  const [{ databaseSettings }, { restoreBackup }] = await Promise.all([
    import('../store.ts'),
    import('../../seed/restore.ts'),
  ]);
  const { database, readOnly } = databaseSettings();
  if (readOnly) throw new CommandError('RIPOSTE_READ_ONLY forbids writing. Set it to false for this one command.');
  printResult(restoreBackup(database, file), options, inWords);
}

function inWords({ database, backup, kept, version, layers }: Restored): string {
  const [, tables = 0, corrections = 0] = layers.map(({ facts }) => facts);
  return [
    `Restored ${database} from ${backup} (dataset version ${version}).`,
    `It holds ${counted(tables, 'fact')} from the game's tables and ${counted(corrections, 'correction')}.`,
    ...(kept === null ? [] : [`The database as it was is kept in ${kept}`]),
  ].join('\n');
}
