import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, packagePath } from '../../db/package-root.ts';
import { attempt } from '../../db/store-error.ts';
import { SheetError } from '../sheets/sheet-error.ts';

export interface SeedFiles {
  /** By path inside the folder. */
  contents: Map<string, Buffer>;
  /** Covers the release too, since a release may read the same files differently. */
  hash: string;
}

/** Reads and hashes the built-in facts without parsing them, which is all that most starts need. */
export function readSeedFiles(folder = packagePath('seed', 'facts')): SeedFiles {
  return attempt(`read the built-in facts in ${folder}`, () => {
    const tuning = join(folder, 'tuning');
    const names = [
      ...readdirSync(folder).filter((name) => /^\w.*\.csv$/.test(name)),
      ...(existsSync(tuning) ? readdirSync(tuning) : [])
        .filter((name) => /^\w.*\.json$/.test(name))
        .map((name) => `tuning/${name}`),
    ];
    const contents = new Map(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
    const hash = createHash('sha256').update(BUILD);
    for (const [name, content] of contents) hash.update(`${name} ${content.length} `).update(content);
    return { contents, hash: hash.digest('hex') };
  });
}

export function seedPath(name: string): string {
  return `seed/facts/${name}`;
}

export function seedContent(seed: SeedFiles, name: string): Buffer {
  const content = seed.contents.get(name);
  if (!content) throw new SheetError({ file: seedPath(name) }, 'the file is missing');
  return content;
}
