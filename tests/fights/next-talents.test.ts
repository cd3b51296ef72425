import { describe, expect, test } from 'vitest';
import { playableHeroes } from '../../core/lookup.ts';
import { build, fight, nextTalents } from '../../resolvers/fights/index.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { idsIn, unworded } from './said.ts';

const ask = (query) => nextTalents.run(builtInSnapshot(), { hero: 'terrence', against: 'holy-father', ...query });
const offer = (query, id) =>
  unworded(nextTalents, { hero: 'terrence', against: 'holy-father', ...query }).results.find(
    ({ talent }) => talent.id === id,
  );

describe('the next talent', () => {
  test("is Terrence's counter against the Holy Father, for what it opens", () => {
    const { summary, results } = ask({});
    expect(results[0]).toMatchObject({ talent: { id: 11202, level: 1 }, cost: ['IMMUNDUS'], modelled: true });
    expect(results[0].gains[0]).toMatchObject({ kind: 'ANSWERS', mechanic: 'COUNTER', before: 0, after: 17 });
    expect(summary).toMatch(/^Against the Holy Father, Terrence gains most from Counter Attack, for 1 Immundus\./);
  });

  test('lists exactly what can be bought now, best first', () => {
    for (const hero of playableHeroes(builtInSnapshot().facts)) {
      const owned = new Map(
        build.run(builtInSnapshot(), { hero: hero.id }).talents.map(({ id, level }) => [id, level]),
      );
      const buyable = hero.talents.filter(({ id, parent, costs }) => {
        const cost = costs[owned.get(id) ?? 0];
        return cost && cost !== 'ACHIEVEMENT' && (parent === null || owned.has(parent));
      });
      const { results } = ask({ hero: hero.id, against: undefined });
      expect(results.map(({ talent }) => talent.id).sort()).toEqual(buyable.map(({ id }) => id).sort());
      const values = results.map(({ value }) => value);
      expect(values).toEqual(values.toSorted((a, b) => b - a));
      expect(values[0]).toBeGreaterThan(0);
    }
  });

  test('values the whole path against the whole cost, so a prerequisite hides nothing', () => {
    const { path, cost, gains, modelled } = offer({ hero: 'norwood' }, 14307);
    expect(path.map(({ name }) => name)).toEqual(['Health Potion: Patience', 'Health Potion: Toughness']);
    expect([cost, modelled]).toEqual([['CHIPPED_IMMUNDUS', 'IMMUNDUS'], false]);
    expect(gains).toMatchObject([{ kind: 'SURVIVAL' }]);
    const [parry] = ask({ hero: 'benita', against: undefined }).results;
    expect(parry.path.map(({ id }) => id)).toEqual([13201, 13202]);
    expect(parry.gains.map(({ mechanic }) => mechanic)).toContain('PARRY');
  });

  test('offers the next level, with the damage that a fight then shows', () => {
    const execution = (talents) =>
      fight
        .run(builtInSnapshot(), { hero: 'terrence', enemy: 'holy-father', journey: 2, level: 1, talents })
        .attacks.find(({ move }) => move === 108);
    const { talent, cost, gains } = offer({ talents: '11207:2', journey: 2, level: 1 }, 11207);
    expect([talent.level, cost]).toEqual([3, ['IMMUNDUS_DIAMOND']]);
    expect(gains).toMatchObject([
      { kind: 'DAMAGE', move: 108, before: execution('11207:2').damage.min, after: execution('11207:3').damage.min },
    ]);
  });

  test('keeps to the stones that can be had by the fight, less those spent', () => {
    const stonesFor = (query) => new Set(ask(query).results.flatMap(({ cost }) => cost));
    expect([...stonesFor({ against: 'maddened-ascetic' })]).toEqual(['CHIPPED_IMMUNDUS']);
    expect(stonesFor({ against: 'maddened-ascetic', journey: 2 })).toContain('IMMUNDUS_CRYSTAL');
    expect(stonesFor({})).toContain('IMMUNDUS');
    expect(stonesFor({ talents: 'Counter Attack,Devout,11409' })).not.toContain('IMMUNDUS');
  });

  test('counts hits survived, and says when a talent needs the Abnormal state', () => {
    const [gain] = offer({ abnormal: true }, 11409).gains;
    expect(gain.kind).toBe('SURVIVAL');
    expect(gain.after).toBeGreaterThan(gain.before);
    expect(offer({}, 11409).gains).toEqual([]);
    expect(idsIn(offer({}, 11409).summary)).toContain('nextTalent.onlyAbnormal');
  });

  test('says plainly when an effect is not modelled, or adds nothing here', () => {
    expect(offer({}, 11301)).toMatchObject({
      modelled: false,
      value: 0,
    });
    expect(idsIn(offer({}, 11301).summary)).toContain('nextTalent.unmodelled');
    expect(offer({}, 11204)).toMatchObject({ modelled: true, gains: [] });
    expect(offer({ against: 'club-fiend' }, 11204).gains[0]).toMatchObject({ kind: 'DAMAGE', move: 107, before: 0 });
    expect(ask({ talents: 'all' })).toMatchObject({ results: [], summary: 'Terrence has no talent left to buy.' });
  });

  test('is served against all bosses, and priced by their number', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(server.close);
    const { body } = await server.get('/v1/heroes/norwood/next-talents');
    expect(body).toEqual(ask({ hero: 'norwood', against: undefined }));
    const price = (against) => nextTalents.cost(builtInSnapshot(), { hero: 'norwood', against });
    expect(price(undefined)).toBeGreaterThan(5 * price('dog'));
  });
});
