import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { SHEET_LIMITS } from './limits.ts';
import { SheetError } from './sheet-error.ts';

/** Where the cells are. Pictures, macros and the like are never unpacked. */
const NEEDED = /(\.xml|\.rels|^mimetype)$/i;
const WORKBOOK_PART = /^(xl\/workbook\.xml|content\.xml)$/i;

/** Whether a zip is an .xlsx or .ods file, whatever its name. Their part names stand unpacked in its directory. */
export function isWorkbook(content: Buffer): boolean {
  if (content.toString('latin1', 0, 4) !== 'PK\x03\x04') return false;
  return (
    content.includes('xl/workbook.xml') ||
    content.includes('opendocument.spreadsheet') ||
    content.includes('META-INF/manifest.xml')
  );
}

/** The workbook's XML files by name, checked against their checksums and the limits. */
export async function unpackWorkbook(file: string, content: Buffer): Promise<Map<string, Buffer>> {
  try {
    // yauzl stops an entry that unpacks to more than its stated size, so the limit can go by that size.
    const zip = await yauzl.fromBufferPromise(content, { validateEntrySizes: true });
    const parts = new Map<string, Buffer>();
    for (const entry of await neededEntries(file, zip)) {
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw new Error('a checksum is wrong');
      parts.set(entry.fileName, bytes);
    }
    if (![...parts.keys()].some((name) => WORKBOOK_PART.test(name))) throw new Error('it has no sheets');
    return parts;
  } catch (error) {
    throw error instanceof SheetError ? error : damaged(file);
  }
}

export function damaged(file: string): SheetError {
  return new SheetError({ file }, "this workbook can't be read. It may be damaged, cut short or have a password");
}

async function neededEntries(file: string, zip: ZipFile): Promise<Entry[]> {
  const { filesInWorkbook, unpackedBytes } = SHEET_LIMITS;
  if (zip.entryCount > filesInWorkbook) {
    throw new SheetError({ file }, `the workbook holds more than the limit of ${filesInWorkbook} files`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (NEEDED.test(entry.fileName)) entries.push(entry);
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > unpackedBytes) {
    throw new SheetError({ file }, `the workbook unpacks to more than the limit of ${unpackedBytes / 1e6} MB`);
  }
  return entries;
}
