import { resolve } from 'node:path';
import { isSameFile } from '../db/connection.ts';
import {
  writeCorrections,
  writeCorrectionsWorkbook,
  writeTemplate,
  writeTemplateWorkbook,
} from '../seed/corrections/index.ts';
import { templateSubject } from '../seed/corrections/topics.ts';
import { checkOutputFile, writeOutputFile } from './files.ts';
import { CommandError, printResult, writeOut } from './output.ts';
import { withStore } from './store.ts';

export interface SheetOptions {
  /** A fighter's name, `story` or `items`. Without it, the sheet is of the corrections. */
  template?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

/** `export --template` and `export --corrections`. It is heavy: import it lazily. */
export async function exportSheet({ template, out, force, json }: SheetOptions): Promise<void> {
  const file = out === undefined ? undefined : resolve(out);
  if (file !== undefined) checkOutputFile(file, { force });
  if (/\.(ods|xls)$/i.test(file ?? '')) throw new CommandError('A sheet is written as .csv or .xlsx.');
  const isWorkbook = /\.xlsx$/i.test(file ?? '');
  const sheet = await withStore(
    (store): string | Promise<string | Buffer> => {
      if (file !== undefined && isSameFile(file, store.path)) {
        throw new CommandError(`${file} is the database itself. Name another file.`);
      }
      const { facts } = store.snapshot();
      if (template === undefined) {
        return (isWorkbook ? writeCorrectionsWorkbook : writeCorrections)(store.records('CORRECTIONS'), facts);
      }
      return (isWorkbook ? writeTemplateWorkbook : writeTemplate)(
        templateSubject(facts, template, '--template'),
        facts,
      );
    },
    { mustExist: template === undefined },
  );

  if (file === undefined) return writeOut(json ? `${JSON.stringify({ csv: sheet })}\n` : sheet);
  writeOutputFile(file, sheet, { force });
  printResult({ file, bytes: Buffer.byteLength(sheet) }, { json }, ({ bytes }) => `Wrote ${file} (${bytes} bytes).`);
}
