import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { causeOf } from '../../db/store-error.ts';
import { writeOutputFile } from '../files.ts';
import { CommandError, counted } from '../output.ts';
import { type ExportKind, hashOf, type Manifest, manifestName, manifestText, readManifest } from './manifest.ts';

export interface ExportedFile {
  /** Relative, with `/` between its parts. */
  path: string;
  make(): string | Uint8Array | Promise<string | Uint8Array>;
}

export interface FolderChanges {
  written: string[];
  removed: string[];
}

interface WriteOptions {
  kind: ExportKind;
  /** Replaces edited files of an earlier export. Tables also replace others of their names, while a site never does. */
  force?: boolean | undefined;
  onProgress?(done: number, total: number): void;
}

const NAMED_IN_ERRORS = 3;

/** Makes `folder` hold `files` in place of its last export. Nothing is written if anything else is in the way. */
export async function writeExport(
  folder: string,
  files: ExportedFile[],
  options: WriteOptions,
): Promise<FolderChanges> {
  const { kind, force } = options;
  const record = manifestName(kind);
  const paths = files.map(({ path }) => path);
  const unreachable = [record, ...paths].filter((path) => !isReachable(folder, path));
  if (unreachable.length > 0) throw inTheWay(folder, unreachable, false);
  const before = readManifest(folder, kind);
  const isUntouched = (path: string): boolean => before.get(path)?.has(hashAt(folder, path) ?? '') ?? false;
  const refuseOthersWork = (toReplace: string[]): void => {
    const others = toReplace.filter((path) => existsSync(join(folder, path)) && !isUntouched(path));
    const foreign = others.filter((path) => !before.has(path));
    if (foreign.length > 0 && (kind === 'site' || !force)) throw inTheWay(folder, foreign, kind !== 'site');
    if (others.length > 0 && !force) throw edited(folder, others);
  };
  refuseOthersWork(paths);

  const after: Manifest = new Map();
  const changed = new Map<string, Uint8Array>();
  for (const [index, { path, make }] of files.entries()) {
    const content = Buffer.from(await make());
    const hash = hashOf(content);
    after.set(path, new Set([hash]));
    if (hashAt(folder, path) !== hash) changed.set(path, content);
    options.onProgress?.(index + 1, files.length);
  }
  // Making the files takes a while, in which somebody may have saved one.
  refuseOthersWork([...changed.keys()]);
  const removed = [...before.keys()].filter(
    (path) => !after.has(path) && isReachable(folder, path) && isUntouched(path),
  );

  // Both versions are on record until the end, so that an export that is cut short can simply be run again.
  const write = (path: string, content: string | Uint8Array): void =>
    writeOutputFile(join(folder, path), content, { force: true, durable: path === record });
  const both = [...before.keys(), ...paths].map(
    (path) => [path, new Set([...(before.get(path) ?? []), ...(after.get(path) ?? [])])] as const,
  );
  write(record, manifestText(kind, new Map(both)));
  try {
    for (const [path, content] of changed) write(path, content);
    for (const path of removed) remove(folder, path);
    write(record, manifestText(kind, after));
  } catch (error) {
    throw new CommandError(`The export in ${folder} is incomplete: ${causeOf(error)}. Run it again to finish it.`);
  }
  return { written: [...changed.keys()], removed };
}

function hashAt(folder: string, path: string): string | undefined {
  const file = join(folder, path);
  return existsSync(file) ? hashOf(readFileSync(file)) : undefined;
}

/** Whether all that exists on the way is plain folders, and then a plain file. A link could lead anywhere. */
function isReachable(folder: string, path: string): boolean {
  const names = path.split('/');
  return names.every((_, index) => {
    const found = lstatSync(join(folder, ...names.slice(0, index + 1)), { throwIfNoEntry: false });
    return !found || (index === names.length - 1 ? found.isFile() : found.isDirectory());
  });
}

/** Takes the folders that this leaves empty with it. */
function remove(folder: string, path: string): void {
  rmSync(join(folder, path));
  for (let parent = posix.dirname(path); parent !== '.'; parent = posix.dirname(parent)) {
    if (readdirSync(join(folder, parent)).length > 0) return;
    rmdirSync(join(folder, parent));
  }
}

function some(paths: string[]): string {
  const others = paths.length - NAMED_IN_ERRORS;
  const named = others > 0 ? [...paths.slice(0, NAMED_IN_ERRORS), counted(others, 'other file')] : paths;
  return new Intl.ListFormat('en-GB').format(named);
}

function inTheWay(folder: string, paths: string[], canForce: boolean): CommandError {
  return new CommandError(
    `Something that Riposte has no record of writing is in the way of ${some(paths)} in ${folder}. Nothing was written. Name another folder, such as a new one inside it${canForce ? ', or add --force to replace what is there' : ''}.`,
  );
}

function edited(folder: string, paths: string[]): CommandError {
  return new CommandError(
    `Somebody has edited ${some(paths)} in ${folder} since the last export. Nothing was written. Add --force to replace the edits.`,
  );
}
