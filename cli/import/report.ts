import type { Range } from '../../core/facts.ts';
import type { Loss } from '../../db/lost-facts.ts';
import type { ImportedLayer } from '../../db/store.ts';
import { differenceText, type TotalsDifference } from '../../resolvers/changes/totals.ts';
import { isConfirmation } from '../../resolvers/changes/values.ts';
import type { VerdictChange } from '../../resolvers/changes/verdicts.ts';
import type { DamageChange, ValueChange } from '../../resolvers/corrections/schema.ts';
import type { GameTables, Missing } from '../../seed/game-tables/read.ts';
import { quote } from '../../seed/sheets/sheet-error.ts';
import { counted, figure } from '../output.ts';

/** What `--json` prints. */
export interface ImportReport {
  source: string;
  layer: ImportedLayer;
  dryRun: boolean;
  read: GameTables['read'] | { rows: number; facts: number };
  missing: Missing[];
  warnings: string[];
  totalsDifferences: TotalsDifference[];
  losses: Loss[];
  conflicts: number;
  /** These two are of corrections, and empty for the game's tables. */
  changes: ValueChange[];
  damage: DamageChange[];
  verdicts: { compared: number; changed: number; transitions: Transition[] };
  /** The dataset's version. */
  version: { before: string; after: string };
  changesFile: string | null;
  /** Where `--replace` kept the database as it was. */
  backup: string | null;
}

type Transition = Pick<VerdictChange, 'before' | 'after'> & { count: number };

const LONGEST_LIST = 12;

export function countVerdicts(compared: number, changes: VerdictChange[]): ImportReport['verdicts'] {
  const transitions: Transition[] = [];
  for (const { before, after } of changes) {
    const known = transitions.find((transition) => transition.before === before && transition.after === after);
    if (known) known.count++;
    else transitions.push({ before, after, count: 1 });
  }
  return { compared, changed: changes.length, transitions: transitions.sort((a, b) => b.count - a.count) };
}

export function reportInWords(report: ImportReport): string {
  const { damage, dryRun, changesFile } = report;
  const changes = report.changes.filter((change) => !isConfirmation(change));
  const changed = (count: number, noun: string, lines: string[]): string[] =>
    count > 0 ? [`${counted(count, noun)} ${dryRun ? 'would change' : 'changed'}:`, ...indented(lines)] : [];
  // What is overwritten matters most, so a long list must not hide it.
  const overwrittenFirst = changes.toSorted((a, b) => Number(a.action === 'ADDED') - Number(b.action === 'ADDED'));
  return [
    readInWords(report),
    ...notesInWords(report),
    ...changed(changes.length, 'correction', overwrittenFirst.map(changeInWords)),
    ...changed(damage.length, 'damage figure', damage.map(damageInWords)),
    verdictsInWords(report),
    ...(changesFile === null ? [] : [`They are listed in ${changesFile}.`]),
    endInWords(report),
  ].join('\n');
}

/** Lines that start with spaces belong to the one before them. */
export function notesInWords(report: ImportReport): string[] {
  const { missing, warnings, totalsDifferences, losses, conflicts } = report;
  const confirmed = report.changes.filter(isConfirmation).length;
  return [
    ...missing.map(({ file, cost }) => `Missing: ${file}. ${cost}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...differencesInWords(totalsDifferences),
    ...(losses.length > 0 ? lossesInWords(losses) : []),
    ...(conflicts > 0 ? [`The layers disagree on ${counted(conflicts, 'fact')}: /v1/dataset lists them.`] : []),
    ...(confirmed > 0 ? [`${counted(confirmed, 'value')} only confirmed what is known, under a new source.`] : []),
  ];
}

function changeInWords({ action, subject, fact, before, after, replacedSource }: ValueChange): string {
  const ending =
    action === 'ADDED' ? '' : `, ${action === 'REMOVED' ? 'removing' : 'replacing'} ${quote(replacedSource ?? '')}`;
  const [from, to] = [before, after].map((value) =>
    value !== null && /\s/.test(value) ? quote(value) : (value ?? 'unknown'),
  );
  return `${subject}: ${fact} ${from} to ${to}${ending}`;
}

function damageInWords({ attacker, move, moveName, part, defender, stats, before, after }: DamageChange): string {
  const blow = `${attacker}, move ${move} (${moveName}), part ${part}, on ${defender}${stats === null ? '' : `, with the stats ${quote(stats)}`}`;
  return `${blow}: ${damageText(before)} to ${damageText(after)}`;
}

export function damageText(damage: Range | null): string {
  if (damage === null) return 'unknown';
  return damage.min === damage.max ? `${damage.min}` : `${damage.min}-${damage.max}`;
}

export function lossesInWords(losses: Loss[]): string[] {
  // One missing file loses many fields of the same rows, and a line for each would crowd out the others.
  const fieldsByExtent = new Map<string, string[]>();
  for (const { list, field, count, example } of losses) {
    const extent = `in ${list}: ${figure(count)}, such as ${example}`;
    fieldsByExtent.set(extent, [...(fieldsByExtent.get(extent) ?? []), field]);
  }
  const lines = [...fieldsByExtent].map(([extent, fields]) => `${fields.join(', ')} ${extent}`);
  return ['This copy lacks facts that the last import gave:', ...indented(lines)];
}

export function readInWords({ read, source }: ImportReport): string {
  if ('facts' in read) return `Read ${counted(read.facts, 'fact')} in ${counted(read.rows, 'row')} of ${source}.`;
  const rows = `${counted(read.rows, 'row')} (${figure(read.rowsWithPriority)} with a priority)`;
  const contents = [counted(read.fighters, 'fighter'), counted(read.moves, 'move'), rows];
  contents.push(counted(read.talents, 'talent'), counted(read.traps, 'trap'));
  if (read.trophies > 0) contents.push(counted(read.trophies, 'trophy', 'trophies'));
  if (read.statuses > 0) contents.push(counted(read.statuses, 'status', 'statuses'));
  if (read.languages.length > 0) contents.push(`names in ${read.languages.join(', ')}`);
  const commit = read.commit ? ` at commit ${read.commit.slice(0, 8)}` : '';
  return `Read ${counted(read.files, 'file')} of ${source}${commit}: ${contents.join(', ')}.`;
}

function differencesInWords(differences: TotalsDifference[]): string[] {
  if (differences.length === 0) return ['The rows agree with the built-in totals.'];
  const causes = 'A file may be misread, mistyped or from another version of the game';
  return [
    `Warning: the rows differ from the built-in totals. ${causes}:`,
    ...indented(differences.map(differenceText)),
  ];
}

export function verdictsInWords({ verdicts, dryRun }: ImportReport): string {
  const transitions = verdicts.transitions.map(
    ({ before, after, count }) => `${figure(count)} ${before ?? 'new'} to ${after ?? 'gone'}`,
  );
  const total = `${figure(verdicts.changed)} of ${figure(verdicts.compared)} verdicts`;
  return `${total} ${dryRun ? 'would change' : 'changed'}${transitions.length > 0 ? `: ${transitions.join(', ')}` : ''}.`;
}

export function endInWords({ dryRun, losses, read, version, backup }: ImportReport): string {
  if (dryRun) return `Dry run: nothing was imported.${losses.length > 0 ? ' The import would need --force.' : ''}`;
  const imported = `Imported. The dataset's version is now ${version.after}.`;
  if (backup !== null) return `${imported}\nThe database as it was is kept in ${backup}`;
  if ('facts' in read && read.facts === 0) return 'Nothing changed: no cell of the file states a fact.';
  if (version.before === version.after) return 'Nothing changed: the database held these facts already.';
  return imported;
}

function indented(lines: string[]): string[] {
  const more = lines.length - LONGEST_LIST;
  return [...lines.slice(0, LONGEST_LIST), ...(more > 0 ? [`and ${more} more`] : [])].map((line) => `  ${line}`);
}
