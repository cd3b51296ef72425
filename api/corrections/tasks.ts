import type { Facts } from '../../core/facts.ts';
import { fighterOf } from '../../core/lookup.ts';
import { changedCorrections } from '../../db/corrections.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Store } from '../../db/store.ts';
import { StoreError } from '../../db/store-error.ts';
import { changedDamage } from '../../resolvers/changes/damage.ts';
import { differencesFromTotals, differenceText } from '../../resolvers/changes/totals.ts';
import { changedValues, isConfirmation } from '../../resolvers/changes/values.ts';
import { changedVerdicts } from '../../resolvers/changes/verdicts.ts';
import { LONGEST_CHECK_LIST, type SheetCheck } from '../../resolvers/corrections/schema.ts';
import {
  mergeCorrections,
  type OpenedSheets,
  openSheets,
  readSheets,
  SheetError,
  type SheetFile,
  writeTemplate,
  writeTemplateWorkbook,
} from '../../seed/corrections/index.ts';
import type { Topic } from '../../seed/corrections/topics.ts';
import { openStore } from '../../seed/open.ts';
import { counted, located, mistakesText } from '../../seed/sheets/sheet-error.ts';
import { isEncoding } from '../../seed/text.ts';
import { warnOf } from '../../seed/warnings.ts';
import { HttpError } from '../problems.ts';
import type { TemplateFormat } from './parameters.ts';

/* These run in the worker: the workbook library is slow to load, and a check merges all the layers again. */

export async function template(
  { facts }: Snapshot,
  task: { subject: number | Topic; format: TemplateFormat },
): Promise<Uint8Array> {
  const subject = typeof task.subject === 'string' ? task.subject : fighterOf(facts, task.subject);
  return task.format === 'XLSX' ? writeTemplateWorkbook(subject, facts) : Buffer.from(writeTemplate(subject, facts));
}

/** A dry run. It needs the layers apart, which no snapshot has, so it reads the database. */
export async function checkSheet(
  { facts }: Snapshot,
  { database, ...sheet }: SheetFile & { database: string },
): Promise<SheetCheck> {
  if (sheet.encoding !== undefined && !isEncoding(sheet.encoding)) {
    const message = 'There is no such encoding. Try one like gbk, shift_jis or windows-1251.';
    throw new HttpError('BAD_REQUEST', message, { parameter: 'encoding' });
  }
  let store: Store | undefined;
  try {
    const opened = await openSheets([sheet]);
    store = openStore(database, { readonly: true });
    return dryRun(store, store.facts(facts), opened);
  } catch (error) {
    if (error instanceof StoreError) throw new HttpError('OVERLOADED', "The database can't be read just now.");
    throw error instanceof SheetError ? invalidSheet(error) : error;
  } finally {
    store?.close();
  }
}

function dryRun(store: Store, before: Facts, opened: OpenedSheets): SheetCheck {
  const { records: added, warnings, rows, facts } = readSheets(opened, before);
  const current = store.records('CORRECTIONS');
  const records = mergeCorrections(current, added);
  const changes = changedCorrections(current, records);
  const after = changes.length > 0 ? store.preview('CORRECTIONS', records).facts : before;
  const verdicts = changedVerdicts(before, after).changes;
  const damage = changedDamage(before, after, changes);
  const values = changedValues(before, after, changes).filter((change) => !isConfirmation(change));
  const effects = `${counted(verdicts.length, 'verdict')} and ${counted(damage.length, 'damage figure')}`;
  const unchanged = facts === 0 ? 'no cell states a fact' : 'its values are known already';
  return {
    summary:
      values.length + verdicts.length + damage.length > 0
        ? `No mistakes. The sheet would correct ${counted(values.length, 'fact')}, and change ${effects}.`
        : `No mistakes, but the sheet would correct nothing: ${unchanged}.`,
    rows,
    facts,
    warnings: [...warnings, ...newDifferences(before, after)].slice(0, LONGEST_CHECK_LIST),
    changeCount: values.length,
    changes: values.slice(0, LONGEST_CHECK_LIST),
    verdictCount: verdicts.length,
    verdicts: verdicts.slice(0, LONGEST_CHECK_LIST),
    damageCount: damage.length,
    damage: damage.slice(0, LONGEST_CHECK_LIST),
  };
}

function newDifferences(before: Facts, after: Facts): string[] {
  const known = new Set(differencesFromTotals(before).map(differenceText));
  const differences = differencesFromTotals(after).map(differenceText);
  return warnOf(
    'Counts that would differ from the published totals',
    differences.filter((difference) => !known.has(difference)),
  );
}

function invalidSheet({ mistakes, count }: SheetError): HttpError {
  const [first] = mistakes.map((mistake) => located(mistake, mistake.problem));
  const more = count > 1 ? ` The sheet has ${mistakesText(count)}.` : '';
  return new HttpError('INVALID_SHEET', `${first}${more}`, {
    ...(mistakes.some(({ needsEncoding }) => needsEncoding) && { parameter: 'encoding' }),
    mistakeCount: count,
    mistakes: mistakes.map(({ file, sheet = null, row = null, column = null, problem }) => ({
      file,
      sheet,
      row,
      column,
      problem,
    })),
  });
}
