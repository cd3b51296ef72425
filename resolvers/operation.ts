import type { Static, TObject, TSchema } from 'typebox';
import type { Snapshot } from '../db/snapshot.ts';
import { languageFor } from '../messages/languages.ts';
import { type Worded, worded } from '../messages/worded.ts';
import { inputReader } from './input.ts';
import { checkLang, refusingIn } from './languages.ts';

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
  /** About how many rows answering takes, at 10 µs each, for the cost and rate limits. Cheap, and it never throws. */
  cost?(snapshot: Snapshot, input: Static<Input>): number;
  /** The most that it takes of a GraphQL request's limit, where `cost` may not fit. The rate limit still counts all of `cost`. */
  rowsInGraphql?: number;
  /** Whether it may take far longer than its cost this once, to fill a cache. A server then uses its worker. */
  isSlow?(snapshot: Snapshot, input: Static<Input>): boolean;
  /** Facts and messages. */
  answer(snapshot: Snapshot, input: Static<Input>): Static<Output>;
  /** The language to answer in, where that is not simply the parameter `lang`. */
  langOf?(answer: Static<Output>): string | undefined;
}

export interface Operation<Input extends TObject = TObject, Output extends TSchema = TSchema>
  extends OperationSpec<Input, Output> {
  /** Checks and converts what a caller sent: the strings of a URL or the values of a JSON body. */
  read(raw: unknown): Static<Input>;
  /** The answer in words. */
  resolve(snapshot: Snapshot, input: Static<Input>): Worded<Static<Output>>;
  /** `read`, then `resolve`. Throws `InputError`. */
  run(snapshot: Snapshot, raw: unknown): Worded<Static<Output>>;
}

export function defineOperation<Input extends TObject, Output extends TSchema>(
  spec: OperationSpec<Input, Output>,
): Operation<Input, Output> {
  const read = inputReader(spec.input);
  const resolve: Operation<Input, Output>['resolve'] = (snapshot, input) => {
    const answer = refusingIn(input, () => spec.answer(snapshot, input));
    const lang = spec.langOf?.(answer) ?? (input as { lang?: string }).lang;
    return worded(answer, languageFor(checkLang(snapshot.facts, lang)));
  };
  return { ...spec, read, resolve, run: (snapshot, raw) => resolve(snapshot, read(raw)) };
}
