import { isEnemy } from '../../core/lookup.ts';
import type { MatchupTotals } from '../../core/replies.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { resolverOperations } from '../../resolvers/index.ts';
import { inputReader } from '../../resolvers/input.ts';
import { langParameter } from '../../resolvers/languages.ts';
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

export function readExportChoice({ format, spreadsheet, rules, lang }: Record<string, unknown>): ExportChoice {
  const choice = readChoice({ format, spreadsheet, rules, lang });
  checkFileChoice(choice);
  return { ...choice, rules: rulesetOf(choice.rules).name };
}

interface ExportedFile {
  /** Relative, with `/` between its parts. */
  path: string;
  make(): string;
}

type Question = [path: string, operation: string, input: Record<string, unknown>];

/** The tables of every fighter and matchup, always in the same order. */
export function exportedFiles(snapshot: Snapshot, { rules, lang, ...file }: ExportChoice): ExportedFile[] {
  const extension = file.format === 'MARKDOWN' ? 'md' : file.format.toLowerCase();
  return [...questionsOf(snapshot)].map(([path, name, asked]) => ({
    path: `${path}.${extension}`,
    make() {
      const operation = operationNamed(name);
      // A table that no rule bears on still names the ruleset of the export that it belongs to.
      return renderFile(snapshot, operation, { ...readWith(operation, asked, { rules, lang }), rules, ...file }).body;
    },
  }));
}

/** Fighters are asked for by id, since a hero and an enemy can share a name. */
function* questionsOf(snapshot: Snapshot): Generator<Question> {
  for (const list of [
    'fighters',
    'heroes',
    'enemies',
    'traps',
    'trophies',
    'statuses',
    'items',
    'story',
    'topics',
    'matchups',
  ])
    yield [list, list, {}];
  for (const fighter of snapshot.facts.fighters) {
    // An egg, a corpse or a coachman: the lists leave them out too.
    if (fighter.moves.length === 0) continue;
    const { id, slug } = fighter;
    yield [`fighters/${slug}`, 'fighter', { id }];
    yield [`moves/${slug}`, 'moves', { fighter: id, variants: true }];
    yield [`windows/${slug}`, 'windows', { defender: id }];
    if (fighter.talents.length > 0) yield [`talents/${slug}`, 'talents', { hero: id }];
    if (fighter.playable) {
      yield [`builds/${slug}`, 'build', { hero: id }];
      yield [`next-talents/${slug}`, 'nextTalents', { hero: id }];
    }
    if (isEnemy(fighter)) {
      yield [`answers/${slug}`, 'answers', { attacker: id }];
      yield [`patterns/${slug}`, 'patterns', { enemy: id }];
      yield [`guides/${slug}`, 'guide', { attacker: id }];
    }
  }
  const grid = operationNamed('matchups').resolve(snapshot, { limit: Infinity }) as Page<MatchupTotals>;
  for (const { defender, attacker } of grid.results) {
    const [pair, sides] = [`${defender.slug}/${attacker.slug}`, { defender: defender.id, attacker: attacker.id }];
    yield [`matchups/${pair}`, 'matchup', sides];
    yield [`advice/${pair}`, 'guide', sides];
    yield [`fights/${pair}`, 'fight', { hero: defender.id, enemy: attacker.id }];
  }
}

/** Reads an input, with those of the `shared` parameters that the operation takes. */
export function readWith(operation: Operation, asked: object, shared: object): Record<string, unknown> {
  const taken = Object.entries(shared).filter(([parameter]) => parameter in operation.input.properties);
  return operation.read({ ...Object.fromEntries(taken), ...asked });
}

export function operationNamed(name: string): Operation {
  const operation = resolverOperations.find((candidate) => candidate.name === name);
  if (!operation) throw new Error(`There is no operation ${name}.`);
  return operation;
}
