import type { Say } from '../../messages/say.ts';
import type { Notes } from './layout.ts';
import { blocksOf, contentWriter, type Markup, withEntities } from './markup.ts';
import type { ReadableTable } from './table.ts';

/** What every dialect lets a backslash escape. One underscore inside a word is no markup. */
const TAKES_BACKSLASH = /[\\`*[\]#|]|(?<![a-z\d])_|_(?![a-z\d])|^[+-]|(?<=^\d+)[.)](?= |$)/gi;
/** Tags, entities, templates, maths, mentions, emoji and bare links. */
const TAKES_ENTITY = /[&<>{~$@]|:(?=\S)|(?<=www)\./gi;

const MARKDOWN: Markup = {
  escaped: markdownText,
  strong: (content) => `**${content}**`,
  small: (content) => content,
  marks: (marks) => `\\[${marks}\\]`,
  // A cell cannot break a line without HTML, which some renderers strip.
  lineBreak: '; ',
  paragraph: (content) => content,
  list: (items, isNumbered) => items.map((item, index) => `${isNumbered ? `${index + 1}.` : '-'} ${item}`).join('\n'),
  table: markdownTable,
};

/** CommonMark with GitHub's tables, and no HTML. */
export function toMarkdown(say: Say, notes: Notes, tables: ReadableTable[]): string {
  return `${blocksOf(MARKDOWN, say, notes, tables).join('\n\n')}\n`;
}

/** Text that shows as it is written, on one line. */
export function markdownText(text: string): string {
  return withEntities(text.replace(/\s+/g, ' ').trim().replace(TAKES_BACKSLASH, '\\$&'), TAKES_ENTITY);
}

export function markdownTable({ caption, headings, rows }: ReadableTable, contentOf = contentWriter(MARKDOWN)): string {
  const lines = [headings.map(markdownText), headings.map(() => '---'), ...rows.map((cells) => cells.map(contentOf))];
  return `**${markdownText(caption)}**\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
}
