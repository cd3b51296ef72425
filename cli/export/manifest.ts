import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../output.ts';

// The record by which a later export knows its own files: a line for each, with a hash of what was written.

/** `site`, or the format of the tables. Each has its own record, so that they can share a folder. */
export type ExportKind = string;

export function manifestName(kind: ExportKind): string {
  return `riposte-${kind}.txt`;
}

function headerOf(kind: ExportKind): string {
  const option = kind === 'site' ? '--site' : `--format ${kind}`;
  return `# The files that \`riposte export ${option}\` wrote here. It replaces or removes no others.`;
}

/** A path has two hashes while it is being replaced. */
export type Manifest = Map<string, Set<string>>;

/** Blind to the line endings that git may change on checkout. */
export function hashOf(content: Uint8Array): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}

export function readManifest(folder: string, kind: ExportKind): Manifest {
  const file = join(folder, manifestName(kind));
  const manifest: Manifest = new Map();
  if (!existsSync(file)) return manifest;
  const [header, ...lines] = readFileSync(file, 'utf8').trim().split(/\s*\n/);
  if (header !== headerOf(kind))
    throw new CommandError(`${file} was not written by Riposte. Move it, or name another folder.`);
  for (const line of lines.filter(Boolean)) {
    const [path = '', ...hashes] = line.split(/\s+/);
    // The file may come from anybody's pull request.
    if (!isInside(path) || hashes.length === 0 || !hashes.every((hash) => /^[\da-f]{16}$/.test(hash))) {
      throw new CommandError(`${file} is damaged at ${JSON.stringify(line.slice(0, 80))}. Nothing was written.`);
    }
    manifest.set(path, new Set([...(manifest.get(path) ?? []), ...hashes]));
  }
  return manifest;
}

export function manifestText(kind: ExportKind, manifest: Manifest): string {
  const lines = [...manifest].map(([path, hashes]) => [path, ...hashes].join(' ')).sort();
  return `${[headerOf(kind), ...lines].join('\n')}\n`;
}

function isInside(path: string): boolean {
  return path.split('/').every((name) => /^[^.\\:][^\\:]*$/.test(name));
}
