import type { Say } from '../../messages/say.ts';
import type { Notes } from './layout.ts';
import { blocksOf, type ContentOf, type Markup, SMALL_PRINT, withEntities } from './markup.ts';
import type { ReadableCell, ReadableTable } from './table.ts';

/** A brace too, since a site's generator may run what it includes through its templates. */
const SPECIAL = /[&<>"{\t\r\n]/g;

const HTML: Markup = {
  ...SMALL_PRINT,
  escaped,
  strong: (content) => `<strong>${content}</strong>`,
  lineBreak: '<br>',
  paragraph: (content) => `<p>${content}</p>`,
  list(items, isNumbered) {
    const tag = isNumbered ? 'ol' : 'ul';
    return [`<${tag}>`, ...items.map((item) => `<li>${item}</li>`), `</${tag}>`].join('\n');
  },
  table,
};

/** A fragment for a page to include. It has classes for the page's style sheet, and no style of its own. */
export function toHtml(say: Say, notes: Notes, tables: ReadableTable[]): string {
  return ['<div class="riposte">', ...blocksOf(HTML, say, notes, tables), '</div>\n'].join('\n');
}

function escaped(text: string): string {
  return withEntities(text, SPECIAL);
}

/** One row on each line, for diffs. The wrapper takes focus, so that a keyboard can scroll a wide table. */
function table({ caption, headings, rows, nameColumn }: ReadableTable, contentOf: ContentOf): string {
  return [
    `<div class="scroller" role="group" aria-label="${escaped(caption)}" tabindex="0"><table>`,
    `<caption>${escaped(caption)}</caption>`,
    `<thead><tr>${headings.map((heading) => `<th scope="col">${escaped(heading)}</th>`).join('')}</tr></thead>`,
    '<tbody>',
    ...rows.map(
      (cells) =>
        `<tr>${cells.map((cell, index) => tableCell(cell, contentOf(cell), index === nameColumn)).join('')}</tr>`,
    ),
    '</tbody>',
    '</table></div>',
  ].join('\n');
}

function tableCell(cell: ReadableCell, content: string, namesRow: boolean): string {
  if (namesRow && content !== '') return `<th scope="row">${content}</th>`;
  const likelihood = typeof cell === 'object' && cell?.likelihood;
  return `<td${likelihood ? ` class="${likelihood.toLowerCase().replace('_', '-')}"` : ''}>${content}</td>`;
}
