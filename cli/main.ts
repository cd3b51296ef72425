#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { RELEASE } from '../db/package-root.ts';
import { addAskCommand } from './commands/ask.ts';
import { addBackupCommand } from './commands/backup.ts';
import { addDiscordCommand } from './commands/discord.ts';
import { addExportCommand } from './commands/export.ts';
import { addImportCommand } from './commands/import.ts';
import { addResetCommand } from './commands/reset.ts';
import { addRestoreCommand } from './commands/restore.ts';
import { addServeCommand } from './commands/serve.ts';
import { refuseSwallowedFlags, returnToCallersFolder } from './npm.ts';
import { describeFailure, outputFailure, writeOut } from './output.ts';

returnToCallersFolder();

const program = new Command('riposte')
  .description("Answers combat questions about Pascal's Wager.")
  .version(RELEASE)
  .option('--db <file>', 'the database to use, in place of RIPOSTE_DB')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ writeOut })
  .exitOverride()
  .hook('preAction', refuseSwallowedFlags)
  .on('option:db', (file: string) => {
    if (file.trim() === '') program.error('error: --db needs the name of a file');
    process.env.RIPOSTE_DB = file;
  });

addServeCommand(program);
addAskCommand(program);
addImportCommand(program);
addExportCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addResetCommand(program);
addDiscordCommand(program);

function fail(error: unknown): void {
  console.error(`riposte: ${describeFailure(error)}`);
  process.exitCode = 1;
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(outputFailure(error));
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander has said its piece. Left to itself, it would exit before a failure to print it is reported.
  if (error instanceof CommanderError) process.exitCode ??= error.exitCode;
  else fail(error);
}
