import { hasFormats } from '../../render/formats/index.ts';
import { checkFileChoice, type FileChoice, fileParameters } from '../../render/formats/parameters.ts';
import { inputReader } from '../../resolvers/input.ts';
import { parameters } from '../../resolvers/schema.ts';
import type { Fields } from './parameters.ts';
import type { Route } from './route.ts';

export function takesFormat({ method, operation }: Route): boolean {
  return method === 'GET' && hasFormats(operation);
}

/** What a route takes: the operation's parameters, and the choice of file if its answer can be one. */
export function inputOf(route: Route): Route['operation']['input'] {
  const { input } = route.operation;
  return takesFormat(route) ? parameters({ ...input.properties, ...fileParameters }) : input;
}

export function readerOf(route: Route): (raw: unknown) => Fields & Partial<FileChoice> {
  if (!takesFormat(route)) return route.operation.read;
  const read = inputReader(inputOf(route));
  return (raw) => {
    const asked = read(raw);
    checkFileChoice(asked);
    return asked;
  };
}
