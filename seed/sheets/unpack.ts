import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { decodeText } from '../text.ts';
import { SHEET_LIMITS } from './limits.ts';
import { SheetError } from './sheet-error.ts';

/** Whether this is an .xlsx, .ods or .fods file, whatever its name. A zip's part names stand unpacked in its directory. */
export function isWorkbook(content: Buffer): boolean {
  const isOds = content.includes('opendocument.spreadsheet');
  if (!isZip(content)) return isOds && content.subarray(0, 10).includes('<?xml');
  return isOds || content.includes('xl/workbook.xml') || content.includes('META-INF/manifest.xml');
}

export function isZip(content: Buffer): boolean {
  return content.toString('latin1', 0, 4) === 'PK\x03\x04';
}

/** The workbook's XML files by name. Every file in it is checked against its checksum and the limits. */
export async function unpackWorkbook(file: string, content: Buffer): Promise<Map<string, string>> {
  // yauzl stops an entry that unpacks to more than its stated size, so the limit can go by that size.
  const zip = await yauzl.fromBufferPromise(content, { validateEntrySizes: true });
  const parts = new Map<string, string>();
  for (const entry of await entriesOf(file, zip)) {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error('A checksum is wrong.');
    if (entry.fileName.endsWith('.xml')) parts.set(entry.fileName, decodeText(bytes));
  }
  return parts;
}

async function entriesOf(file: string, zip: ZipFile): Promise<Entry[]> {
  const { filesInWorkbook, unpackedBytes } = SHEET_LIMITS;
  if (zip.entryCount > filesInWorkbook) {
    throw new SheetError({ file }, `the workbook holds more than the limit of ${filesInWorkbook} files`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > unpackedBytes) {
    throw new SheetError({ file }, `the workbook unpacks to more than the limit of ${unpackedBytes / 1e6} MB`);
  }
  return entries;
}
