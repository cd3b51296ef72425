import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Facts, Fighter, Move } from '../../core/facts.ts';
import { fighterOf, rowsOfMove } from '../../core/lookup.ts';
import { type RulesetName, rulesetOf } from '../../core/ruleset.ts';
import { packagePath } from '../../db/package-root.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { spokenFor } from '../../messages/languages.ts';
import { operationNamed, readWith } from '../../render/formats/files.ts';
import { renderFile } from '../../render/formats/index.ts';
import { matchupCard, type Picture, rangeMap, timeline } from '../../render/pictures/index.ts';
import { hasLanes } from '../../render/pictures/timeline-facts.ts';
import { isPaged } from '../../resolvers/page.ts';
import { PATHS } from '../../web/site/paths.ts';
import type { SiteFile, SiteRenderer, SiteSource } from '../../web/site/source.ts';

export interface SiteChoice {
  rules: RulesetName;
  lang?: string;
}

/** Every file of the static site, always in the same order. */
export async function siteFiles(current: Snapshot, choice: SiteChoice): Promise<SiteFile[]> {
  // If every page and picture named the dataset's version, one corrected figure would change them all.
  const snapshot = { ...current, facts: { ...current.facts, version: '' } };
  const source = sourceOf(snapshot, choice, current.facts.version);
  const own = `dist/site/${spokenFor(choice.lang)}`;
  const { pagesOf }: SiteRenderer = await import(pathToFileURL(packagePath(`${own}/pages.js`)).href);
  return [
    ...pagesOf(source),
    ...pictures(snapshot, source, choice),
    { path: PATHS.snapshot, make: () => snapshotText(current.facts) },
    ...builtFiles(packagePath('dist/site/files')),
    ...builtFiles(packagePath(`${own}/files`)),
  ];
}

function sourceOf(snapshot: Snapshot, choice: SiteChoice, datasetVersion: string): SiteSource {
  const hasTimeline = (fighter: Fighter, { number }: Move): boolean =>
    hasLanes(fighter, rowsOfMove(fighter, number) ?? [], rulesetOf(choice.rules));
  return {
    datasetVersion,
    rules: choice.rules,
    ask(name, asked) {
      const operation = operationNamed(name);
      const input = readWith(operation, asked, choice);
      return operation.resolve(snapshot, isPaged(operation) ? { ...input, limit: Infinity } : input) as never;
    },
    tables(name, asked, rows) {
      const operation = operationNamed(name);
      const file = { format: 'HTML', rows, rules: choice.rules } as const;
      return renderFile(snapshot, operation, { ...readWith(operation, asked, choice), ...file }).body;
    },
    drawRangeMap: async (asked) => (await rangeMap.draw(snapshot, rangeMap.read({ ...asked, lang: choice.lang }))).svg,
    drawnMoves(slug) {
      const fighter = fighterOf(snapshot.facts, slug);
      return fighter.moves.filter((move) => hasTimeline(fighter, move));
    },
  };
}

function pictures(snapshot: Snapshot, source: SiteSource, choice: SiteChoice): SiteFile[] {
  const drawn = (path: string, picture: Picture, input: object): SiteFile => ({
    path,
    make: async () => (await picture.draw(snapshot, picture.read({ ...input, ...choice }))).svg,
  });
  return [
    ...source
      .ask('matchups', {})
      .results.map(({ defender, attacker }) =>
        drawn(PATHS.card(defender.slug, attacker.slug), matchupCard, { defender: defender.id, attacker: attacker.id }),
      ),
    ...snapshot.facts.fighters.flatMap(({ id, slug }) =>
      source
        .drawnMoves(slug)
        .map(({ number }) => drawn(PATHS.timeline(slug, number), timeline, { fighter: id, move: number })),
    ),
  ];
}

/** Each fighter, move and part starts a line, for diffs. Inside a string, the quotes would be escaped. */
function snapshotText(facts: Facts): string {
  return `${JSON.stringify(facts).replace(/\{"(?:id|number)":/g, '\n$&')}\n`;
}

/** The scripts, styles and fonts, as the build left them. */
function builtFiles(folder: string): SiteFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
    .map((file) => ({ path: relative(folder, file).replaceAll(sep, '/'), make: () => readFileSync(file) }));
}
