import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SheetFile } from '../../seed/corrections/index.ts';
import { checkSheetSize, SHEET_LIMITS } from '../../seed/sheets/limits.ts';
import { isWorkbook } from '../../seed/sheets/unpack.ts';
import { isEncoding } from '../../seed/text.ts';
import { CommandError } from '../output.ts';

/** Formats that can't be read are among them, so that they are refused and not passed over. */
const SHEET_NAME = /\.(csv|tsv|tab|xl[st][xmb]?|f?ods|ots|numbers|gsheet|gnumeric|slk|dif)$/i;
/** A spreadsheet saves "Unicode text" under this name, and people keep their notes under it too. */
const TEXT_NAME = /\.txt$/i;
const HEADER_CELL = /(^|[,;\t"])\W{0,3}fighter[^,;\t\n]{0,9}[,;\t]|[,;\t]"?fighter"?\r?$/im;
/** Hidden files, a spreadsheet's lock files, a folder's own pages, and what tools leave behind. */
const LITTER = /^(\.|~\$|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$|LICENSE$)|\.md$/;
const GAME_TABLES_FOLDER = 'playerconfig';

const FOLDER_LIMITS = { depth: 6, sheets: 1000, bytes: 50_000_000 };

/** The files that a path stands for: itself, or those of a folder with sheets, in name order. Undefined if it may be the game's tables. */
export function sheetPaths(location: string): string[] | undefined {
  const stats = statSync(location, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return sheetsIn(location);
  if (!stats?.isFile()) return undefined;
  return isSheet(location) || (stats.size <= SHEET_LIMITS.bytes && isWorkbook(readFileSync(location)))
    ? [location]
    : undefined;
}

function isSheet(path: string): boolean {
  if (!TEXT_NAME.test(path)) return SHEET_NAME.test(path);
  return (
    statSync(path).size <= SHEET_LIMITS.bytes && HEADER_CELL.test(readFileSync(path, 'latin1').replaceAll('\0', ''))
  );
}

/** Among several files, `encoding` is for those that are not UTF-8: editors' programs differ. */
export function readSheetFiles(paths: string[], encoding: string | undefined): SheetFile[] {
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new CommandError(`There is no encoding "${encoding}". Try one like gbk, shift_jis or windows-1251.`);
  }
  const sheets = paths.length > 1 ? paths.filter(isSheet) : paths;
  const sizes = new Map(sheets.map((file) => [file, statSync(file).size]));
  if (
    sheets.length > FOLDER_LIMITS.sheets ||
    (sheets.length > 1 && [...sizes.values()].reduce((a, b) => a + b) > FOLDER_LIMITS.bytes)
  ) {
    const { sheets, bytes } = FOLDER_LIMITS;
    throw new CommandError(
      `The folder is past the limit of ${sheets} sheets or ${bytes / 1e6} MB. Nothing was imported.`,
    );
  }
  return paths.map((file) => {
    if (!sizes.has(file)) return { file, content: null };
    checkSheetSize(file, sizes.get(file) ?? 0);
    const content = readFileSync(file);
    return { file, content, encoding: sheets.length > 1 && isUtf8(content) ? undefined : encoding };
  });
}

/** Level by level, so that the search of a whole dump ends as soon as it meets the tables. */
function sheetsIn(root: string): string[] | undefined {
  const files: string[] = [];
  let folders = [root];
  for (let depth = 0; depth <= FOLDER_LIMITS.depth && folders.length > 0; depth++) {
    const entries = folders.flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (LITTER.test(name) ? [] : { name, path: join(folder, name) })),
    );
    if (entries.some(({ name }) => name.toLowerCase() === GAME_TABLES_FOLDER)) return undefined;
    folders = [];
    for (const { name, path } of entries) {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(path);
      else if (stats?.isFile() || SHEET_NAME.test(name)) files.push(path);
    }
  }
  if (!files.some(isSheet)) return [];
  if (folders[0] !== undefined) {
    throw new CommandError(
      `${folders[0]} is past the limit of ${FOLDER_LIMITS.depth} folders deep. Nothing was imported.`,
    );
  }
  return files.sort();
}
