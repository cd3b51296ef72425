import type { Snapshot } from '../../db/snapshot.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { isPaged, type Page } from '../../resolvers/page.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { withTalents } from './claims.ts';
import { toCsv } from './csv.ts';
import { DATA_PAGE_TYPE, toJson, toLua } from './data-page.ts';
import type { Layout, LayoutSource } from './layout.ts';
import { answersLayout } from './layouts/answers.ts';
import { fighterLayout, fightersLayout, talentsLayout, trapsLayout } from './layouts/fighters.ts';
import { matchupLayout, matchupsLayout } from './layouts/matchup.ts';
import { moveLayout, movesLayout } from './layouts/moves.ts';
import { windowsLayout } from './layouts/windows.ts';
import { toWikitext } from './wikitext.ts';

export const FORMATS = ['CSV', 'WIKITEXT', 'LUA', 'JSON'] as const;
export type Format = (typeof FORMATS)[number];

interface Rendered {
  contentType: string;
  body: string;
}

/** Wikitext and Lua are plain text, so that a browser shows them ready to copy. */
const WRITERS: Record<Format, { type: string; write(layout: Layout, datasetVersion: string): string }> = {
  CSV: { type: 'text/csv', write: toCsv },
  WIKITEXT: { type: 'text/plain', write: toWikitext },
  LUA: { type: 'text/plain', write: toLua },
  JSON: { type: DATA_PAGE_TYPE, write: toJson },
};

/** `never`, because each layout takes the types of its own operation. */
type Arrange = (source: LayoutSource<never, never>) => Layout;

/** By operation name. */
const LAYOUTS = new Map<string, Arrange>([
  ['matchup', matchupLayout],
  ['matchups', matchupsLayout],
  ['answers', answersLayout],
  ...sharing(['fighters', 'heroes', 'enemies'], fightersLayout),
  ...sharing(['fighter', 'hero', 'enemy'], fighterLayout),
  ...sharing(['moves', 'heroMoves', 'enemyMoves'], movesLayout),
  ...sharing(['move', 'heroMove', 'enemyMove'], moveLayout),
  ['talents', talentsLayout],
  ['traps', trapsLayout],
  ['windows', windowsLayout],
]);

function sharing(names: string[], arrange: Arrange): [string, Arrange][] {
  return names.map((name) => [name, arrange]);
}

export function hasFormats(operation: Operation): boolean {
  return LAYOUTS.has(operation.name);
}

/**
 * Writes what `operation` gave for `input` (which has no `format`). A file has no link to a next page, so a list is
 * written whole unless the input has a `limit`.
 */
export function render(
  snapshot: Snapshot,
  operation: Operation,
  input: Record<string, unknown>,
  output: unknown,
  format: Format,
): Rendered {
  const arrange = LAYOUTS.get(operation.name);
  if (!arrange) throw new Error(`${operation.name} has no formats.`);
  const page = isPaged(operation) ? (output as Page<unknown>) : undefined;
  const isCut = page && input.limit === undefined && hasMore(page, input);
  const whole = isCut ? operation.resolve(snapshot, { ...input, limit: page.count }) : output;
  const outputShape = shapeOf(operation.output);
  const shape = outputShape.properties?.results?.items ?? outputShape;
  const layout = arrange({ snapshot, operation: operation.name, shape, input: input as never, output: whole as never });
  const { type, write } = WRITERS[format];
  const body = write(withTalents(layout, input), snapshot.facts.version);
  return { contentType: `${type}; charset=utf-8`, body };
}

function hasMore({ count, results }: Page<unknown>, { offset = 0 }: { offset?: number }): boolean {
  return offset + results.length < count;
}
