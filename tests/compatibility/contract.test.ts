import { readFileSync } from 'node:fs';
import { findBreakingChanges, buildSchema as parseSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { buildSchema } from '../../api/graphql/schema.ts';
import { packagePath } from '../../db/package-root.ts';
import { generatedFiles } from '../../scripts/generated-files.ts';
import { breakingOpenApiChanges } from '../../scripts/openapi-changes.ts';
import { currentOpenApi } from '../../scripts/openapi-document.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const baseline = (name) => readFileSync(packagePath('baselines', name), 'utf8');

it('the SDL, the types and docs/reference.md are current (if not: npm run generate)', async () => {
  const files = Object.entries(await generatedFiles(builtInSnapshot()));
  expect(
    files.filter(([path, text]) => readFileSync(packagePath(path), 'utf8') !== text).map(([path]) => path),
  ).toEqual([]);
});

describe('OpenAPI', () => {
  it('has no breaking change since the last release', async () => {
    const before = JSON.parse(baseline('openapi.json'));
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

  it('has no breaking change since the last release', () => {
    expect(changesSince(baseline('schema.graphql'))).toEqual([]);
  });

  it('notices a field that is gone', () => {
    const sdl = `${baseline('schema.graphql')} extend type Fighter { height: Float }`;
    expect(changesSince(sdl)).toEqual(['Fighter.height was removed.']);
  });

  it('lets additions pass', () => {
    expect(changesSince('type Query { heroes: [Fighter!] } type Fighter { name: String! id: Int! }')).toEqual([]);
  });
});
