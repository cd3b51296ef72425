import type { Operation } from '../../resolvers/operation.ts';
import { isPaged, MAX_PAGE_SIZE, type Page } from '../../resolvers/page.ts';
import { type Shape, shapeOf } from '../../resolvers/schema.ts';
import type { Arguments, TypeBuilder } from './types.ts';

// What REST gives in pages, GraphQL gives as a plain list.

export type Values = Record<string, unknown>;

export function outputOf(operation: Operation): Shape {
  const output = shapeOf(operation.output);
  return isPaged(operation) ? (output.properties?.results as Shape) : output;
}

export function argumentsFor(operation: Operation, types: TypeBuilder): Arguments {
  const args = types.arguments(shapeOf(operation.input));
  if (args.limit) args.limit.description = `How many results to give, from 1 to ${MAX_PAGE_SIZE}. The default is all.`;
  return args;
}

/** A plain list has no link to its next page, so without a `limit` it must not stop at the end of one. */
export function unpaged(operation: Operation, input: Values, resolve: (input: Values) => unknown): unknown {
  if (!isPaged(operation)) return resolve(input);
  if (input.limit !== undefined) return (resolve(input) as Page<unknown>).results;
  const items: unknown[] = [];
  for (let offset = Number(input.offset ?? 0); ; offset += MAX_PAGE_SIZE) {
    const { count, results } = resolve({ ...input, offset, limit: MAX_PAGE_SIZE }) as Page<unknown>;
    items.push(...results);
    if (offset + MAX_PAGE_SIZE >= count) return items;
  }
}
