import { message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import { commaList, enumeration, flag, optional, text } from '../../resolvers/schema.ts';
import type { TableChoice } from './choose.ts';
import { DATA_PAGE_TYPE } from './data-page.ts';

export const FORMATS = ['CSV', 'WIKITEXT', 'LUA', 'JSON', 'HTML', 'MARKDOWN'] as const;
export type Format = (typeof FORMATS)[number];

/** Wikitext and Lua are plain text, so that a browser shows them ready to copy. */
export const MEDIA_TYPES: Record<Format, string> = {
  CSV: 'text/csv',
  WIKITEXT: 'text/plain',
  LUA: 'text/plain',
  JSON: DATA_PAGE_TYPE,
  HTML: 'text/html',
  MARKDOWN: 'text/markdown',
};

const MAX_COLUMNS = 200;

export interface FileChoice extends TableChoice {
  format: Format;
  spreadsheet?: boolean;
}

export const formatSchema = enumeration(
  'Format',
  'Gives the answer as a file, for a wiki or a spreadsheet. `JSON` gives a `DataPage`.',
  FORMATS,
);

/** What a table takes besides its operation's parameters. */
export const fileParameters = {
  format: optional(formatSchema),
  columns: optional(
    commaList('With `format`: the columns to write, in order. `format=csv` shows their names.', MAX_COLUMNS),
  ),
  rows: optional(text('With `format`: what one row is, such as `moves` or `parts`.', { minLength: 1, maxLength: 20 })),
  spreadsheet: optional(
    flag('With `format=csv`: adds a byte-order mark, and keeps a spreadsheet from reading the range `0-1` as a date.'),
  ),
};

/** Refuses a choice that would otherwise be ignored. */
export function checkFileChoice(choice: Partial<FileChoice>): void {
  if (choice.spreadsheet !== undefined && choice.format !== 'CSV') {
    throw refusal('INVALID_PARAMETER', message('refusal.needsCsv'), { parameter: 'spreadsheet' });
  }
  for (const parameter of ['columns', 'rows'] as const) {
    if (choice[parameter] !== undefined && !choice.format)
      throw refusal('INVALID_PARAMETER', message('refusal.needsFormat', { parameter }), { parameter });
  }
}
