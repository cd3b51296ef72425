import Type, { type Static, type TObject, type TProperties } from 'typebox';
import { Errors } from 'typebox/value';
import type { Curve, Facts } from '../../core/facts.ts';
import type { Hand, Stagger } from '../../core/rules/counter.ts';

export type Result = Record<string, unknown>;

interface RuleOptions {
  /** The facts that a rule about the game's own fighters reads. */
  needs?: 'builtIn' | 'tables';
  /** How far a number may be off, where the cases are less exact than to six places. */
  tolerance?: number;
  /** For cases that name no rule, and mix their fields: the field that gives them away, and those that are results. */
  flat?: { marker: string; expected: string[] };
}

export interface Rule extends RuleOptions {
  /** What is wrong with a case's input, if anything is. */
  problem(input: unknown): string | undefined;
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
  options: RuleOptions = {},
): Rule {
  const schema = Type.Object(fields);
  return {
    ...options,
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
