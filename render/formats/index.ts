import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { languageFor } from '../../messages/languages.ts';
import { type Say, sayIn } from '../../messages/say.ts';
import { checkLang } from '../../resolvers/languages.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { isPaged } from '../../resolvers/page.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { chosenTables, pickedColumns } from './choose.ts';
import { toCsv } from './csv.ts';
import { toJson, toLua } from './data-page.ts';
import { toHtml } from './html.ts';
import type { Layout, Notes } from './layout.ts';
import { LAYOUTS } from './layouts/index.ts';
import { toMarkdown } from './markdown.ts';
import { talentNotes } from './notes.ts';
import { type FileChoice, type Format, MEDIA_TYPES } from './parameters.ts';
import type { ReadableTable, Sheet } from './table.ts';
import { toWikitext } from './wikitext.ts';

export { FORMATS, type Format, MEDIA_TYPES } from './parameters.ts';

interface Rendered {
  contentType: string;
  body: string;
}

type Writer = (say: Say, layout: Layout & Notes, choice: FileChoice) => string;

const WRITERS: Record<Format, Writer> = {
  CSV(say, layout, choice) {
    const sheet = sheetOf(say, layout, choice);
    return toCsv(choice.columns ? sheet : stamped(sheet, layout), choice.spreadsheet);
  },
  LUA: (say, layout, choice) => toLua(layout, sheetOf(say, layout, choice)),
  JSON: (say, layout, choice) => toJson(layout, sheetOf(say, layout, choice)),
  WIKITEXT: forReaders(toWikitext),
  HTML: forReaders(toHtml),
  MARKDOWN: forReaders(toMarkdown),
};

function sheetOf(say: Say, layout: Layout, choice: FileChoice): Sheet {
  const [table] = chosenTables(layout, [], choice);
  return table?.sheet(say, choice.columns) ?? { columns: [], rows: [] };
}

/** A CSV's first line is its header, so what is true of the whole table stands in every row. */
function stamped({ columns, rows }: Sheet, { headline, assumptions, rules, datasetVersion }: Notes): Sheet {
  const stamp = {
    ...(headline && { headline }),
    ...(assumptions.length > 0 && { assumptions: assumptions.join(' ') }),
    rules,
    dataset_version: datasetVersion,
  };
  return { columns: [...columns, ...Object.keys(stamp)], rows: rows.map((row) => row.concat(Object.values(stamp))) };
}

function forReaders(write: (say: Say, notes: Notes, tables: ReadableTable[]) => string): Writer {
  return (say, layout, choice) => {
    const tables = chosenTables(layout, layout.forReaders ?? [], choice);
    const isUsual = layout.lead !== undefined && !choice.rows && !choice.columns;
    return write(
      say,
      isUsual ? { ...layout, headline: undefined, summary: layout.lead } : layout,
      tables.map((table) => table.readable(say, choice.columns)),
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
  asked: Record<string, unknown> & FileChoice & { rules?: RulesetName; lang?: string; talents?: string[] },
): Rendered {
  const { format, rows, columns: _, spreadsheet, ...input } = asked;
  const columns = pickedColumns(asked);
  const arrange = LAYOUTS.get(operation.name);
  if (!arrange) throw new Error(`${operation.name} has no formats.`);
  const output = operation.resolve(snapshot, isPaged(operation) ? { limit: Infinity, ...input } : input);
  const outputShape = shapeOf(operation.output);
  const shape = outputShape.properties?.results?.items ?? outputShape;
  const say = sayIn(languageFor(checkLang(snapshot.facts, input.lang)));
  const layout = arrange({
    say,
    snapshot,
    operation: operation.name,
    shape,
    input: input as never,
    output: output as never,
  });
  const sentences = [layout.summary, layout.hasGaps && say('table.gaps')].flatMap((each) => each || []);
  const notes: Notes = {
    title: layout.title,
    rules: rulesetOf(input.rules).name,
    datasetVersion: snapshot.facts.version,
    summary: say('common.paragraph', { sentences }),
    assumptions: [...talentNotes(say, input), ...(layout.assumptions ?? [])],
    caveats: layout.caveats ?? [],
  };
  const body = WRITERS[format](say, { ...layout, ...notes }, { format, rows, columns, spreadsheet });
  return { contentType: `${MEDIA_TYPES[format]}; charset=utf-8`, body };
}
