import type { Facts } from '../../core/facts.ts';
import { changedCorrections } from '../../db/corrections.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { lostFacts } from '../../db/lost-facts.ts';
import type { ImportedLayer, Store } from '../../db/store.ts';
import { causeOf, errorCode, StoreError } from '../../db/store-error.ts';
import { changedDamage } from '../../resolvers/changes/damage.ts';
import { differencesFromTotals } from '../../resolvers/changes/totals.ts';
import { changedValues } from '../../resolvers/changes/values.ts';
import { changedVerdicts, type VerdictChange } from '../../resolvers/changes/verdicts.ts';
import { TablesError } from '../../seed/game-tables/errors.ts';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { type ImportSource, identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import { SheetError } from '../../seed/sheets/sheet-error.ts';
import { CommandError } from '../output.ts';
import { checkChangesFile, writeChangesFile } from './changes-file.ts';
import { countVerdicts, type ImportReport, lossesInWords } from './report.ts';
import { readSheetFiles, sheetPaths } from './sheet-files.ts';

export interface ImportOptions {
  dryRun?: boolean;
  changes?: string;
  force?: boolean;
  replace?: boolean;
  encoding?: string;
  /** Is told each changed verdict. There are too many for the report. */
  onVerdicts?: (changes: VerdictChange[]) => void;
}

type Progress = (step: string) => void;

interface Proposal extends Pick<ImportReport, 'read' | 'missing' | 'warnings'> {
  records: LayerRecords;
}

interface OpenedSource {
  label: string;
  layer: ImportedLayer;
  /** The layer's new content. It is worked out under the write lock, from the facts and the layer as they then are. */
  propose(facts: Facts, current: LayerRecords): Proposal;
}

/** A mistake in the source is a `CommandError` whose cause is the `SheetError` or `TablesError`. */
export async function runImport(
  store: Store,
  location: string,
  options: ImportOptions,
  progress: Progress,
): Promise<ImportReport> {
  try {
    const source = await openSource(store, location, options, progress);
    const work = (): ImportReport => apply(store, source, options, progress);
    return options.dryRun ? work() : store.transaction(work);
  } catch (error) {
    // The list of changes may be there by now.
    if (error instanceof StoreError && options.changes !== undefined && errorCode(error) !== '') {
      throw new CommandError(`Nothing was imported into ${store.path}: ${causeOf(error)}.`);
    }
    if (!(error instanceof TablesError || error instanceof SheetError)) throw error;
    const gap = error.message.includes('\n') ? '\n' : ' ';
    throw new CommandError(`${error.message}${gap}Nothing was imported.`, { cause: error });
  }
}

async function openSource(
  store: Store,
  location: string,
  options: ImportOptions,
  progress: Progress,
): Promise<OpenedSource> {
  const found = sheetPaths(location);
  // A folder with neither sheets nor tables gets the tables' message, unless it is meant to replace the corrections.
  const source: ImportSource =
    found && (found.length > 0 || options.replace)
      ? { kind: 'SHEET', location, label: location }
      : identifySource(location);
  const { kind, label } = source;
  const sheets = found ?? [location];
  if (options.changes !== undefined)
    checkChangesFile(options.changes, [store.path, location, ...sheets], options.force);
  if (kind !== 'SHEET' && (options.replace || options.encoding !== undefined)) {
    const flag = options.replace ? '--replace' : '--encoding';
    throw new CommandError(`${flag} is for sheets of corrections, and ${label} is none. Nothing was imported.`);
  }
  progress(`${kind === 'GIT' ? 'Fetching' : 'Opening'} ${label}`);
  if (kind === 'SHEET') return openCorrections(store, label, sheets, options);
  const tables = readGameTables(await readTableFiles(source, progress), store.records('BUILT_IN'), progress);
  return { label, layer: 'GAME_TABLES', propose: () => tables };
}

async function openCorrections(
  store: Store,
  label: string,
  paths: string[],
  { replace, encoding, force, dryRun }: ImportOptions,
): Promise<OpenedSource> {
  const { mergeCorrections, openSheets, readSheets } = await import('../../seed/corrections/index.ts');
  const opened = await openSheets(readSheetFiles(paths, encoding));
  return {
    label,
    layer: 'CORRECTIONS',
    propose(facts, current) {
      // To replace, the sheets are read as if there were no corrections, so that the result depends on them alone.
      const base = replace ? store.preview('CORRECTIONS', {}).facts : facts;
      const { records, warnings, ...read } = readSheets(opened, base, facts);
      if (replace && paths.length === 0 && !force && !dryRun && base.version !== facts.version) {
        throw new CommandError(`${label} holds no sheets. Add --force to remove every correction.`);
      }
      return { records: replace ? records : mergeCorrections(current, records), read, missing: [], warnings };
    },
  };
}

/** The write comes last, so that whatever fails before it leaves the database alone. */
function apply(store: Store, source: OpenedSource, options: ImportOptions, progress: Progress): ImportReport {
  const { dryRun = false, force = false, changes: changesFile } = options;
  const { label, layer } = source;
  const before = store.snapshot();
  const current = store.records(layer);
  const { records, ...proposal } = source.propose(before.facts, current);
  const losses = layer === 'GAME_TABLES' ? lostFacts(current, records) : [];
  if (losses.length > 0 && !force && !dryRun) {
    throw new CommandError([...lossesInWords(losses), 'Nothing was imported. Add --force to go ahead.'].join('\n'));
  }

  progress('Comparing verdicts');
  const after = store.preview(layer, records);
  const verdicts = changedVerdicts(before.facts, after.facts);
  const corrections = layer === 'CORRECTIONS' ? changedCorrections(current, records) : [];
  const report: ImportReport = {
    source: label,
    layer,
    dryRun,
    ...proposal,
    totalsDifferences: differencesFromTotals(after.facts),
    losses,
    conflicts: after.conflicts.length,
    changes: changedValues(before.facts, after.facts, corrections),
    damage: changedDamage(before.facts, after.facts, corrections),
    verdicts: countVerdicts(verdicts.compared, verdicts.changes),
    version: { before: before.facts.version, after: after.facts.version },
    changesFile: changesFile ?? null,
    backup: null,
  };
  options.onVerdicts?.(verdicts.changes);
  if (changesFile !== undefined) writeChangesFile(changesFile, verdicts.changes, force);
  if (dryRun) return report;

  progress('Writing');
  const backup = options.replace && corrections.length > 0 ? store.keepBackup('replace') : null;
  store.replaceLayer(layer, records);
  return { ...report, backup };
}
