import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { reasonOf, TablesError } from '../errors.ts';
import { readFolder } from './folder.ts';
import { isGitUrl, readRepository, withoutCredentials } from './git.ts';
import type { TableFiles } from './layout.ts';

export interface ImportSource {
  kind: 'FOLDER' | 'ZIP' | 'GIT' | 'SHEET';
  /** The path or URL. */
  location: string;
  /** The same, safe to print. */
  label: string;
}

const SOURCES =
  'Give a dump, its gamedata folder, a zip of either, a git URL, or a sheet of corrections (CSV, .xlsx or .ods).';

export function identifySource(location: string): ImportSource {
  const label = withoutCredentials(location);
  // npm writes a git URL as git+https://...
  const url = location.replace(/^git\+/, '');
  if (isGitUrl(url)) return { kind: 'GIT', location: url, label };
  try {
    return { kind: kindOfPath(location, label), location, label };
  } catch (error) {
    throw asTablesError(error, label);
  }
}

export async function readTableFiles(
  { kind, location, label }: ImportSource,
  progress: (step: string) => void = () => {},
): Promise<TableFiles> {
  try {
    if (kind === 'GIT') return await readRepository(location, progress);
    if (kind === 'ZIP') return await (await import('./zip.ts')).readZip(location);
    return await readFolder(location);
  } catch (error) {
    throw asTablesError(error, label);
  }
}

function kindOfPath(path: string, label: string): ImportSource['kind'] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    const hint = /^[\w-]+(\.[\w-]+)+\/./.test(path) ? `For a git repository, write https://${label} instead.` : SOURCES;
    throw new TablesError(`There is no file or folder ${label}. ${hint}`);
  }
  if (stats.isDirectory()) return 'FOLDER';
  if (!stats.isFile()) throw new TablesError(`${label} is not an ordinary file. ${SOURCES}`);
  if (/\.(xlsb|numbers)$/i.test(path))
    throw new TablesError(`${label} is a kind of workbook that Riposte does not read. Save it as .xlsx or CSV.`);
  if (/\.(7z|rar|tar|t?gz|xz|bz2)$/i.test(path)) throw new TablesError(`${label} is not a zip. Unpack it first.`);
  if (/\.lua$/i.test(path)) throw new TablesError(`${label} is a single table. Import the whole gamedata folder.`);
  return /\.zip$/i.test(path) || startsLikeZip(path) ? 'ZIP' : 'SHEET';
}

function startsLikeZip(path: string): boolean {
  const start = Buffer.alloc(4);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  return start.toString('latin1') === 'PK\x03\x04';
}

/** A failed system call is the user's to mend; anything else is passed on as it is. */
function asTablesError(error: unknown, label: string): unknown {
  const failedCall = error instanceof Error && 'syscall' in error;
  return failedCall ? new TablesError(`${label} cannot be read (${reasonOf(error)}).`) : error;
}
