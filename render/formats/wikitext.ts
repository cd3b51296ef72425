import type { Likelihood } from '../../core/likelihood.ts';
import type { Say } from '../../messages/say.ts';
import type { Notes } from './layout.ts';
import { blocksOf, type ContentOf, type Markup, SMALL_PRINT, withEntities } from './markup.ts';
import type { ReadableCell, ReadableTable } from './table.ts';

/** See-through, so that the text stays legible on a light or a dark skin. */
const TINTS: Partial<Record<Likelihood, string>> = { YES: '#2da44e33', PROBABLY: '#2da44e1a', EITHER_WAY: '#d4a72c33' };

/** What `mw.text.nowiki` escapes, and a colon that would end a link's protocol. */
const SPECIAL = /["&'<=>[\]{|};\t\r\n]|^[!#*: +-]|(?<=!)!|(?<=_)_|(?<=~)~|:(?=\S)|(?<=ISBN|RFC|PMID)\s/g;

const WIKITEXT: Markup = {
  ...SMALL_PRINT,
  escaped,
  strong: (content) => `'''${content}'''`,
  lineBreak: '<br />',
  paragraph: (content) => content,
  list: (items, isNumbered) => items.map((item) => `${isNumbered ? '#' : '*'} ${item}`).join('\n'),
  table,
};

/** It needs no template and no extension. */
export function toWikitext(say: Say, notes: Notes, tables: ReadableTable[]): string {
  return `${blocksOf(WIKITEXT, say, notes, tables).join('\n\n')}\n`;
}

function escaped(text: string): string {
  return withEntities(text, SPECIAL);
}

function table({ caption, headings, rows }: ReadableTable, contentOf: ContentOf): string {
  return [
    `{| class="wikitable${rows.length > 1 ? ' sortable' : ''}"`,
    `|+ ${escaped(caption)}`,
    `! ${headings.map((heading) => `scope="col" | ${escaped(heading)}`).join(' !! ')}`,
    ...rows.map((cells) => tableRow(cells, contentOf)),
    '|}',
  ].join('\n');
}

/** A row of plain values fits on one line. Longer cells get a line each, where an editor can find them. */
function tableRow(cells: ReadableCell[], contentOf: ContentOf): string {
  const isPlain = cells.every((cell) => cell === null || typeof cell !== 'object');
  return `|-\n|${cells.map((cell) => tableCell(cell, contentOf(cell))).join(isPlain ? ' ||' : '\n|')}`;
}

function tableCell(cell: ReadableCell, content: string): string {
  if (cell === null) return '';
  const tint = typeof cell === 'object' && cell.likelihood && TINTS[cell.likelihood];
  return `${tint ? ` style="background:${tint}" |` : ''} ${content}`;
}
