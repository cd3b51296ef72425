import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TableFiles } from '../../seed/game-tables/sources/layout.ts';
import { ID_STEP } from './copied-fighters.ts';

/**
 * Writes the tables with every fighter, talent, trap and text `times` over, and gives the paths. The copies of heroes
 * are not playable, so that the verdicts to compare grow with the data and not with its square.
 */
export function writeScaledTables(files: TableFiles, times: number, folder: string): string[] {
  const scaled = new Map<string, string>();
  const copies = Array.from({ length: times - 1 }, (_, index) => index + 1);
  for (const [name, { path, bytes }] of files) {
    const text = bytes.toString();
    const isDataTable = name.startsWith('es_') || name.startsWith('gametextdata');
    scaled.set(path, isDataTable ? withCopiedEntries(text, copies) : text);
    if (!name.startsWith('hero')) continue;
    for (const copy of copies) scaled.set(renumbered(path, copy), renumbered(text, copy));
  }
  return [...scaled].map(([path, text]) => {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  });
}

function withCopiedEntries(text: string, copies: number[]): string {
  const end = text.lastIndexOf('}');
  const entries = text.slice(text.indexOf('{') + 1, end);
  const copied = copies.map((copy) =>
    renumbered(entries, copy)
      .replaceAll('EnableHost = 1', 'EnableHost = 0')
      .replace(/^\t([A-Z]\w+) = \{/gm, `\t$1${copy} = {`),
  );
  return [text.slice(0, end), ...copied].join(',') + text.slice(end);
}

function renumbered(text: string, copy: number): string {
  const ids = /\b(hero|(?:Hero|Talent|Trick)Id = |PreTalent = )(\d{5})/gi;
  return text.replace(ids, (_, before: string, id: string) => `${before}${Number(id) + copy * ID_STEP}`);
}
