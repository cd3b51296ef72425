import type { Static, TObject } from 'typebox';
import { InputError } from '../../core/errors.ts';
import { isObject } from '../../core/json.ts';
import { memoize } from '../../core/memo.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { inputReader } from '../input.ts';
import { defineOperation, type Operation } from '../operation.ts';
import { described, flag, list, object, parameters, shapeOf, text } from '../schema.ts';
import type { Overrides } from './schema.ts';

type Tree = Record<string, unknown>;

export type Tuned<Values> = (snapshot: Snapshot, overrides?: Overrides<Values>) => Values;

/** Gives a mechanic's stored tuning, checked once for each snapshot, with a request's overrides laid over it. */
export function tuningReader<Schema extends TObject>(mechanic: string, schema: Schema): Tuned<Static<Schema>> {
  const read = inputReader(schema);
  const stored = memoize((snapshot: Snapshot) => {
    const tree: Tree = {};
    for (const [key, { value }] of Object.entries(snapshot.tuning[mechanic] ?? {})) plant(tree, key.split('.'), value);
    try {
      return read(tree);
    } catch (error) {
      // The database is at fault, so this must not reach the caller as a mistake of theirs.
      if (error instanceof InputError) throw new Error(`The stored ${mechanic} tuning is invalid: ${error.message}`);
      throw error;
    }
  });
  return (snapshot, overrides) =>
    (overrides ? overlay(stored(snapshot), overrides) : stored(snapshot)) as Static<Schema>;
}

function plant(tree: Tree, [name = '', ...rest]: string[], value: unknown): void {
  if (rest.length === 0) {
    tree[name] = value;
    return;
  }
  if (!Object.hasOwn(tree, name) || !isObject(tree[name])) tree[name] = {};
  plant(tree[name] as Tree, rest, value);
}

function overlay(base: unknown, overrides: unknown): unknown {
  if (!isObject(base) || !isObject(overrides)) return overrides;
  const merged = { ...base };
  for (const [name, value] of Object.entries(overrides)) merged[name] = overlay(base[name], value);
  return merged;
}

const setting = object('MechanicSetting', 'One stored value, and where it comes from.', {
  key: text('Its path within the override.'),
  value: text('The value, as JSON.'),
  ours: flag('True where the article leaves the value open and we chose it.'),
  source: text('The article that gives it, or `ours`.'),
  note: text('What the article says about it.'),
});

export function tuningOperation<Schema extends TObject>(spec: {
  name: string;
  mechanic: string;
  summary: string;
  schema: Schema;
  tuned: Tuned<Static<Schema>>;
}): Operation {
  const { name, mechanic, summary, schema, tuned } = spec;
  const settingsOf = (snapshot: Snapshot): Static<typeof setting>[] =>
    Object.entries(snapshot.tuning[mechanic] ?? {}).map(([key, { value, source, note }]) => ({
      key,
      value: JSON.stringify(value),
      ours: source === 'ours',
      source,
      note,
    }));
  return defineOperation({
    name,
    summary,
    description: "The stored values, each marked as the article's or ours. A request can override any of them.",
    input: parameters({}),
    output: object(`${shapeOf(schema).title}Report`, "A mechanic's stored tuning.", {
      values: described<TObject>(schema, 'In the shape that an override takes.'),
      settings: list('The same values one by one, with their sources.', setting),
    }),
    examples: [{}],
    cost: (snapshot) => Object.keys(snapshot.tuning[mechanic] ?? {}).length,
    answer: (snapshot) => ({ values: tuned(snapshot) as Tree, settings: settingsOf(snapshot) }),
  });
}
