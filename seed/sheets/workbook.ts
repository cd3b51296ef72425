import { decodeText } from '../text.ts';
import { SheetError } from './sheet-error.ts';
import type { Tab } from './tab.ts';
import { isZip, unpackWorkbook } from './unpack.ts';

/* The libraries are slow to load, and most sheets are CSV. */

export async function readWorkbook(file: string, content: Buffer): Promise<Tab[]> {
  const [{ readOdsTabs }, { readXlsxTabs }] = await Promise.all([import('./ods.ts'), import('./xlsx.ts')]);
  try {
    if (!isZip(content)) return readOdsTabs(file, decodeText(content));
    const parts = await unpackWorkbook(file, content);
    const ods = parts.get('content.xml');
    return ods === undefined ? await readXlsxTabs(file, content, parts) : readOdsTabs(file, ods);
  } catch (error) {
    if (error instanceof SheetError) throw error;
    throw new SheetError({ file }, "this workbook can't be read. It may be damaged, cut short or have a password");
  }
}

export async function writeWorkbook(sheets: { name: string; rows: string[][] }[]): Promise<Buffer> {
  return (await import('./xlsx.ts')).writeXlsxSheets(sheets);
}
