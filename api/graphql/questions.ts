import { memoize } from '../../core/memo.ts';
import type { Operation } from '../../resolvers/operation.ts';
import { operations } from '../operations.ts';
import type { QueryContext } from './context.ts';
import { type Meter, PRICES } from './limits.ts';
import { unpaged, type Values } from './lists.ts';

export function operationNamed(name: string): Operation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (!operation) throw new Error(`GraphQL links to the operation "${name}", which does not exist.`);
  return operation;
}

/** Pays for an operation's work, and then does it. */
export function paidAnswer(operation: Operation, given: Values, { snapshot, meter }: QueryContext): unknown {
  return unpaged(operation, operation.read(given), (input) => {
    const rows = operation.cost?.(snapshot, input) ?? 0;
    const priced = Math.min(rows, operation.rowsInGraphql ?? rows);
    meter.spend(PRICES.row * priced);
    meter.beginWork(operation.isSlow?.(snapshot, input));
    if (priced < rows) meter.rowsBeside += rows;
    return operation.resolve(snapshot, input);
  });
}

/** A request follows each link twice, to count its reply and to write it, and many links may ask the same. */
const answersOf = memoize((_request: Meter) => new Map<string, unknown>());

/** What `find` gives, found only the first time that a request has this question. */
export function onceInRequest(meter: Meter, question: unknown[], find: () => unknown): unknown {
  const answers = answersOf(meter);
  const key = JSON.stringify(question);
  if (!answers.has(key)) answers.set(key, find());
  return answers.get(key);
}

/** A question that a link asks. It costs what the same field of `Query` does, once in a request. */
export function linkedAnswer(operation: Operation, given: Values, context: QueryContext): unknown {
  const { meter } = context;
  const pay = (): unknown => {
    meter.spend(PRICES.question);
    return paidAnswer(operation, given, context);
  };
  // Reading the input finds two spellings of one question, but takes longer than a link pays for.
  return onceInRequest(meter, ['given', operation.name, given], () =>
    onceInRequest(meter, ['read', operation.name, operation.read(given)], pay),
  );
}
