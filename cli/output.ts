import { fstatSync, writeFileSync } from 'node:fs';

const STDOUT = 1;

/** A failure that the user can put right. Its message is printed as it is, and the exit code is 1. */
export class CommandError extends Error {
  override readonly name = 'CommandError';
}

/** Writes to standard output as it is. Use it in place of `console.log`, which takes half a write for a whole one. */
export function writeOut(content: string | Uint8Array): void {
  if (!fstatSync(STDOUT).isFile()) return void process.stdout.write(content);
  try {
    writeFileSync(STDOUT, content);
  } catch (error) {
    throw outputFailure(error as Error);
  }
}

export function outputFailure({ code, message }: NodeJS.ErrnoException): CommandError {
  const isFull = code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG';
  return new CommandError(`The output is incomplete: ${isFull ? 'there is no room for it' : message}.`);
}

/** Prints a command's result: the value itself with `--json`, and otherwise in words. */
export function printResult<Value>(value: Value, options: { json?: boolean }, inWords: (value: Value) => string): void {
  writeOut(`${options.json ? JSON.stringify(value, null, 2) : inWords(value)}\n`);
}

/** `1,832`. Not by `toLocaleString`, whose first call has to load locale data. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

// By name, so that the command line starts without loading the modules that define them.
const EXPECTED_ERRORS = new Set(['CommandError', 'InputError', 'SettingsError', 'StoreError']);

/** One line for a failure that we expect or that the system reports. Only a bug shows its stack. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return EXPECTED_ERRORS.has(error.name) || 'syscall' in error ? error.message : (error.stack ?? error.message);
}
