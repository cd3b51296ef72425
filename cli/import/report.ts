import type { Loss } from '../../db/lost-facts.ts';
import type { TotalsDifference } from '../../resolvers/changes/totals.ts';
import type { VerdictChange } from '../../resolvers/changes/verdicts.ts';
import type { GameTables, Missing } from '../../seed/game-tables/read.ts';
import type { ImportedLayer } from '../../seed/store.ts';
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
  verdicts: { compared: number; changed: number; transitions: Transition[] };
  /** The dataset's version. */
  version: { before: string; after: string };
  changesFile: string | null;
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
  const { missing, warnings, totalsDifferences, losses, conflicts, changesFile } = report;
  return [
    readInWords(report),
    ...missing.map(({ file, cost }) => `Missing: ${file}. ${cost}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...differencesInWords(totalsDifferences),
    ...(losses.length > 0 ? lossesInWords(losses) : []),
    ...(conflicts > 0 ? [`The layers disagree on ${counted(conflicts, 'fact')}: /v1/dataset lists them.`] : []),
    verdictsInWords(report),
    ...(changesFile === null ? [] : [`They are listed in ${changesFile}.`]),
    endInWords(report),
  ].join('\n');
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

function readInWords({ read, source }: ImportReport): string {
  if ('facts' in read) return `Read ${counted(read.facts, 'fact')} in ${counted(read.rows, 'row')} of ${source}.`;
  const rows = `${counted(read.rows, 'row')} (${figure(read.rowsWithPriority)} with a priority)`;
  const contents = [counted(read.fighters, 'fighter'), counted(read.moves, 'move'), rows];
  contents.push(counted(read.talents, 'talent'), counted(read.traps, 'trap'));
  if (read.languages.length > 0) contents.push(`names in ${read.languages.join(', ')}`);
  return `Read ${counted(read.files, 'file')} of ${source}: ${contents.join(', ')}.`;
}

function differencesInWords(differences: TotalsDifference[]): string[] {
  if (differences.length === 0) return ['The rows agree with the built-in totals.'];
  const lines = differences.map(({ subject, counted: what, published, atLeast, atMost }) => {
    const bound = atLeast > published ? `at least ${atLeast}` : `at most ${atMost}`;
    return `${subject}: ${atLeast === atMost ? atLeast : bound} ${what}; the totals say ${published}`;
  });
  const causes = 'A file may be misread, mistyped or from another version of the game';
  return [`Warning: the rows differ from the built-in totals. ${causes}:`, ...indented(lines)];
}

function verdictsInWords({ verdicts, dryRun }: ImportReport): string {
  const transitions = verdicts.transitions.map(
    ({ before, after, count }) => `${figure(count)} ${before ?? 'new'} to ${after ?? 'gone'}`,
  );
  const total = `${figure(verdicts.changed)} of ${figure(verdicts.compared)} verdicts`;
  return `${total} ${dryRun ? 'would change' : 'changed'}${transitions.length > 0 ? `: ${transitions.join(', ')}` : ''}.`;
}

function endInWords({ dryRun, losses, read, version }: ImportReport): string {
  if (dryRun) return `Dry run: nothing was imported.${losses.length > 0 ? ' The import would need --force.' : ''}`;
  if ('facts' in read && read.facts === 0) return 'Nothing changed: no cell of the file states a fact.';
  if (version.before === version.after) return 'Nothing changed: the database held these facts already.';
  return `Imported. The dataset's version is now ${version.after}.`;
}

function indented(lines: string[]): string[] {
  const more = lines.length - LONGEST_LIST;
  return [...lines.slice(0, LONGEST_LIST), ...(more > 0 ? [`and ${more} more`] : [])].map((line) => `  ${line}`);
}
