import { execFileSync, spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { SETTINGS } from '../../api/settings.ts';
import { hasGameTables, IMPORT_HINT } from '../../db/import-state.ts';
import type { Store } from '../../db/store.ts';
import { publicDumpNotice } from './public-dump.ts';

export interface Start {
  store: Store;
  /** `RIPOSTE_IMPORT`. */
  importSource: string | null;
  readOnly: boolean;
  /** Aborts when the server is told to stop. */
  stopping: AbortSignal;
}

const ON = /^(true|yes|on|1)$/i;
const OFF = /^(false|no|off|0)$/i;

/** Imports what `RIPOSTE_IMPORT` names, if the database has no game tables. A failure never stops the start. */
export async function importIfAsked(start: Start): Promise<void> {
  const { store, importSource, readOnly } = start;
  if (importSource === null || OFF.test(importSource) || hasGameTables(store.snapshot().facts)) return;
  if (readOnly) console.error('RIPOSTE_IMPORT is ignored, because the database is read-only.');
  else await runImportCommand(start, ON.test(importSource) ? [] : [importSource]);
}

/** Offers the import once at a terminal, and otherwise prints the command. The server is answering meanwhile. */
export async function offerImport(start: Start): Promise<void> {
  const { store, importSource, readOnly, stopping } = start;
  if (hasGameTables(store.snapshot().facts) || readOnly || OFF.test(importSource ?? '')) return;

  console.log(IMPORT_HINT);
  const replyFile = `${store.path}.import-offered`;
  if (importSource === null && !existsSync(replyFile) && hasSomeoneAtTerminal()) {
    console.log(publicDumpNotice());
    const reply = await ask('Download and import them now? [y/N] ', stopping);
    if (stopping.aborted) return;
    const isWanted = /^y(es)?$/i.test(reply.trim());
    remember(replyFile, isWanted);
    if ((isWanted && (await runImportCommand(start, []))) || stopping.aborted) return;
  }
  console.log(`To do so, run: ${importCommand(store.path)}\n`);
}

function importCommand(database: string): string {
  const riposte = ['start', 'riposte'].includes(process.env.npm_lifecycle_event ?? '')
    ? 'npm run riposte --'
    : 'riposte';
  return `${riposte} import${database === SETTINGS.database.fallback ? '' : ` --db "${database}"`}`;
}

function hasSomeoneAtTerminal(): boolean {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.CI) return false;
  try {
    // A shell stops a background job that reads the terminal. `ps` marks the foreground with a plus.
    return execFileSync('ps', ['-o', 'stat=', '-p', `${process.pid}`], { encoding: 'utf8', stdio: 'pipe' }).includes(
      '+',
    );
  } catch {
    // Windows has no `ps`, and no such jobs.
    return true;
  }
}

/** Gives the line typed, or an empty one when the input ends or the server stops. */
function ask(question: string, stopping: AbortSignal): Promise<string> {
  process.stdout.write(question);
  // Left to the terminal, Ctrl-C stays a signal, and stops the server as at any other time.
  const lines = createInterface({ input: process.stdin, terminal: false, signal: stopping });
  return new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''));
  }).finally(() => lines.close());
}

function remember(file: string, isWanted: boolean): void {
  try {
    writeFileSync(file, `${isWanted ? 'yes' : 'no'}\n`);
  } catch (error) {
    console.error(`The reply could not be kept, so the next start asks again: ${(error as Error).message}`);
  }
}

/** In a process of its own, so that the server keeps answering and keeps none of the import's memory. */
async function runImportCommand({ store, stopping }: Start, source: string[]): Promise<boolean> {
  const command = [...process.execArgv, process.argv[1] as string, '--db', store.path, 'import', '--', ...source];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'inherit', 'inherit'], signal: stopping });
  const isImported = await new Promise<boolean>((resolve) => {
    child.once('error', () => resolve(false)).once('exit', (code) => resolve(code === 0));
  });
  if (!isImported && !stopping.aborted) console.error('Riposte carries on with the facts that it has.');
  return isImported;
}
