import type { Answer } from '../../core/checks.ts';
import { caveatNumbers, creditText } from './claims.ts';
import type { Layout, Line, ReadableCell, ReadableTable } from './layout.ts';

/** See-through, so that the text stays legible on a light or a dark skin. */
const TINTS: Partial<Record<Answer, string>> = { YES: '#2da44e33', UNCERTAIN: '#d4a72c33' };

/** What `mw.text.nowiki` escapes, and a colon that would end a link's protocol. */
const MARKUP = /["&'<=>[\]{|};\t\r\n]|^[!#*: +-]|(?<=!)!|(?<=_)_|(?<=~)~|:(?=\S)|(?<=ISBN|RFC|PMID)\s/g;

/** It needs no template and no extension. */
export function toWikitext(layout: Layout, datasetVersion: string): string {
  const { summary, caveats, assumptions, rules } = layout;
  const tables = layout.tables();
  const blocks = [
    summary && escaped(summary),
    ...tables.map(table),
    list('Caveats', '#', caveats),
    list('Assumptions', '*', assumptions),
    `<small>${escaped(creditText(datasetVersion, rules))}</small>`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function escaped(text: string): string {
  // MediaWiki has no entity for the other control characters, and uses one of them for its own markers.
  return text.replace(MARKUP, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, '\uFFFD');
}

function list(heading: string, bullet: string, items: readonly string[]): string | null {
  if (items.length === 0) return null;
  return [`'''${heading}'''`, ...items.map((item) => `${bullet} ${escaped(item)}`)].join('\n');
}

function table({ caption, headings, rows }: ReadableTable): string {
  if (rows.length === 0) return `${escaped(caption)}: none.`;
  return [
    `{| class="wikitable${rows.length > 1 ? ' sortable' : ''}"`,
    `|+ ${escaped(caption)}`,
    `! ${headings.map((heading) => `scope="col" | ${escaped(heading)}`).join(' !! ')}`,
    ...rows.map(tableRow),
    '|}',
  ].join('\n');
}

/** A row of plain values fits on one line. Longer cells get a line each, where an editor can find them. */
function tableRow(cells: ReadableCell[]): string {
  const isPlain = cells.every((cell) => cell === null || typeof cell !== 'object');
  return `|-\n|${cells.map(tableCell).join(isPlain ? ' ||' : '\n|')}`;
}

function tableCell(cell: ReadableCell): string {
  if (cell === null) return '';
  if (typeof cell === 'boolean') return cell ? ' Yes' : ' No';
  if (typeof cell === 'number') return ` ${cell}`;
  if (typeof cell === 'string') return ` ${escaped(cell)}`;
  const tint = cell.verdict && TINTS[cell.verdict];
  return `${tint ? ` style="background:${tint}" |` : ''} ${cell.lines.map(line).join('<br />')}`;
}

function line({ strong, text, small, caveats = [] }: Line): string {
  return [
    strong && `'''${escaped(strong)}'''`,
    text && escaped(text),
    small && `<small>${escaped(small)}</small>`,
    caveats.length > 0 && `<sup>[${caveatNumbers(caveats)}]</sup>`,
  ]
    .filter(Boolean)
    .join(' ');
}
