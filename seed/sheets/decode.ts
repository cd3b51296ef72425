import { isUtf8 } from 'node:buffer';
import { iconv, isSurelyWestern, isUtf8ByChance, readingsOf } from './code-pages.ts';
import { quote, SheetError } from './sheet-error.ts';

/** How files that are not text begin. */
const SIGNATURES = {
  'PK\x03\x04': 'this is a workbook or an archive. Save the sheet as CSV',
  '\xd0\xcf\x11\xe0': 'this is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password',
  'SQLite format 3': 'this is a database. To restore a backup, run "riposte restore FILE"',
};

const SNIFFED_BYTES = 400;
const SHOWN_BYTES = 20;
const MOST_SHOWN_BYTES = 200;
const SAVE_AS_UTF8 = 'Save the sheet as "CSV UTF-8" or .xlsx';

/** A cell with a byte that is not ASCII. */
interface OddCell {
  row: number;
  bytes: Buffer;
}

/**
 * The text of a file, with line ends as `\n` and accents composed. A byte order mark wins over `encoding`. Without
 * either, the file must be UTF-8, UTF-16 or unmistakably Windows-1252.
 */
export function decodeText(file: string, content: Uint8Array, encoding?: string): string {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  for (const [signature, problem] of Object.entries(SIGNATURES)) {
    if (bytes.toString('latin1', 0, signature.length) === signature) throw new SheetError({ file }, problem);
  }
  const text = decode(file, bytes, markedEncoding(bytes) ?? encoding);
  if (text.includes('\0')) throw new SheetError({ file }, 'this is not a text file. Save the sheet as CSV');
  return text.replace(/\r{0,2}\n|\r/g, '\n').normalize('NFC');
}

export function isEncoding(name: string): boolean {
  return iconv().encodingExists(name) && !/^(hex|base64)$/i.test(name);
}

function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (start === 'efbbbf') return 'utf-8';

  // Without a byte order mark, UTF-16 shows by the zero byte of each Latin letter.
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8) return 'utf-16le';
  if (zerosAt(0) > sample.length / 8) return 'utf-16be';
  return undefined;
}

function decode(file: string, bytes: Buffer, encoding: string | undefined): string {
  if (encoding === 'utf-16le' || encoding === 'utf-16be') return decodeUtf16(file, bytes, encoding);
  const mayBeUtf8 = encoding === undefined || /^utf-?8$/i.test(encoding);
  if (mayBeUtf8 && isUtf8(bytes)) {
    const text = new TextDecoder().decode(bytes);
    if (encoding !== undefined || !isUtf8ByChance(text)) return text;
    throw cannotBeTold(file, oddCells(bytes)[0] as OddCell, 'may not be');
  }
  if (encoding === undefined && bytes.includes(0)) return '\0';
  if (mayBeUtf8) return decodeUnnamed(file, bytes, encoding !== undefined);

  const text = iconv().decode(bytes, encoding);
  const broken = text.indexOf('\ufffd');
  if (broken < 0) return text;
  throw new SheetError({ file, row: lineAt(text, broken) }, `this is not ${encoding} text. Name another encoding`);
}

function decodeUtf16(file: string, bytes: Buffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new SheetError({ file }, `this is not valid ${encoding.toUpperCase()} text. It may be damaged or cut short`);
  }
}

/** The bytes are not UTF-8, and no other encoding was named. */
function decodeUnnamed(file: string, bytes: Buffer, claimsUtf8: boolean): string {
  const cells = oddCells(bytes);
  const invalid = cells.filter((cell) => !isUtf8(cell.bytes));
  const western = (cell: OddCell): string => iconv().decode(cell.bytes, 'windows-1252');
  if (invalid[0] && (claimsUtf8 || invalid.length <= cells.length / 2)) {
    const problem = `${quote(invalid[0].bytes.toString())} is not UTF-8, as the rest of the file is. Type the cell again`;
    throw new SheetError({ file, row: invalid[0].row }, problem);
  }
  const hasAcute = cells.some((cell) => /é/i.test(western(cell)));
  const doubtful = cells.find((cell) => !isSurelyWestern(western(cell), hasAcute));
  if (doubtful) throw cannotBeTold(file, doubtful, 'is not');
  return iconv().decode(bytes, 'windows-1252');
}

function cannotBeTold(file: string, { row, bytes }: OddCell, isNot: string): SheetError {
  const readings = readingsOf(aroundFirstOddByte(bytes));
  const choices = readings.length > 0 ? `: this row has ${readings.join(', or ')}` : '';
  const problem = `the file ${isNot} UTF-8, and its encoding can't be told${choices}`;
  return new SheetError({ file, row }, `${problem}. ${SAVE_AS_UTF8}, or name its encoding (--encoding)`);
}

/** No code page uses a separator or a line end as the second byte of a character. */
function oddCells(bytes: Buffer): OddCell[] {
  return bytes
    .toString('latin1')
    .split(/\r{0,2}\n|\r/)
    .flatMap((line, index) =>
      line
        .split(/[,;\t"]/)
        .filter((cell) => /\P{ASCII}/u.test(cell))
        .map((cell) => ({ row: index + 1, bytes: Buffer.from(cell, 'latin1') })),
    );
}

/** Whole words, so that no character is cut in two. */
function aroundFirstOddByte(cell: Buffer): Buffer {
  const start =
    cell.lastIndexOf(
      ' ',
      cell.findIndex((byte) => byte > 0x7f),
    ) + 1;
  const end = cell.indexOf(' ', start + SHOWN_BYTES);
  return cell.subarray(start, end < 0 ? undefined : end).subarray(0, MOST_SHOWN_BYTES);
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r{0,2}\n|\r/).length;
}
