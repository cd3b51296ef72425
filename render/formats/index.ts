import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { isPaged } from '../../resolvers/page.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { chosenTables, pickedColumns } from './choose.ts';
import { withTalents } from './claims.ts';
import { leadingColumns } from './column-order.ts';
import { stampOf, toCsv } from './csv.ts';
import { toJson, toLua } from './data-page.ts';
import { toHtml } from './html.ts';
import type { Layout, Notes } from './layout.ts';
import { LAYOUTS } from './layouts/index.ts';
import { toMarkdown } from './markdown.ts';
import { type FileChoice, type Format, MEDIA_TYPES } from './parameters.ts';
import type { ReadableTable, Sheet } from './table.ts';
import { toWikitext } from './wikitext.ts';

export { FORMATS, type Format, MEDIA_TYPES } from './parameters.ts';

interface Rendered {
  contentType: string;
  body: string;
}

type Writer = (layout: Layout, choice: FileChoice, datasetVersion: string, operation: string) => string;

const WRITERS: Record<Format, Writer> = {
  CSV: (layout, choice, version, operation) =>
    toCsv(
      sheetOf(layout, choice),
      choice.columns ? {} : stampOf(layout, version),
      choice.spreadsheet === true,
      choice.columns || choice.rows ? [] : leadingColumns(operation),
    ),
  LUA: (layout, choice, version) => toLua(layout, sheetOf(layout, choice), version),
  JSON: (layout, choice, version) => toJson(layout, sheetOf(layout, choice), version),
  WIKITEXT: forReaders(toWikitext),
  HTML: forReaders(toHtml),
  MARKDOWN: forReaders(toMarkdown),
};

function sheetOf(layout: Layout, choice: FileChoice): Sheet {
  const [table] = chosenTables(layout, [], choice);
  return table?.sheet(choice.columns) ?? { columns: [], rows: [] };
}

function forReaders(write: (notes: Notes, tables: ReadableTable[], datasetVersion: string) => string): Writer {
  return (layout, choice, version) => {
    const tables = chosenTables(layout, layout.forReaders ?? [], choice);
    return write(
      layout,
      tables.map((table) => table.readable(choice.columns)),
      version,
    );
  };
}

export function hasFormats(operation: Operation): boolean {
  return LAYOUTS.has(operation.name);
}

/**
 * Answers `operation` as a file. `asked` is its input as read, with the choice of file. A file has no link to a next
 * page, so a list is written whole unless there is a `limit`.
 */
export function renderFile(
  snapshot: Snapshot,
  operation: Operation,
  asked: Record<string, unknown> & FileChoice,
): Rendered {
  const { format, rows, columns: _, spreadsheet, ...input } = asked;
  const columns = pickedColumns(asked);
  const arrange = LAYOUTS.get(operation.name);
  if (!arrange) throw new Error(`${operation.name} has no formats.`);
  const output = operation.resolve(snapshot, isPaged(operation) ? { limit: Infinity, ...input } : input);
  const outputShape = shapeOf(operation.output);
  const shape = outputShape.properties?.results?.items ?? outputShape;
  const layout = arrange({
    snapshot,
    operation: operation.name,
    shape,
    input: input as never,
    output: output as never,
  });
  const body = WRITERS[format](
    withTalents(layout, input),
    { format, rows, columns, spreadsheet },
    snapshot.facts.version,
    operation.name,
  );
  return { contentType: `${MEDIA_TYPES[format]}; charset=utf-8`, body };
}
