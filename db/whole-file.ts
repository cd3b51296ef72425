import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

interface WholeFileOptions {
  /** Otherwise a file that is there already stays, and the result is false. */
  replace: boolean;
  /** False skips the wait for the disk. The file is then still whole after a kill, but not after a power cut. */
  durable?: boolean;
  /** The file that this is a copy of. Nobody who can't read that can read this. */
  copyOf?: string;
}

/** Writes beside the file and then moves it into place, so that it is never seen half written. */
export function writeWholeFile(
  path: string,
  content: string | Uint8Array,
  { replace, durable = true, copyOf }: WholeFileOptions,
): boolean {
  const own = statSync(path, { throwIfNoEntry: false })?.mode ?? 0o666;
  const mode = copyOf === undefined ? own : own & (statSync(copyOf).mode | 0o600);
  const file = followLinks(path);
  const partial = join(dirname(file), `.${basename(file).slice(0, 50)}.${process.pid}.partial`);
  try {
    writeFileSync(partial, content, { flush: durable, mode });
    if (replace) renameSync(partial, file);
    else if (!moveUnlessTaken(partial, file)) return false;
    if (durable) flushFolder(dirname(file));
    return true;
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(path), readlinkSync(path))) : path;
}

function moveUnlessTaken(partial: string, file: string): boolean {
  try {
    linkSync(partial, file);
  } catch {
    // Either the name is taken, or the file system has no hard links.
    if (existsSync(file)) return false;
    renameSync(partial, file);
  }
  return true;
}

function flushFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(folder, 'r');
    fsyncSync(handle);
  } catch {
    // Windows and some network file systems can't flush a folder.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
