import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../db/store-error.ts';
import { writeWholeFile } from '../db/whole-file.ts';
import { CommandError } from './output.ts';

interface OutputOptions {
  force?: boolean | undefined;
  /** False for many files that can be made again: it skips the wait for the disk after each. */
  durable?: boolean;
}

/** Refuses, before any work is done, what `writeOutputFile` would refuse after it. */
export function checkOutputFile(file: string, { force }: OutputOptions): void {
  const present = attempt(`write ${file}`, () => statSync(file, { throwIfNoEntry: false }));
  if (present?.isDirectory()) throw new CommandError(`${file} is a folder. Name a file.`);
  if (present?.isFile() && !force) throw existsAlready(file);
}

/** Makes the file's folders too. The file ends up whole or as it was, and is replaced only with `force`. */
export function writeOutputFile(file: string, content: string | Uint8Array, options: OutputOptions): void {
  checkOutputFile(file, options);
  attempt(`write ${file}`, () => {
    // A device or a pipe, such as /dev/stdout, has no content to replace.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(file, content);
    mkdirSync(dirname(file), { recursive: true });
    const { force = false, durable } = options;
    if (!writeWholeFile(file, content, { replace: force, durable })) throw existsAlready(file);
  });
}

function existsAlready(file: string): CommandError {
  return new CommandError(`${file} exists already. Add --force to replace it.`);
}
