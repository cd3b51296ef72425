import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { SheetError } from './sheet-error.ts';

const require = createRequire(import.meta.url);

/** How a zip (.xlsx, .ods) and an old Office file (.xls) begin. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];
const DATABASE_SIGNATURE = 'SQLite format 3';
const SNIFFED_BYTES = 400;

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, with line ends as `\n` and accents composed. */
export function decodeText(file: string, content: Uint8Array): string {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4))) {
    throw new SheetError({ file }, 'this is a workbook or an archive. Save the sheet as CSV');
  }
  if (bytes.toString('latin1', 0, DATABASE_SIGNATURE.length) === DATABASE_SIGNATURE) {
    throw new SheetError({ file }, 'this is a database. To restore a backup, run "riposte restore FILE"');
  }
  const encoding = unicodeEncoding(bytes);
  const text = encoding ? decodeUnicode(file, bytes, encoding) : decodeWindows1252(bytes);
  if (text.includes('\0')) throw new SheetError({ file }, 'this is not a text file. Save the sheet as CSV');
  return text.replace(/\r{0,2}\n|\r/g, '\n').normalize('NFC');
}

function unicodeEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (start === 'efbbbf') return 'utf-8';

  // Without a byte order mark, UTF-16 shows by the zero byte of each Latin letter.
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8) return 'utf-16le';
  if (zerosAt(0) > sample.length / 8) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

function decodeUnicode(file: string, bytes: Buffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new SheetError({ file }, `this is not valid ${encoding.toUpperCase()} text. It may be damaged or cut short`);
  }
}

/** Some Node releases decode Windows-1252 as Latin-1, which loses curly quotes. Few files need this, so it loads late. */
function decodeWindows1252(bytes: Buffer): string {
  return (require('iconv-lite') as typeof import('iconv-lite')).decode(bytes, 'windows-1252');
}
