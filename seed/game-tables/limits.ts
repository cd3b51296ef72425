import { TablesError } from './errors.ts';

const MIB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 128 * MIB,
  /** All the files that are read, unpacked. */
  totalBytes: 512 * MIB,
  files: 5000,
  zipEntries: 200_000,
  /** How far below the source the gamedata folder is looked for. */
  folderDepth: 4,
  nesting: 100,
  /** Bounds a file's memory, which its size alone does not: `{1,1,1}` takes dozens of times its bytes. */
  syntaxNodes: 20_000_000,
  partsPerMove: 100,
  nameLength: 200,
  gitSeconds: 600,
  /** For the first reply of a repository on the web. */
  reachSeconds: 20,
} as const;

/** Refuses by the stated sizes, before anything is read or unpacked. */
export function checkSizes(files: readonly { path: string; size: number }[]): void {
  if (files.length > LIMITS.files) {
    throw new TablesError(`The source has ${files.length} table files; the limit is ${LIMITS.files}.`);
  }
  const large = files.find((file) => file.size > LIMITS.fileBytes);
  if (large) {
    throw new TablesError(`${large.path} is ${mib(large.size)}; the limit for a file is ${mib(LIMITS.fileBytes)}.`);
  }
  const total = files.reduce((sum, file) => sum + file.size, 0);
  if (total > LIMITS.totalBytes) {
    throw new TablesError(`The tables unpack to ${mib(total)}; the limit is ${mib(LIMITS.totalBytes)}.`);
  }
}

function mib(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}
