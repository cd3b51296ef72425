import type { Shape } from '../../resolvers/schema.ts';
import { type Columns, joined, nested, snakeCase, type Value } from './table.ts';

export type Item = Record<string, unknown>;

/**
 * A column for each field of a schema, so that a new field reaches the formats by itself. An object's fields take its
 * name as a prefix, and a list becomes one cell.
 */
export function columnsOf(shape: Shape | undefined, leftOut: readonly string[] = []): Columns<Item> {
  const fields = Object.entries(shape?.properties ?? {}).filter(([field]) => !leftOut.includes(field));
  return Object.assign({}, ...fields.map(([field, inner]) => columnsOfField(field, inner)));
}

function columnsOfField(field: string, shape: Shape): Columns<Item> {
  if (field === 'origins') return { sources: (item) => sourcesOf(item[field] as { source: string }[]) };
  const name = snakeCase(field);
  if (shape.items) return { [name]: (item) => joined(((item[field] ?? []) as unknown[]).map(entryText)) };
  if (shape.properties) return nested(`${name}_`, (item: Item) => item[field] as Item | null, columnsOf(shape));
  return { [name]: (item) => item[field] as Value };
}

function sourcesOf(origins: { source: string }[]): string | null {
  return joined([...new Set(origins.flatMap(({ source }) => source.split(/;\s*/)))]);
}

/** `{lang: 'de', name: 'Elena'}` is `de: Elena`, and `{start: 0, end: 0.5}` is `0-0.5`. */
function entryText(entry: unknown): string {
  if (typeof entry !== 'object' || entry === null) return String(entry ?? '');
  const values = Object.values(entry).map(entryText);
  return values.join(Array.isArray(entry) ? ', ' : 'start' in entry || 'min' in entry ? '-' : ': ');
}
