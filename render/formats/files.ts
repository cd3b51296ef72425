import { isEnemy } from '../../core/lookup.ts';
import type { MatchupTotals } from '../../core/matchups/types.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { operations } from '../../resolvers/index.ts';
import { inputReader } from '../../resolvers/input.ts';
import { langParameter } from '../../resolvers/names/index.ts';
import type { Operation } from '../../resolvers/operation.ts';
import type { Page } from '../../resolvers/page.ts';
import { parameters } from '../../resolvers/schema.ts';
import { rulesParameter } from '../../resolvers/verdicts/parameters.ts';
import { renderFile } from './index.ts';
import { checkFileChoice, type Format, fileParameters, formatSchema } from './parameters.ts';

interface ExportChoice {
  format: Format;
  rules: RulesetName;
  lang?: string;
  spreadsheet?: boolean;
}

const readChoice = inputReader(
  parameters({
    format: formatSchema,
    spreadsheet: fileParameters.spreadsheet,
    rules: rulesParameter,
    lang: langParameter,
  }),
);

export function readExportChoice(raw: unknown): ExportChoice {
  const choice = readChoice(raw);
  checkFileChoice(choice);
  return { ...choice, rules: rulesetOf(choice.rules).name };
}

interface ExportedFile {
  /** Relative, with `/` between its parts. */
  path: string;
  body: string;
}

type Question = [path: string, operation: string, input: Record<string, unknown>];

/** Every table that has formats, made one at a time and always in the same order. */
export function* exportedFiles(snapshot: Snapshot, { rules, lang, ...file }: ExportChoice): Generator<ExportedFile> {
  for (const [path, name, asked] of questionsOf(snapshot)) {
    const operation = operationNamed(name);
    const shared = Object.entries({ rules, lang }).filter(([parameter]) => parameter in operation.input.properties);
    const input = operation.read({ ...asked, ...Object.fromEntries(shared) });
    // A table that no rule bears on still names the ruleset of the export that it belongs to.
    const { body } = renderFile(snapshot, operation, { ...input, rules, ...file });
    yield { path: `${path}.${file.format === 'MARKDOWN' ? 'md' : file.format.toLowerCase()}`, body };
  }
}

/** Fighters are asked for by id, since a hero and an enemy can share a name. */
function* questionsOf(snapshot: Snapshot): Generator<Question> {
  for (const list of ['fighters', 'heroes', 'enemies', 'traps', 'matchups']) yield [list, list, {}];
  for (const fighter of snapshot.facts.fighters) {
    const { id, slug } = fighter;
    yield [`fighters/${slug}`, 'fighter', { id }];
    yield [`moves/${slug}`, 'moves', { fighter: id, variants: true }];
    yield [`windows/${slug}`, 'windows', { defender: id }];
    if (fighter.talents.length > 0) yield [`talents/${slug}`, 'talents', { hero: id }];
    if (isEnemy(fighter)) yield [`answers/${slug}`, 'answers', { attacker: id }];
  }
  const grid = operationNamed('matchups').resolve(snapshot, { limit: Infinity }) as Page<MatchupTotals>;
  for (const { defender, attacker } of grid.results) {
    yield [`matchups/${defender.slug}/${attacker.slug}`, 'matchup', { defender: defender.id, attacker: attacker.id }];
  }
}

export function operationNamed(name: string): Operation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (!operation) throw new Error(`There is no operation ${name}.`);
  return operation;
}
