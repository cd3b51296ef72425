/** A few bytes of an .ods file can ask for a cell or a space a billion times. No sheet that we read needs more. */
const MOST_REPEATS = 1000;
const MOST_SPACES = 40;

const CONTENT = /(^|\/)content\.xml$/i;
const REPEAT = /(-repeated[^\s=]{0,99}\s*=\s*)("[^"]*"|'[^']*'|[^'">\s]+)/gi;

/** The parts of an .ods file as the workbook library can safely take them. Those of an .xlsx file pass as they are. */
export function plainOds(parts: Map<string, Buffer>): [name: string, bytes: Buffer][] {
  // Styles say nothing about a value, and the library prints a complaint about many of LibreOffice's.
  return [...parts]
    .filter(([name]) => name !== 'styles.xml')
    .map(([name, bytes]) => [name, CONTENT.test(name) ? Buffer.from(plainContent(bytes.toString())) : bytes]);
}

function plainContent(xml: string): string {
  const capped = (count: string, most: number): number => Math.min(Number(count.replace(/["']/g, '')) || 1, most);
  const [start, end] = [xml.indexOf('<office:automatic-styles>'), xml.indexOf('<office:body>')];
  return (
    (start >= 0 && start < end ? xml.slice(0, start) + xml.slice(end) : xml)
      .replace(REPEAT, (_, name, count) => `${name}"${capped(count, MOST_REPEATS)}"`)
      .replace(/(?<=<text:s text:c=")\d+/g, (count) => `${capped(count, MOST_SPACES)}`)
      // The library undoes Excel's escapes, such as _x0041_ for A, though this format has none.
      .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
  );
}
