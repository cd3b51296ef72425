import { type ExecutionResult, type FormattedExecutionResult, GraphQLError } from 'graphql';
import type { Snapshot } from '../../db/snapshot.ts';
import { countInput } from './cost.ts';
import { chooseOperation, type PreparedQuery, questionsIn } from './document.ts';
import { formatError, Refusal } from './errors.ts';
import { type Engine, interpreter } from './execute.ts';
import { Meter, PRICES } from './limits.ts';
import { persistedQueryNotFound } from './persisted.ts';
import type { QueryRequest } from './request.ts';
import { servedSchema } from './schema.ts';

/** The queries of one HTTP request. */
export interface QueriesTask {
  requests: QueryRequest[];
  isBatch: boolean;
}

export interface Answer {
  body: string;
  /** `INVALID` is a single query that could not be run, and `REFUSED` a request past a limit. */
  outcome: 'ANSWERED' | 'HAS_ERRORS' | 'INVALID' | 'REFUSED';
  cost: number;
  rowsBeside: number;
  /** Faults of our own, for the log. */
  bugs: unknown[];
}

/** Gives nothing if the meter finds that the work needs the worker. */
export async function answer(
  engine: Engine,
  snapshot: Snapshot,
  { requests, isBatch }: QueriesTask,
  meter: Meter,
): Promise<Answer | undefined> {
  const results: ExecutionResult[] = [];
  try {
    // All are priced before any runs.
    for (const query of requests.map((request) => prepare(engine, request, meter))) {
      meter.checkRoom();
      results.push(query instanceof GraphQLError ? { errors: [query] } : await engine.run(query, { snapshot, meter }));
    }
    // What the meter throws within a resolver has become an error of that field.
    meter.spend(0);
  } catch (error) {
    if (error instanceof Refusal) {
      const { cost, rowsBeside } = meter;
      return { body: JSON.stringify({ errors: [error] }), outcome: 'REFUSED', cost, rowsBeside, bugs: [] };
    }
    if (!meter.needsWorker) throw error;
  }
  if (meter.needsWorker) return undefined;

  const bugs: unknown[] = [];
  const formatted = results.map((result) => formatResult(result, (bug) => bugs.push(bug)));
  const isInvalid = !isBatch && !formatted[0]?.data && requests[0]?.query !== undefined;
  const outcome = isInvalid ? 'INVALID' : results.some(({ errors }) => errors) ? 'HAS_ERRORS' : 'ANSWERED';
  const { cost, rowsBeside } = meter;
  return { body: JSON.stringify(isBatch ? formatted : formatted[0]), outcome, cost, rowsBeside, bugs };
}

/** The worker's job. */
export function answerInFull(snapshot: Snapshot, task: QueriesTask): Promise<Answer> {
  return answer(interpreter(servedSchema()), snapshot, task, new Meter(false)) as Promise<Answer>;
}

/** Spends what is certain before the query runs: its text, its variables and its questions. */
function prepare(engine: Engine, request: QueryRequest, meter: Meter): PreparedQuery | GraphQLError {
  const { query } = request;
  if (query === undefined) return persistedQueryNotFound();
  try {
    const document = engine.read(query, meter);
    const operation = chooseOperation(document, request.operationName);
    countInput(request.variables, PRICES.variable, meter);
    meter.spend(PRICES.question * questionsIn(document, operation));
    return { request: { ...request, query }, document, operation };
  } catch (error) {
    if (error instanceof GraphQLError && !(error instanceof Refusal)) return error;
    throw error;
  }
}

function formatResult({ data, errors }: ExecutionResult, report: (bug: unknown) => void): FormattedExecutionResult {
  if (!errors) return { data };
  const formatted = errors.map((error) => formatError(error, report));
  // Every field of `Query` may be null, so there is data whenever execution began.
  return data ? { data, errors: formatted } : { errors: formatted };
}
