import type { TArray, TInteger, TObject, TSchema } from 'typebox';
import { integer, list, object, optional, shapeOf } from './schema.ts';

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;

export const pageParameters = {
  limit: optional(
    integer(`How many results to give. The default is ${DEFAULT_PAGE_SIZE}.`, { minimum: 1, maximum: MAX_PAGE_SIZE }),
  ),
  offset: optional(integer('How many results to skip.', { minimum: 0, maximum: 1_000_000_000 })),
};

export interface Page<Item> {
  count: number;
  results: Item[];
}

/** The output of a list. REST adds `next` and `previous` to it, and GraphQL gives its `results` alone. */
export function pageOf<Item extends TSchema>(item: Item): TObject<{ count: TInteger; results: TArray<Item> }> {
  return object(`${shapeOf(item).title}Page`, 'One page of a list.', {
    count: integer('How many results there are on all pages together.'),
    results: list('The results on this page.', item),
  });
}

export function isPaged(operation: { output: TSchema }): boolean {
  const { count, results } = shapeOf(operation.output).properties ?? {};
  return count !== undefined && results !== undefined;
}

/** Takes one page, and builds only the items on it. */
export function paginate<Item, Shown>(
  items: readonly Item[],
  { limit = DEFAULT_PAGE_SIZE, offset = 0 }: { limit?: number; offset?: number },
  show: (item: Item) => Shown,
): Page<Shown> {
  return { count: items.length, results: items.slice(offset, offset + limit).map((item) => show(item)) };
}
