import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SheetFile } from '../../seed/corrections/index.ts';
import { isEncoding } from '../../seed/sheets/decode.ts';
import { checkSheetSize, SHEET_LIMITS } from '../../seed/sheets/limits.ts';
import { isWorkbook } from '../../seed/sheets/unpack.ts';
import { CommandError } from '../output.ts';

/** An .xls file is taken too, so that it is refused and not passed over. */
const SHEET_NAME = /\.(csv|tsv|xls[xm]?|ods)$/i;
/** Hidden files, a spreadsheet's lock files, and what tools leave behind. */
const LITTER = /^(\.|~\$|__MACOSX$|node_modules$)/;
const GAME_TABLES_FOLDER = 'playerconfig';

const FOLDER_LIMITS = { depth: 6, sheets: 1000, bytes: 50_000_000 };

/** The sheets that a path stands for: itself, or a folder's in name order. Undefined if it may be the game's tables. */
export function sheetPaths(location: string): string[] | undefined {
  const stats = statSync(location, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return sheetsIn(location);
  if (!stats?.isFile()) return undefined;
  return SHEET_NAME.test(location) || (stats.size <= SHEET_LIMITS.bytes && isWorkbook(readFileSync(location)))
    ? [location]
    : undefined;
}

/** Among several files, `encoding` is for those that are not UTF-8: editors' programs differ. */
export function readSheetFiles(paths: string[], encoding: string | undefined): SheetFile[] {
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new CommandError(`There is no encoding "${encoding}". Try one like gbk, shift_jis or windows-1251.`);
  }
  const sizes = paths.map((file) => statSync(file).size);
  if (
    paths.length > FOLDER_LIMITS.sheets ||
    (paths.length > 1 && sizes.reduce((a, b) => a + b) > FOLDER_LIMITS.bytes)
  ) {
    const { sheets, bytes } = FOLDER_LIMITS;
    throw new CommandError(
      `The folder is past the limit of ${sheets} sheets or ${bytes / 1e6} MB. Nothing was imported.`,
    );
  }
  return paths.map((file, index) => {
    checkSheetSize(file, sizes[index] ?? 0);
    const content = readFileSync(file);
    return { file, content, encoding: paths.length > 1 && isUtf8(content) ? undefined : encoding };
  });
}

/** Level by level, so that the search of a whole dump ends as soon as it meets the tables. */
function sheetsIn(root: string): string[] | undefined {
  const sheets: string[] = [];
  let folders = [root];
  for (let depth = 0; depth <= FOLDER_LIMITS.depth && folders.length > 0; depth++) {
    const entries = folders.flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (LITTER.test(name) ? [] : { name, path: join(folder, name) })),
    );
    if (entries.some(({ name }) => name.toLowerCase() === GAME_TABLES_FOLDER)) return undefined;
    folders = [];
    for (const { name, path } of entries) {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) folders.push(path);
      else if (SHEET_NAME.test(name)) sheets.push(path);
    }
  }
  if (folders[0] !== undefined && sheets.length > 0) {
    throw new CommandError(
      `${folders[0]} is past the limit of ${FOLDER_LIMITS.depth} folders deep. Nothing was imported.`,
    );
  }
  return sheets.sort();
}
