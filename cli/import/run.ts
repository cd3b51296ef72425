import { readFileSync, statSync } from 'node:fs';
import type { Facts } from '../../core/facts.ts';
import type { LayerRecords } from '../../db/layer.ts';
import { lostFacts } from '../../db/lost-facts.ts';
import { differencesFromTotals } from '../../resolvers/changes/totals.ts';
import { changedVerdicts } from '../../resolvers/changes/verdicts.ts';
import { TablesError } from '../../seed/game-tables/errors.ts';
import { readGameTables } from '../../seed/game-tables/read.ts';
import { type ImportSource, identifySource, readTableFiles } from '../../seed/game-tables/sources/index.ts';
import { checkSheetSize } from '../../seed/sheets/sheet.ts';
import { SheetError } from '../../seed/sheets/sheet-error.ts';
import type { ImportedLayer, Store } from '../../seed/store.ts';
import { CommandError } from '../output.ts';
import { checkChangesFile, writeChangesFile } from './changes-file.ts';
import { countVerdicts, type ImportReport, lossesInWords } from './report.ts';

export interface ImportOptions {
  dryRun?: boolean;
  changes?: string;
  force?: boolean;
}

type Progress = (step: string) => void;

interface Proposal extends Pick<ImportReport, 'read' | 'missing' | 'warnings'> {
  records: LayerRecords;
}

/** The layer's new content. It is worked out under the write lock, from the facts and the layer as they then are. */
type Propose = (facts: Facts, current: LayerRecords) => Proposal;

export async function runImport(
  store: Store,
  location: string,
  options: ImportOptions,
  progress: Progress,
): Promise<ImportReport> {
  try {
    const source = identifySource(location);
    if (options.changes !== undefined) checkChangesFile(options.changes, [store.path, location], options.force);
    progress(`${source.kind === 'GIT' ? 'Fetching' : 'Opening'} ${source.label}`);
    const layer = source.kind === 'SHEET' ? 'CORRECTIONS' : 'GAME_TABLES';
    const propose = layer === 'CORRECTIONS' ? await openSheet(location) : await openTables(store, source, progress);
    const work = (): ImportReport => ({ source: source.label, ...apply(store, layer, propose, options, progress) });
    return options.dryRun ? work() : store.transaction(work);
  } catch (error) {
    const badInput = error instanceof TablesError || error instanceof SheetError;
    throw badInput ? new CommandError(`${error.message} Nothing was imported.`) : error;
  }
}

async function openTables(store: Store, source: ImportSource, progress: Progress): Promise<Propose> {
  const tables = readGameTables(await readTableFiles(source), store.records('BUILT_IN'), progress);
  return () => tables;
}

async function openSheet(file: string): Promise<Propose> {
  const { mergeCorrections, readCorrections } = await import('../../seed/corrections/index.ts');
  checkSheetSize(file, statSync(file).size);
  const content = readFileSync(file);
  return (facts, current) => {
    const { records, warnings, ...read } = readCorrections(file, content, facts);
    return { records: mergeCorrections(current, records), read, missing: [], warnings };
  };
}

/** The write comes last, so that whatever fails before it leaves the database alone. */
function apply(
  store: Store,
  layer: ImportedLayer,
  propose: Propose,
  { dryRun = false, force = false, changes: changesFile }: ImportOptions,
  progress: Progress,
): Omit<ImportReport, 'source'> {
  const before = store.snapshot();
  const current = store.records(layer);
  const { records, ...proposal } = propose(before.facts, current);
  const losses = layer === 'GAME_TABLES' ? lostFacts(current, records) : [];
  if (losses.length > 0 && !force && !dryRun) {
    throw new CommandError([...lossesInWords(losses), 'Nothing was imported. Add --force to go ahead.'].join('\n'));
  }

  progress('Comparing verdicts');
  const after = store.preview(layer, records);
  const { compared, changes } = changedVerdicts(before.facts, after.facts);
  const report = {
    layer,
    dryRun,
    ...proposal,
    totalsDifferences: differencesFromTotals(after.facts),
    losses,
    conflicts: after.conflicts.length,
    verdicts: countVerdicts(compared, changes),
    version: { before: before.facts.version, after: after.facts.version },
    changesFile: changesFile ?? null,
  };
  if (changesFile !== undefined) writeChangesFile(changesFile, changes, force);
  if (!dryRun) {
    progress('Writing');
    store.replaceLayer(layer, records);
  }
  return report;
}
