import Type from 'typebox';
import { list, nullable, object, text } from '../../resolvers/schema.ts';
import type { Notes } from './layout.ts';
import type { Sheet, Value } from './table.ts';

// The JSON page and the Lua module hold the same data, with one row on each line so that a wiki's diffs stay readable.

/** The parameter tells it from the nested answer, so that OpenAPI can give each its own schema. */
export const DATA_PAGE_TYPE = 'application/json; layout=flat';

export const dataPageSchema = object('DataPage', 'A table as flat rows: the answer with `format=json`.', {
  title: text('What the table is about.'),
  dataset_version: text("The dataset's version."),
  rules: text('The ruleset: `BOTH`, `ARTICLE` or `GAME`.'),
  headline: nullable(text('The answer in one sentence, for a table that has one.')),
  overview: nullable(text('The table in a few sentences.')),
  assumptions: list("What was left out, and taken in the defender's favour.", text('An assumption.')),
  all_caveats: list('The caveats of all the rows.', text('A caveat.')),
  columns: list('The keys of every row, in order.', text("A column's name.")),
  rows: list(
    'A cell is `null` where it is unknown, or does not apply.',
    Type.Object({}, { additionalProperties: { type: ['string', 'number', 'boolean', 'null'] } }),
  ),
});

/** No key here is the name of a column: External Data's simple mode merges all values that share a key. */
function headingOf(notes: Notes, columns: readonly string[]): Record<string, Value | string[]> {
  return {
    title: notes.title,
    dataset_version: notes.datasetVersion,
    rules: notes.rules,
    headline: notes.headline ?? null,
    overview: notes.summary || null,
    assumptions: [...notes.assumptions],
    all_caveats: [...notes.caveats],
    columns: [...columns],
  };
}

export function toJson(notes: Notes, { columns, rows }: Sheet): string {
  const heading = Object.entries(headingOf(notes, columns)).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`,
  );
  const keys = columns.map((column) => `"${column}":`);
  const lines = rows.map(
    (row) => `\n    {${row.map((value, index) => keys[index] + JSON.stringify(value)).join(',')}}`,
  );
  return `{\n${heading.join('')}  "rows": [${lines.join(',')}\n  ]\n}\n`;
}

export function toLua(notes: Notes, { columns, rows }: Sheet): string {
  const heading = Object.entries(headingOf(notes, columns)).map(
    ([key, value]) => `\t${key} = ${Array.isArray(value) ? `{${value.map(luaValue).join(', ')}}` : luaValue(value)},\n`,
  );
  const lines = rows.map((row) => {
    const known: string[] = [];
    row.forEach((value, index) => {
      if (value !== null) known.push(`${columns[index]} = ${luaValue(value)}`);
    });
    return `\t\t{${known.join(', ')}},\n`;
  });
  const advice = '-- Made by Riposte. Load it with mw.loadData, and pass its text through mw.text.nowiki to show it.\n';
  return `${advice}return {\n${heading.join('')}\trows = {\n${lines.join('')}\t},\n}\n`;
}

function luaValue(value: Value): string {
  if (typeof value !== 'string') return value === null ? 'nil' : String(value);
  return `"${value.replace(/["\\<\p{Cc}]/gu, luaEscape)}"`;
}

/** Lua 5.1 has decimal byte escapes only. Three digits always, or a digit that follows would join the escape. */
function luaEscape(character: string): string {
  if (character === '"' || character === '\\') return `\\${character}`;
  return [...Buffer.from(character)].map((byte) => `\\${String(byte).padStart(3, '0')}`).join('');
}
