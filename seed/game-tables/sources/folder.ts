import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { TablesError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Candidate, isTablePath, readCandidates, type TableFiles } from './layout.ts';

/** From a gamedata folder down to the deepest table: structdata/exportdata. */
const TABLE_DEPTH = 2;

export function readFolder(folder: string, label = folder): Promise<TableFiles> {
  const candidates = gamedataFolders(folder)
    .flatMap((root) => tablePaths(folder, root, TABLE_DEPTH))
    .map((path): Candidate => {
      const stats = statSync(join(folder, path));
      if (!stats.isFile()) throw new TablesError(`${path} is not an ordinary file.`);
      return { path, size: stats.size, read: async () => readFileSync(join(folder, path)) };
    });
  return readCandidates(label, candidates);
}

/** The shallowest folders that have a playerconfig. A whole dump is large, so the search goes no deeper than needed. */
function gamedataFolders(folder: string): string[] {
  let level = [''];
  for (let depth = 0; depth <= LIMITS.folderDepth; depth++) {
    level = level.flatMap((path) => subfolders(folder, path));
    const found = level.filter((path) => posix.basename(path).toLowerCase() === 'playerconfig');
    if (found.length > 0) return found.map((path) => posix.dirname(path));
  }
  return [];
}

function tablePaths(folder: string, path: string, depth: number): string[] {
  const here = readdirSync(join(folder, path)).map((name) => posix.join(path, name));
  const below = depth === 0 ? [] : subfolders(folder, path).flatMap((inner) => tablePaths(folder, inner, depth - 1));
  return [...here.filter(isTablePath), ...below];
}

function subfolders(folder: string, path: string): string[] {
  const isFolder = (name: string): boolean =>
    statSync(join(folder, path, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  return readdirSync(join(folder, path), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
    .filter((entry) => entry.isDirectory() || (entry.isSymbolicLink() && isFolder(entry.name)))
    .map(({ name }) => posix.join(path, name));
}
