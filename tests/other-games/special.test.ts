import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playEncounter, SPECIALS } from '../../core/other-games/special/index.ts';
import { knight, run, SEEDED, zombie } from './fixtures.ts';

const special = (input) => run('special', { creatures: [knight, zombie], ...input });
const fire = { special: 'GRUDGE', target: 'k' };
const targets = ({ creatures }) => Object.fromEntries(creatures.map(({ id, target }) => [id, target]));

describe('the meter', () => {
  test('is set to 100 by a charge of 100, but to 90 by 100 damage', () => {
    expect(special({ charge: 100 })).toMatchObject({ charge: 100, charged: true, experience: 0 });
    expect(special({ damage: [100] })).toMatchObject({ charge: 90, charged: false, experience: 100 });
  });

  test('gains with the experience at each hit, and stops at full', () => {
    expect(special({ damage: [60, 60] }).events).toMatchObject([
      { charge: 54, experience: 60 },
      { charge: 100, experience: 120 },
    ]);
  });

  test('is full after many small gains that add up to it', () => {
    expect(special({ charge: 10, damage: Array(1000).fill(0.1), fire }).fired).toBe(true);
  });

  test('gains nothing from damage that the player gets no credit for', () => {
    expect(special({ accidents: [{ attacker: 'z', victim: 'k', damage: 500 }] })).toMatchObject({
      charge: 0,
      experience: 0,
    });
  });

  test.each([{ charge: 99.999 }, { damage: [111.11] }, {}])('at %j refuses, and changes nothing', (input) => {
    const { charge, creatures } = special(input);
    const refused = special({ ...input, fire });
    expect(refused).toMatchObject({ fired: false, reason: 'NOT_CHARGED', charge, creatures });
    expect(refused.summary).toContain('not charged');
  });
});

describe('GRUDGE', () => {
  test('sets a Knight and a Leech Zombie three units away on each other', () => {
    expect(targets(special({}))).toEqual({ k: 'player', z: 'player' });
    const result = special({ charge: 100, fire });
    expect(result).toMatchObject({ fired: true, reason: null, charge: 0 });
    expect(targets(result)).toEqual({ k: 'z', z: 'k' });
  });

  test('leaves the creatures as an accidental hit does', () => {
    expect(special({ charge: 100, fire }).creatures).toEqual(
      special({ accidents: [{ attacker: 'z', victim: 'k' }] }).creatures,
    );
  });

  test('passes over a nearer creature of the same kind, and a further one of another', () => {
    const creatures = [knight, { ...knight, id: 'k2', x: 1 }, { ...zombie, id: 'far', x: 2.5, y: 2.5 }, zombie];
    expect(targets(special({ charge: 100, fire, creatures }))).toEqual({ k: 'z', z: 'k', k2: 'player', far: 'player' });
  });

  test('settles a tie by id, whatever the order of the list or the float noise', () => {
    const creatures = [
      { ...knight, x: 0.3 },
      { ...zombie, id: 'a', x: 0.5 },
      { ...zombie, id: 'b', x: 0.1 },
      { ...zombie, id: 'c', x: 0.3, y: -0.2 },
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray(creatures, { minLength: 4 }), (shuffled) => {
        expect(targets(special({ charge: 100, fire, creatures: shuffled })).k).toBe('a');
      }),
      SEEDED,
    );
  });

  test('with no creature of another kind refuses, and keeps the charge', () => {
    const result = special({ charge: 100, fire, creatures: [knight, { ...knight, id: 'k2' }] });
    expect(result).toMatchObject({ fired: false, reason: 'NO_OTHER_KIND', charge: 100 });
    expect(targets(result)).toEqual({ k: 'player', k2: 'player' });
  });
});

test("a kind's letter case does not make it another kind", () => {
  const result = special({ charge: 100, fire, creatures: [knight, { ...zombie, kind: knight.kind.toUpperCase() }] });
  expect(result.reason).toBe('NO_OTHER_KIND');
});

test('an accident within one kind starts no fight', () => {
  const result = special({
    creatures: [knight, { ...knight, id: 'k2', target: null }],
    accidents: [{ attacker: 'k', victim: 'k2' }],
  });
  expect(targets(result)).toEqual({ k: 'player', k2: null });
});

describe('weapons', () => {
  test.each([
    [{ weapon: 'spitebrand' }, { fired: true, special: 'GRUDGE' }],
    [{ weapon: 'Iron Sword' }, { fired: false, reason: 'NOT_ON_WEAPON', special: null, charge: 100 }],
    [
      { weapon: 'Iron Sword', special: 'GRUDGE' },
      { fired: false, reason: 'NOT_ON_WEAPON', charge: 100 },
    ],
  ])('%j', (trigger, expected) => {
    expect(special({ charge: 100, fire: { ...trigger, target: 'k' } })).toMatchObject(expected);
  });

  test('a second special needs only an entry in the registry', () => {
    const LULL = {
      description: 'The struck creature forgets everyone.',
      fire(target) {
        if (target.target === null) return { refusal: 'ALREADY_CALM', detail: 'It is after nobody.' };
        target.target = null;
        return { refusal: null, detail: 'It calms down.' };
      },
    };
    const registry = new Map([...SPECIALS, ['LULL', LULL]]);
    const tuning = { ...run('specialTuning').values, weapons: [{ name: 'Harp', special: 'LULL' }] };
    const lull = (charge, target) =>
      playEncounter(
        { charge, fire: { weapon: 'Harp', target: 'k' }, creatures: [{ ...knight, target }] },
        tuning,
        registry,
      );
    expect(lull(100, 'player')).toMatchObject({
      fired: true,
      special: 'LULL',
      charge: 0,
      creatures: [{ target: null }],
    });
    expect(lull(50, 'player')).toMatchObject({ reason: 'NOT_CHARGED', creatures: [{ target: 'player' }] });
    expect(lull(100, null)).toMatchObject({ reason: 'ALREADY_CALM', charge: 100 });
  });
});
