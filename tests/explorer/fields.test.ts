import { describe, expect, test } from 'vitest';
import { operations } from '../../api/operations.ts';
import { languageFor } from '../../messages/languages.ts';
import { fieldOf, inputFrom, withFollowers } from '../../web/explorer/form/field.ts';
import { inputOf, PARAMETERS } from '../../web/explorer/form/parameters.ts';
import { MIRROR_FIELDS } from '../../web/explorer/views/designers/mirror-fields.ts';
import { PUNISH_FIELDS } from '../../web/explorer/views/designers/punish-fields.ts';

const inputSchemaOf = (name) => operations.find((operation) => operation.name === name).input;

/** Every value that an input can hold, as [path, schema]. */
function leavesOf(schema, path = '') {
  if (schema.items?.properties) return leavesOf(schema.items, `${path}[0]`);
  if (!schema.properties) return [[path, schema]];
  return Object.entries(schema.properties).flatMap(([name, inner]) => leavesOf(inner, path ? `${path}.${name}` : name));
}

function kindOf(schema) {
  const { type, enum: codes, 'x-kind': special } = schema.items ?? schema;
  if (codes) return 'code';
  if (special === 'fraction') return 'number';
  if ([type].flat().includes('string')) return 'text';
  return type === 'boolean' ? 'flag' : 'number';
}

describe('what the explorer reads from a URL or a box', () => {
  test.each([
    ['.8', 0.8],
    ['100.', 100],
    ['1e2', 100],
    ['30 ', 30],
    ['1,5', 1.5],
    ['0,125', 0.125],
    ['-,5', -0.5],
    ['1,500', '1,500'],
    ['0x10', '0x10'],
    ['1e999', '1e999'],
  ])('takes the number %j as %j', (text, value) => {
    expect(inputOf({ attack: text })).toEqual({ attack: value });
  });

  test('takes flags and codes in every spelling that the server does', () => {
    expect(inputOf({ counterable: 'No', boss: '1', mechanic: 'beat-back', projectile: 'multiBounce' })).toEqual({
      counterable: false,
      boss: true,
      mechanic: 'BEAT_BACK',
      projectile: 'MULTI_BOUNCE',
    });
  });

  test('puts each value at its place in the request, and fills in what must be there', () => {
    expect(inputOf({ 'strike[1].damage': '7', 'attackerState.huge': 'yes' })).toEqual({
      strike: [{}, { damage: 7 }],
      attackerState: { huge: true },
    });
    expect(inputFrom(PUNISH_FIELDS, { damage: '', victimAction: 'projectile', phases: 'none' })).toMatchObject({
      hit: { damage: 100, action: 'STRIKE' },
      victim: { action: 'PROJECTILE' },
      tuning: { phases: [] },
    });
  });

  test('leaves every object as it was', () => {
    inputOf({ '__proto__.polluted': '1', 'constructor.prototype.polluted': '1' });
    expect({}.polluted).toBeUndefined();
  });

  test('counts hits from 1, as their cards do', () => {
    expect(languageFor().say(fieldOf(PARAMETERS, 'hits[2].power').label)).toBe('Hit 3: Power');
  });
});

describe('what a change takes with it', () => {
  test('a place of the old journey', () => {
    const params = { attacker: 'dog', enemyStats: 'journey 1', using: '2' };
    expect(withFollowers(PARAMETERS, params, { journey: '2' })).toEqual({ journey: '2', enemyStats: '' });
    expect(withFollowers(PARAMETERS, params, { journey: '' })).toEqual({ journey: '' });
  });

  test("the old hero's move numbers in an exchange, but for the dodge", () => {
    const hits = [
      { move: '3', using: '11', fraction: '0.2', counterable: 'true' },
      { move: '1', using: '102', fraction: '0.2' },
      { by: 'DEFENDER', move: '5', part: '2' },
    ];
    const params = { defender: 'terrence', attacker: 'dog', hits: JSON.stringify(hits) };
    expect(JSON.parse(withFollowers(PARAMETERS, params, { defender: 'viola' }).hits)).toEqual([
      { move: '3', counterable: 'true' },
      hits[1],
      { by: 'DEFENDER' },
    ]);
  });
});

describe("the explorer's fields", () => {
  const ASKED =
    'counter parry reflect block beatBack dodge windows matchups matchup answers damage exchange guide fight nextTalents';

  test.each(ASKED.split(' '))('label every parameter of %s, and read it as its own kind', (name) => {
    const misread = leavesOf(inputSchemaOf(name)).filter(([path, schema]) => {
      const { kind, options = [] } = fieldOf(PARAMETERS, path);
      const { label } = fieldOf(PARAMETERS, path.split('.').at(-1));
      const codes = (schema.items ?? schema).enum ?? [];
      return (
        typeof label === 'string' ||
        kind.replace('tick', 'flag') !== kindOf(schema) ||
        codes.some((code) => !options.some(({ value }) => value === code))
      );
    });
    expect(misread.map(([path]) => path)).toEqual([]);
  });

  test.each([
    ['mirrorDesignCheck', MIRROR_FIELDS, /^$/],
    // A move's own exceptions stand in for its tier's bonus, and the rest of the tuning is for simulations.
    ['punishCounter', PUNISH_FIELDS, /^tuning\.(light|medium|heavy|stage|ai|specialBufferFrames)/],
  ])('give %s a control for every input that its rules use', (name, fields, unused) => {
    const wanted = leavesOf(inputSchemaOf(name)).filter(([path]) => !unused.test(path));
    const offered = Object.values(fields).filter(({ path }) => path);
    expect(Object.fromEntries(offered.map(({ path, kind }) => [path, kind.replace('tick', 'flag')]))).toEqual(
      Object.fromEntries(wanted.map(([path, schema]) => [path, kindOf(schema)])),
    );
  });
});
