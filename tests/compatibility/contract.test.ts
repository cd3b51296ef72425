import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { findBreakingChanges, buildSchema as parseSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { buildSchema } from '../../api/graphql/schema.ts';
import { packagePath } from '../../db/package-root.ts';
import { breakingOpenApiChanges } from '../../scripts/compatibility/openapi.ts';
import { breakingTypeChanges, builtDeclarations, splitDeclarations } from '../../scripts/compatibility/types.ts';
import { ENTRY_POINTS } from '../../scripts/entry-points.ts';
import { generatedFiles } from '../../scripts/generated-files.ts';
import { currentOpenApi } from '../../scripts/openapi-document.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const RELEASES = readdirSync(packagePath('baselines')).filter((name) => /^\d/.test(name));
const baseline = (name, release = '0.1.0') => readFileSync(packagePath('baselines', release, name), 'utf8');

it('the SDL and the client types are current (if not: npm run generate)', async () => {
  const files = Object.entries(await generatedFiles(builtInSnapshot()));
  expect(
    files.filter(([path, text]) => readFileSync(packagePath(path), 'utf8') !== text).map(([path]) => path),
  ).toEqual([]);
});

describe('OpenAPI', () => {
  it.each(RELEASES)('has no breaking change since %s', async (release) => {
    const before = JSON.parse(baseline('openapi.json', release));
    expect(breakingOpenApiChanges(before, await currentOpenApi(builtInSnapshot()))).toEqual([]);
  });

  function changesAfter(edit) {
    const [before, after] = [0, 1].map(() => JSON.parse(baseline('openapi.json')));
    const { parameters } = after.paths['/v1/heroes'].get;
    edit({
      ...after.components.schemas,
      paths: after.paths,
      parameters,
      limit: parameters.find(({ name }) => name === 'limit'),
    });
    return breakingOpenApiChanges(before, after);
  }

  it.each([
    ['GET /v1/heroes was removed', ({ paths }) => delete paths['/v1/heroes']],
    ['200.results[].slug was removed', ({ Fighter }) => delete Fighter.properties.slug],
    ['slug may now be null', ({ Fighter }) => Object.assign(Fighter.properties.slug, { type: ['string', 'null'] })],
    ['may now lack id', ({ Fighter }) => Fighter.required.shift()],
    ['kind lost the value ENEMY', ({ FighterKind }) => FighterKind.enum.pop()],
    ['parameters.limit was removed', ({ limit }) => Object.assign(limit, { name: 'size' })],
    ['now needs limit', ({ limit }) => Object.assign(limit, { required: true })],
    ['limit has a tighter maximum', ({ limit }) => Object.assign(limit.schema, { maximum: 10 })],
    ['limit no longer takes integer', ({ limit }) => Object.assign(limit.schema, { type: 'string' })],
    ['body.queries was removed', ({ VerdictsRequest }) => delete VerdictsRequest.properties.queries],
    ['BadRequest.code was removed', ({ Problem }) => delete Problem.properties.code],
  ])('notices: %s', (change, edit) => expect(changesAfter(edit).join('\n')).toContain(change));

  it('lets additions pass', () => {
    const changes = changesAfter(({ paths, parameters, limit, Fighter, FighterKind }) => {
      paths['/v1/bosses'] = paths['/v1/heroes'];
      parameters.push({ name: 'sort', schema: { type: 'string' } });
      limit.schema.maximum *= 2;
      Fighter.properties.height = { type: 'number' };
      Fighter.required.push('height');
      FighterKind.enum.push('ALLY');
    });
    expect(changes).toEqual([]);
  });
});

describe('GraphQL', () => {
  const changesSince = (sdl) =>
    findBreakingChanges(parseSchema(sdl), buildSchema()).map(({ description }) => description);

  it.each(RELEASES)('has no breaking change since %s', (release) => {
    expect(changesSince(baseline('schema.graphql', release))).toEqual([]);
  });

  it('notices a field that is gone', () => {
    const sdl = `${baseline('schema.graphql')} extend type Fighter { height: Float }`;
    expect(changesSince(sdl)).toEqual(['Fighter.height was removed.']);
  });

  it('lets additions pass', () => {
    expect(changesSince('type Query { heroes: [Fighter!] } type Fighter { name: String! id: Int! }')).toEqual([]);
  });
});

describe('the exported types', () => {
  it.each(RELEASES)('have no breaking change since %s', (release) => {
    execFileSync(process.execPath, [packagePath('scripts/ensure.js'), 'types']);
    const before = splitDeclarations(baseline('types.txt', release));
    expect(Object.keys(before)).toContain('core/index.d.ts');
    const entryPoints = ENTRY_POINTS.map(({ declaration }) => declaration).filter((path) => path in before);
    expect(breakingTypeChanges(before, builtDeclarations(), entryPoints)).toEqual([]);
  });

  const library = (...lines) => ({
    'index.d.ts': "export * from './rules.ts';\nexport { type Kind } from './kind.ts';\n",
    'kind.d.ts': `${lines[0]}\n`,
    'rules.d.ts': `${lines.slice(1).join('\n')}\n`,
  });
  const before = library(
    "export type Kind = 'A' | 'B';",
    'export interface Query { move: number; part?: number }',
    "export interface Answer { verdict: 'YES' | 'NO'; odds: number }",
    'export declare function judge(move: number): Answer;',
    'export declare const LIMIT: number;',
  );

  it('notice what is removed, narrowed or newly required', () => {
    const after = library(
      "export type Kind = 'A';",
      'export interface Query { move: number }',
      "export interface Answer { verdict: 'YES' | 'NO'; odds: number | null }",
      'export declare function judge(move: number, part: number): Answer;',
    );
    expect(breakingTypeChanges(before, after, ['index.d.ts']).sort()).toEqual(
      ['Answer', 'Kind', 'LIMIT', 'Query', 'judge'].map((name) => `index.d.ts: ${name}`),
    );
  });

  it('let additions pass', () => {
    const after = library(
      "export type Kind = 'A' | 'B' | 'C';",
      'export interface Query { move: number; part?: number; fraction?: number }',
      "export interface Answer { verdict: 'YES' | 'NO' | 'UNCERTAIN'; odds: number; summary: string }",
      'export declare function judge(move: number | string, part?: number): Answer;',
      'export declare const LIMIT: number;',
      'export declare function explain(): string;',
    );
    expect(breakingTypeChanges(before, after, ['index.d.ts'])).toEqual([]);
  });
});
