import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Facts } from '../../core/facts.ts';
import { isObject } from '../../core/json.ts';
import { BUILD_RULES } from './build-rules.ts';
import { type Case, readCases, UsageError } from './cases.ts';
import { COUNTER_RULES } from './counter-rules.ts';
import { DEFENCE_RULES } from './defence-rules.ts';
import { FORMULA_RULES } from './formula-rules.ts';
import { madeUpFacts } from './made-up.ts';
import { PATTERN_RULES } from './pattern-rules.ts';
import type { Rule } from './rule.ts';
import { SANITY_RULES } from './sanity-rules.ts';

const USAGE = 'Usage: npm run -s conformance -- FILE [--only RULE,...]';
const RULES = new Map<string, Rule>(
  Object.entries({
    ...FORMULA_RULES,
    ...COUNTER_RULES,
    ...DEFENCE_RULES,
    ...BUILD_RULES,
    ...PATTERN_RULES,
    ...SANITY_RULES,
  }),
);
const KNOWN_RULES = `The rules are ${[...RULES.keys()].sort().join(', ')}.`;

/** The cases round their numbers to six places. */
const TOLERANCE = 1e-5;

type Output = Pick<Console, 'log' | 'error'>;

/** Gives the facts, or `null` if they need the game's tables and there are none to import. */
type FactsSource = (withTables: boolean) => Promise<Facts | null>;

function matches(actual: unknown, expected: unknown, tolerance: number): boolean {
  if (typeof actual === 'number' && typeof expected === 'number') return Math.abs(actual - expected) <= tolerance;
  if (isObject(actual) && isObject(expected)) {
    return Object.keys({ ...actual, ...expected }).every((field) => matches(actual[field], expected[field], tolerance));
  }
  if (!Array.isArray(actual) || !Array.isArray(expected)) return actual === expected;
  return actual.length === expected.length && actual.every((item, index) => matches(item, expected[index], tolerance));
}

function readArguments(args: string[]): { file: string; only: string[] | undefined } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { only: { type: 'string', multiple: true } },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new UsageError(`Name one file of cases. ${USAGE}`);
  const only = values.only?.flatMap((names) => names.split(',')).map((name) => name.trim());
  const unknown = only?.find((name) => !RULES.has(name));
  if (unknown !== undefined) throw new UsageError(`--only names the unknown rule "${unknown}". ${KNOWN_RULES}`);
  // npm runs a script in the package's folder, and keeps the caller's in INIT_CWD.
  return { file: resolve(process.env.INIT_CWD ?? '', file), only };
}

function ruleFor({ line, rule: name, input }: Case, file: string): Rule {
  const rule = RULES.get(name);
  if (!rule) throw new UsageError(`${file}, line ${line}: unknown rule "${name}". ${KNOWN_RULES}`);
  const problem = rule.problem(input);
  if (problem) throw new UsageError(`${file}, line ${line} (${name}): ${problem}.`);
  return rule;
}

function differences(rule: Rule, { input, expected }: Case, facts: Facts): string[] {
  try {
    const actual = rule.run(input, facts);
    return Object.entries(expected)
      .filter(([field, value]) => !matches(actual[field], value, rule.tolerance ?? TOLERANCE))
      .map(
        ([field, value]) =>
          `${field} is ${JSON.stringify(actual[field]) ?? 'absent'}, expected ${JSON.stringify(value)}`,
      );
  } catch (error) {
    return [`threw ${String(error)}`];
  }
}

async function run(args: string[], output: Output, factsOf: FactsSource): Promise<number> {
  const { file, only } = readArguments(args);
  const cases = readCases(file, RULES).map((each) => ({ each, rule: ruleFor(each, file) }));
  const absent = only?.find((name) => !cases.some(({ each }) => each.rule === name));
  if (absent) throw new UsageError(`${file} holds no case of the rule ${absent}.`);
  const chosen = cases.filter(({ each }) => !only || only.includes(each.rule));
  const needy = chosen.find(({ rule }) => rule.needs === 'tables');
  const facts = chosen.some(({ rule }) => rule.needs) ? await factsOf(needy !== undefined) : madeUpFacts([]);
  if (!facts) {
    const advice = 'Set RIPOSTE_GAME_TABLES to a copy of them, or choose other rules with --only.';
    throw new UsageError(`The cases of ${needy?.each.rule} need the game's tables. ${advice}`);
  }
  let failed = 0;
  for (const { each, rule } of chosen) {
    const found = differences(rule, each, facts);
    if (found.length === 0) continue;
    failed++;
    output.log(`FAIL line ${each.line} (${each.rule}): ${found.join('; ')}\n  input ${JSON.stringify(each.input)}`);
  }
  output.log(`${chosen.length - failed} passed, ${failed} failed`);
  return failed > 0 ? 1 : 0;
}

/** Gives the exit code: 0 if every case passed, 1 if one failed, and 2 if the file or the arguments are at fault. */
export async function runConformance(args: string[], output: Output, factsOf: FactsSource): Promise<number> {
  try {
    return await run(args, output, factsOf);
  } catch (error) {
    const isBadArgument = String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS');
    if (!(error instanceof UsageError) && !isBadArgument) throw error;
    output.error(`${(error as Error).message}${isBadArgument ? `\n${USAGE}` : ''}`);
    return 2;
  }
}
