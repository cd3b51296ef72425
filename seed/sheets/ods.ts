/** A few bytes of an .ods file can ask for a cell or a space a billion times. No sheet that we read needs more. */
const MOST_REPEATS = 1000;
const MOST_SPACES = 40;

const ODS_PART = /(^|\/)content\.xml$|^styles\.xml$/i;
const REPEAT = /(-repeated[^\s=]{0,99}\s*=\s*)("[^"]*"|'[^']*'|[^'">\s]+)/gi;

/** A part of an .ods file as the workbook library can safely take it. Any other part passes as it is. */
export function plainOdsPart(name: string, bytes: Buffer): Buffer {
  if (!ODS_PART.test(name)) return bytes;
  const capped = (count: string, most: number): number => Math.min(Number(count.replace(/["']/g, '')) || 1, most);
  // The library undoes Excel's escapes, which this format lacks, and prints a complaint about conditional formats.
  const xml = withoutEscapes(bytes.toString())
    .replace(/<style:map [^<>]*\/>/g, '')
    .replace(REPEAT, (_, attribute, count) => `${attribute}"${capped(count, MOST_REPEATS)}"`)
    .replace(/(?<=<text:s text:c=")\d+/g, (count) => `${capped(count, MOST_SPACES)}`);
  return Buffer.from(xml);
}

/** Keeps text such as `_x0041_` from being read as Excel's way of writing "A". */
export function withoutEscapes(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}
