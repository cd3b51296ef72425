import { FORMATS, type Format, hasFormats } from '../../render/formats/index.ts';
import { inputReader } from '../../resolvers/input.ts';
import { enumeration, optional, parameters } from '../../resolvers/schema.ts';
import type { Fields } from './parameters.ts';
import type { Route } from './route.ts';

const format = optional(
  enumeration(
    'Format',
    'Gives the answer as a file of flat rows, for a wiki or a spreadsheet. `JSON` gives a `DataPage`.',
    FORMATS,
  ),
);

export function takesFormat({ method, operation }: Route): boolean {
  return method === 'GET' && hasFormats(operation);
}

/** What a route takes: the operation's parameters, and `format` if its answer can be a file. */
export function inputOf(route: Route): Route['operation']['input'] {
  const { input } = route.operation;
  return takesFormat(route) ? parameters({ ...input.properties, format }) : input;
}

export function readerOf(route: Route): (raw: unknown) => Fields & { format?: Format } {
  return takesFormat(route) ? inputReader(inputOf(route)) : route.operation.read;
}
