import { lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listed } from '../../core/wording.ts';
import type { SiteFile } from '../../web/site/source.ts';
import { writeOutputFile } from '../files.ts';
import { CommandError, counted } from '../output.ts';
import { hashOf, MANIFEST, type Manifest, manifestText, readManifest } from './manifest.ts';

export interface SiteChanges {
  written: string[];
  removed: string[];
}

interface WriteOptions {
  /** Replaces files of an earlier export that have been edited since. */
  force?: boolean | undefined;
  onProgress(done: number, total: number): void;
}

type Presence = { state: 'ABSENT' | 'FOREIGN' | 'EDITED' } | { state: 'OURS'; hash: string };

const NAMED_IN_ERRORS = 3;

/** Makes `folder` hold `files` in place of its last export. Nothing is written if anything else is in the way. */
export async function writeSite(folder: string, files: SiteFile[], options: WriteOptions): Promise<SiteChanges> {
  if (!isReachable(folder, MANIFEST)) throw inTheWay(folder, [MANIFEST]);
  const before = readManifest(folder);
  const paths = new Set(files.map(({ path }) => path));
  const present = new Map([...paths, ...before.keys()].map((path) => [path, presenceOf(folder, path, before)]));
  const inState = (state: Presence['state']): string[] =>
    [...paths].filter((path) => present.get(path)?.state === state);
  if (inState('FOREIGN').length > 0) throw inTheWay(folder, inState('FOREIGN'));
  if (inState('EDITED').length > 0 && !options.force) throw edited(folder, inState('EDITED'));

  const after: Manifest = new Map();
  const changed = new Map<string, Uint8Array>();
  for (const [index, { path, make }] of files.entries()) {
    const content = Buffer.from(await make());
    const hash = hashOf(content);
    const old = present.get(path);
    after.set(path, new Set([hash]));
    if (old?.state !== 'OURS' || old.hash !== hash) changed.set(path, content);
    options.onProgress(index + 1, files.length);
  }

  // Both versions are on record until the end, so that an export that is cut short can simply be run again.
  const write = (path: string, content: string | Uint8Array): void =>
    writeOutputFile(join(folder, path), content, { force: true, durable: path === MANIFEST });
  const both = [...present.keys()].map(
    (path) => [path, new Set([...(before.get(path) ?? []), ...(after.get(path) ?? [])])] as const,
  );
  write(MANIFEST, manifestText(new Map(both)));
  for (const [path, content] of changed) write(path, content);
  const removed = [...before.keys()].filter((path) => !paths.has(path) && present.get(path)?.state === 'OURS');
  for (const path of removed) remove(folder, path);
  write(MANIFEST, manifestText(after));
  return { written: [...changed.keys()], removed };
}

function presenceOf(folder: string, path: string, manifest: Manifest): Presence {
  if (!isReachable(folder, path)) return { state: 'FOREIGN' };
  const file = join(folder, path);
  if (!lstatSync(file, { throwIfNoEntry: false })) return { state: 'ABSENT' };
  const known = manifest.get(path);
  if (!known) return { state: 'FOREIGN' };
  const hash = hashOf(readFileSync(file));
  return known.has(hash) ? { state: 'OURS', hash } : { state: 'EDITED' };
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
  return listed(others > 0 ? [...paths.slice(0, NAMED_IN_ERRORS), counted(others, 'other file')] : paths);
}

function inTheWay(folder: string, paths: string[]): CommandError {
  return new CommandError(
    `Something that Riposte did not write is in the way of ${some(paths)} in ${folder}. Nothing was written. Name another folder, such as a new one inside it.`,
  );
}

function edited(folder: string, paths: string[]): CommandError {
  return new CommandError(
    `Somebody has edited ${some(paths)} in ${folder} since the last export. Nothing was written. Add --force to replace the edits.`,
  );
}
