import type { Say } from '../../messages/say.ts';
import type { Notes } from './layout.ts';
import { Bases, creditText } from './notes.ts';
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
export function blocksOf(markup: Markup, say: Say, notes: Notes, tables: ReadableTable[]): string[] {
  const { escaped, paragraph } = markup;
  const { datasetVersion } = notes;
  const list = (heading: string, items: readonly string[], isNumbered: boolean): string[] =>
    items.length > 0 ? [paragraph(markup.strong(escaped(heading))), markup.list(items.map(escaped), isNumbered)] : [];
  const bases = new Bases();
  const contentOf = contentWriter(markup, bases);
  return [
    ...(notes.headline ? [paragraph(markup.strong(escaped(notes.headline)))] : []),
    ...(notes.summary ? [paragraph(escaped(notes.summary))] : []),
    ...tables.map((table) =>
      table.rows.length > 0
        ? markup.table(table, contentOf)
        : paragraph(escaped(say(table.isUnknown ? 'table.unknown' : 'table.empty', { caption: table.caption }))),
    ),
    ...list(say('label.whenToPress'), notes.timings ?? [], false),
    ...list(say('table.bases'), bases.notes(), false),
    ...list(say('label.caveats'), notes.caveats, true),
    ...list(say('table.assumptions'), notes.assumptions, false),
    ...(datasetVersion ? [paragraph(markup.small(escaped(creditText(say, datasetVersion, notes.rules))))] : []),
  ];
}

export function contentWriter(markup: Markup, bases = new Bases()): ContentOf {
  function lineContent({ strong, text, small, caveats = [], basis }: Line): string {
    return [
      strong && markup.strong(markup.escaped(strong)),
      text && markup.escaped(text),
      small && markup.small(markup.escaped(small)),
      basis && markup.marks(bases.letterOf(basis)),
      caveats.length > 0 &&
        markup.marks(
          caveats
            .toSorted((a, b) => a - b)
            .map((index) => index + 1)
            .join(', '),
        ),
    ]
      .filter(Boolean)
      .join(' ');
  }
  return (cell) => {
    if (cell === null) return '';
    if (typeof cell !== 'object') return typeof cell === 'string' ? markup.escaped(cell) : String(cell);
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
