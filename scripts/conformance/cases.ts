import { readFileSync } from 'node:fs';
import { isObject } from '../../core/json.ts';
import { decodeText } from '../../seed/text.ts';
import type { Rule } from './rule.ts';

/** A mistake in the file or the arguments. Its message is the whole report. */
export class UsageError extends Error {}

export interface Case {
  line: number;
  rule: string;
  input: Record<string, unknown>;
  expected: Record<string, unknown>;
}

function readText(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

type Rules = ReadonlyMap<string, Rule>;

/** A case that names no rule, sorted into the usual form if one of its fields gives the rule away. */
function unflattened(fields: Record<string, unknown>, rules: Rules): Record<string, unknown> {
  const [rule, { flat } = {}] = [...rules].find(([, { flat }]) => flat && flat.marker in fields) ?? [];
  if (!flat) return fields;
  const pick = (isResult: boolean): unknown =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => flat.expected.includes(name) === isResult));
  return { rule, input: pick(false), expected: pick(true) };
}

function readCase(text: string, line: number, file: string, rules: Rules): Case {
  const refuse = (problem: string): UsageError => new UsageError(`${file}, line ${line}: ${problem}`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw refuse(`not JSON (${(error as Error).message}). Each line must hold one whole case.`);
  }
  if (!isObject(parsed)) throw refuse('a case must be an object with "rule", "input" and "expected".');
  const { rule, input, expected } = 'rule' in parsed ? parsed : unflattened(parsed, rules);
  if (typeof rule !== 'string') throw refuse('"rule" must be the name of a rule.');
  if (!isObject(input)) throw refuse('"input" must be an object.');
  if (!isObject(expected) || Object.keys(expected).length === 0) {
    throw refuse('"expected" must be an object with at least one field.');
  }
  return { line, rule, input, expected };
}

/** Reads one case from each line that is not blank. */
export function readCases(file: string, rules: Rules): Case[] {
  const cases = readText(file)
    .split(/\r\n|\r|\n/)
    .flatMap((text, index) => (text.trim() === '' ? [] : [readCase(text.trim(), index + 1, file, rules)]));
  if (cases.length === 0) throw new UsageError(`${file} holds no cases.`);
  return cases;
}
