import Type, { type Static, type TObject, type TProperties } from 'typebox';
import { Errors } from 'typebox/value';
import type { Curve, Facts } from '../../core/facts.ts';
import type { Hand, Stagger } from '../../core/rules/counter.ts';

export type Result = Record<string, unknown>;

export interface Rule {
  /** What is wrong with a case's input, if anything is. */
  problem(input: unknown): string | undefined;
  /** Whether the rule is about the game's own fighters, and so reads the facts. */
  needsTables: boolean;
  run(input: unknown, facts: Facts): Result;
}

export const number = Type.Number();
export const flag = Type.Boolean();
export const point = Type.Tuple([number, number, number]);
export const keyframes = Type.Unsafe<Curve>(Type.Array(Type.Tuple([number, number])));
export const fraction = Type.Number({ minimum: 0, maximum: 1 });

/** Every field is required and no other is allowed, so that no part of a case goes unread. */
export function defineRule<Fields extends TProperties>(
  fields: Fields,
  run: (input: Static<TObject<Fields>>, facts: Facts) => Result,
  { needsTables = false } = {},
): Rule {
  const schema = Type.Object(fields);
  return {
    needsTables,
    problem(input) {
      const stray = Object.keys(input as object).find((name) => !Object.hasOwn(fields, name));
      if (stray !== undefined) return `input has the unknown field "${stray}"`;
      const [error] = Errors(schema, input);
      return error && `input${error.instancePath.replaceAll('/', '.')} ${error.message}`;
    },
    run: (input, facts) => run(input as Static<TObject<Fields>>, facts),
  };
}

/** A stagger as the cases spell it, such as `left_hand_break`. */
export function reactionOf(stagger: Stagger | null | undefined, hand: Hand | null | undefined): string {
  return !stagger || stagger === 'NONE' ? 'none' : `${hand}_${stagger}`.toLowerCase();
}
