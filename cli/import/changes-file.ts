import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isSameFile } from '../../db/connection.ts';
import { toCsv } from '../../render/formats/csv.ts';
import type { VerdictChange } from '../../resolvers/changes/verdicts.ts';
import { checkOutputFile, writeOutputFile } from '../files.ts';
import { CommandError } from '../output.ts';

const COLUMNS = ['attacker', 'move', 'moveName', 'part', 'defender', 'mechanic', 'before', 'after'] as const;

/** Refuses a `--changes` that names one of the files which the import works on. */
export function checkChangesFile(file: string, inUse: string[], force?: boolean): void {
  if (!existsSync(`${dirname(file)}/`)) throw new CommandError(`${file} cannot be written: its folder does not exist.`);
  const path = inUse.find((other) => isSameFile(file, other));
  if (path !== undefined) throw new CommandError(`--changes would overwrite ${path}. Name another file.`);
  checkOutputFile(file, { force });
}

export function writeChangesFile(file: string, changes: VerdictChange[], force: boolean): void {
  const text = toCsv(
    { columns: COLUMNS, rows: changes.map((change) => COLUMNS.map((column) => change[column])) },
    true,
  );
  try {
    writeOutputFile(file, text, { force });
  } catch (error) {
    throw new CommandError(`Nothing was imported. ${(error as Error).message}`);
  }
}
