import type { Static, TObject, TSchema } from 'typebox';
import type { Snapshot } from '../db/snapshot.ts';
import { inputReader } from './input.ts';
import { atOnce, type Steps } from './steps.ts';

/** One question that Riposte answers. Validation, OpenAPI, GraphQL and the client's types derive from it. */
export interface OperationSpec<Input extends TObject, Output extends TSchema> {
  /** The OpenAPI operation id and the GraphQL field. */
  name: string;
  summary: string;
  description: string;
  input: Input;
  output: Output;
  /** Inputs that work on the built-in facts. The documentation shows the first, with its real answer. */
  examples: readonly [Static<Input>, ...Static<Input>[]];
  /** About how many rows answering takes, for the cost and rate limits. It must be cheap and never throw. */
  cost?(snapshot: Snapshot, input: Static<Input>): number;
  resolve(snapshot: Snapshot, input: Static<Input>): Static<Output>;
}

/** An operation that can take long gives its work as `steps`, so that a server can answer others in between. */
interface SteppedSpec<Input extends TObject, Output extends TSchema>
  extends Omit<OperationSpec<Input, Output>, 'resolve'> {
  steps(snapshot: Snapshot, input: Static<Input>): Steps<Static<Output>>;
}

export interface Operation<Input extends TObject = TObject, Output extends TSchema = TSchema>
  extends OperationSpec<Input, Output> {
  /** `resolve`, with a pause wherever it allows one. */
  steps(snapshot: Snapshot, input: Static<Input>): Steps<Static<Output>>;
  /** Checks and converts what a caller sent: the strings of a URL or the values of a JSON body. */
  read(raw: unknown): Static<Input>;
  /** `read`, then `resolve`. Throws `InputError`. */
  run(snapshot: Snapshot, raw: unknown): Static<Output>;
}

export function defineOperation<Input extends TObject, Output extends TSchema>(
  spec: OperationSpec<Input, Output>,
): Operation<Input, Output> {
  const read = inputReader(spec.input);
  function* steps(snapshot: Snapshot, input: Static<Input>): Steps<Static<Output>> {
    const output = spec.resolve(snapshot, input);
    yield;
    return output;
  }
  return { ...spec, read, steps, run: (snapshot, raw) => spec.resolve(snapshot, read(raw)) };
}

export function defineSteppedOperation<Input extends TObject, Output extends TSchema>(
  spec: SteppedSpec<Input, Output>,
): Operation<Input, Output> {
  const operation = defineOperation({ ...spec, resolve: (snapshot, input) => atOnce(spec.steps(snapshot, input)) });
  return { ...operation, steps: spec.steps };
}
