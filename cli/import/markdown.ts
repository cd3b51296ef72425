import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { markdownTable, markdownText } from '../../render/formats/markdown.ts';
import type { Value } from '../../render/formats/table.ts';
import { isConfirmation } from '../../resolvers/changes/values.ts';
import type { VerdictChange } from '../../resolvers/changes/verdicts.ts';
import { mistakesText, type SheetError } from '../../seed/sheets/sheet-error.ts';
import { figure } from '../output.ts';
import { damageText, endInWords, type ImportReport, notesInWords, readInWords, verdictsInWords } from './report.ts';

/** A reviewer reads no further, and a comment on a pull request has a limited length. */
const LONGEST_TABLE = 100;

/** The report for a pull request. */
export function reportInMarkdown(report: ImportReport, verdicts: VerdictChange[]): string {
  const notes = notesInWords(report).map((note) =>
    note.replace(/^( *)(.*)$/s, (_, indent, text) => `${indent}- ${markdownText(text)}`),
  );
  return [
    markdownText(`${readInWords(report)} ${verdictsInWords(report)}`),
    notes.join('\n'),
    table(
      'Values',
      ['What', 'Fact', 'Before', 'After', 'Source'],
      report.changes
        .filter((change) => !isConfirmation(change))
        .map(({ subject, fact, before, after, source, replacedSource }) => [
          ...[subject, fact, before ?? 'unknown', after ?? 'unknown'],
          replacedSource === null || replacedSource === source
            ? source
            : `${source ?? 'removed'} (was ${replacedSource})`,
        ]),
    ),
    table(
      'Verdicts',
      ['Attacker', 'Move', 'Part', 'Hero', 'Answer', 'Before', 'After'],
      verdicts.map(({ attacker, move, moveName, part, defender, mechanic, before, after }) => [
        ...[attacker, `${move} ${moveName}`, part, defender, languageFor().say(message(`term.mechanic.${mechanic}`))],
        ...[before, after].map((verdict) => verdict?.toLowerCase() ?? 'none'),
      ]),
    ),
    table(
      'Damage',
      ['Attacker', 'Move', 'Part', 'Against', 'Stats', 'Before', 'After'],
      report.damage.map(({ attacker, move, moveName, part, defender, stats, before, after }) => [
        ...[attacker, `${move} ${moveName}`, part, defender, stats ?? 'usual'],
        ...[damageText(before), damageText(after)],
      ]),
    ),
    markdownText(endInWords(report)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function mistakesInMarkdown({ mistakes, count }: SheetError): string {
  const rows = mistakes.map(({ file, sheet, row, column, problem }) => [
    sheet === undefined ? file : `${file} (${sheet})`,
    row ?? '',
    column ?? '',
    problem,
  ]);
  const caption = `${count > rows.length ? `The first ${rows.length} of ` : ''}${mistakesText(count)}`;
  return table(caption, ['File', 'Row', 'Column', 'Mistake'], rows);
}

function table(caption: string, headings: string[], rows: Value[][]): string {
  if (rows.length === 0) return '';
  const more = rows.length > LONGEST_TABLE ? `\n\nAnd ${figure(rows.length - LONGEST_TABLE)} more.` : '';
  return markdownTable({ caption, headings, rows: rows.slice(0, LONGEST_TABLE) }) + more;
}
