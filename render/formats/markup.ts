import { Bases, caveatNumbers, creditText } from './claims.ts';
import type { Notes } from './layout.ts';
import type { Line, ReadableCell, ReadableTable } from './table.ts';

export type ContentOf = (cell: ReadableCell) => string;

/** How one of the formats for readers spells things. Only `escaped` and `table` are given plain text. */
export interface Markup {
  escaped(text: string): string;
  strong(content: string): string;
  small(content: string): string;
  /** The numbers of caveats, and the letter of a basis. */
  marks(marks: string): string;
  lineBreak: string;
  paragraph(content: string): string;
  list(items: string[], isNumbered: boolean): string;
  /** It has at least one row. */
  table(table: ReadableTable, contentOf: ContentOf): string;
}

/** The summary, the tables, their notes and the credit, which the static site has no version for. */
export function blocksOf(markup: Markup, notes: Notes, tables: ReadableTable[], datasetVersion: string): string[] {
  const { escaped, paragraph } = markup;
  const list = (heading: string, items: readonly string[], isNumbered: boolean): string[] =>
    items.length > 0 ? [paragraph(markup.strong(heading)), markup.list(items.map(escaped), isNumbered)] : [];
  const bases = new Bases();
  const contentOf = contentWriter(markup, bases);
  return [
    ...(notes.headline ? [paragraph(markup.strong(escaped(notes.headline)))] : []),
    ...(notes.summary ? [paragraph(escaped(notes.summary))] : []),
    ...tables.map((table) =>
      table.rows.length > 0 ? markup.table(table, contentOf) : paragraph(`${escaped(table.caption)}: none.`),
    ),
    ...list('When to press', notes.timings ?? [], false),
    ...list('How likely', bases.notes(), false),
    ...list('Caveats', notes.caveats, true),
    ...list('Assumptions', notes.assumptions, false),
    ...(datasetVersion ? [paragraph(markup.small(escaped(creditText(datasetVersion, notes.rules))))] : []),
  ];
}

export function contentWriter(markup: Markup, bases = new Bases()): ContentOf {
  function lineContent({ strong, text, small, caveats = [], basis }: Line): string {
    return [
      strong && markup.strong(markup.escaped(strong)),
      text && markup.escaped(text),
      small && markup.small(markup.escaped(small)),
      basis && markup.marks(bases.letterOf(basis)),
      caveats.length > 0 && markup.marks(caveatNumbers(caveats)),
    ]
      .filter(Boolean)
      .join(' ');
  }
  return (cell) => {
    if (cell === null) return '';
    if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
    if (typeof cell === 'number') return String(cell);
    if (typeof cell === 'string') return markup.escaped(cell);
    return cell.lines.map(lineContent).join(markup.lineBreak);
  };
}

/** What `pattern` finds becomes numeric entities. No markup has one for the other control characters. */
export function withEntities(text: string, pattern: RegExp): string {
  return text.replace(pattern, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, '\uFFFD');
}

/** The tags that HTML and wikitext share. */
export const SMALL_PRINT: Pick<Markup, 'small' | 'marks'> = {
  small: (content) => `<small>${content}</small>`,
  marks: (marks) => `<sup>[${marks}]</sup>`,
};
