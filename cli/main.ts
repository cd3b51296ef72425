#!/usr/bin/env node
import { Command } from 'commander';
import { RELEASE } from '../db/package-root.ts';
import { addAskCommand } from './commands/ask.ts';
import { addBackupCommand } from './commands/backup.ts';
import { addDiscordCommand } from './commands/discord.ts';
import { addExportCommand } from './commands/export.ts';
import { addImportCommand } from './commands/import.ts';
import { addResetCommand } from './commands/reset.ts';
import { addServeCommand } from './commands/serve.ts';
import { describeFailure } from './output.ts';

// `npm run` starts a script in the package's folder, but the paths that its caller typed are relative to their own.
if (process.env.npm_lifecycle_event === 'riposte' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const program = new Command('riposte')
  .description("Answers combat questions about Pascal's Wager.")
  .version(RELEASE)
  .option('--db <file>', 'the database to use, in place of RIPOSTE_DB')
  .configureHelp({ showGlobalOptions: true })
  .on('option:db', (file: string) => {
    if (file.trim() === '') program.error('error: --db needs the name of a file');
    process.env.RIPOSTE_DB = file;
  });

addServeCommand(program);
addAskCommand(program);
addImportCommand(program);
addExportCommand(program);
addBackupCommand(program);
addResetCommand(program);
addDiscordCommand(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`riposte: ${describeFailure(error)}`);
  process.exitCode = 1;
}
