import { afterAll, describe, expect, it } from 'vitest';
import { fighterOf } from '../../core/lookup.ts';
import { absenceOf, arrivalAt, recruitmentOf } from '../../core/story/arrival.ts';
import { story as published } from '../../core/story/index.ts';
import { itemsBy, talentsInReach, trophiesBy } from '../../core/story/reach.ts';
import { open } from '../store/helpers.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const server = await startServer();
afterAll(() => server.close());

const at = (slug, more) => arrivalAt(facts, { enemy: fighterOf(facts, slug), ...more });
const slugs = (fighters) => fighters.map(({ slug }) => slug);
const get = async (path) => (await server.get(path)).body;

describe('the story', () => {
  it('gives the chapters in the order of play, and each of the 18 fights once', async () => {
    const story = await get('/v1/story');
    expect(story).toEqual(published(facts, {}));
    expect(story.chapters.slice(2, 5).map(({ chapter, name }) => `${chapter} ${name}`)).toEqual([
      '3 Exilium',
      '4 Katib',
      '5 Edith',
    ]);
    const fights = story.chapters.flatMap((chapter) => chapter.fights);
    expect(fights.map(({ order }) => order).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 18 }, (_, index) => index + 1),
    );
    expect(fights[2]).toMatchObject({ enemy: { slug: 'holy-father' }, level: { min: 5, max: 12 } });
    expect(slugs(fights[0].heroes)).toEqual(['terrence']);
  });

  it("has the whole party from the second journey, and the game's own names with no import", async () => {
    const [heggem] = (await get('/v1/story?journey=2&lang=zh')).chapters;
    expect(heggem).toMatchObject({ name: '海格姆', fights: [{ enemy: { name: '疯狂的苦修者' }, level: { max: 48 } }] });
    expect(slugs(heggem.heroes)).toEqual(['terrence', 'viola', 'benita', 'norwood']);
  });

  it('refuses a journey that there is not', async () => {
    expect(await get('/v1/story?journey=0')).toMatchObject({ status: 400, parameter: 'journey', bounds: { min: 1 } });
    expect(() => published(facts, { journey: 1.5 })).toThrow('journey');
  });

  it('takes a corrected level, and leaves a correction to no fight dormant', () => {
    const store = open();
    const storyFights = ['holy-father', 'holy-mother'].map((fight) => ({
      fight,
      journey: 1,
      levelUsual: 14,
      source: 'a sheet',
    }));
    store.replaceLayer('CORRECTIONS', { storyFights });
    const corrected = store.snapshot().facts;
    expect(arrivalAt(corrected, { enemy: fighterOf(corrected, 20014) }).level).toEqual({ min: 5, max: 14 });
    expect(corrected.storyFights).toHaveLength(facts.storyFights.length);
  });
});

describe('on arriving', () => {
  it('an encounter picks its fight, and an ordinary enemy the first boss of its chapter', () => {
    expect(at('maddened-ascetic').level.max).toBe(6);
    expect(at('maddened-ascetic', { encounter: 'Maddened Ascetic (rematch)' }).level.max).toBe(43);
    expect(at('maddened-ascetic', { journey: 9 }).fight.journey).toBe(4);
    expect(at('stag')).toMatchObject({ exact: false, fight: { fight: 'fused-sprenger' } });
    expect(at('elmar-the-butcher', { encounter: 'Butcher' }).exact).toBe(false);
    expect(at('gold-digger').fight.fight).toBe('guderian-the-guardian');
    expect(at('wheel-monster')).toBeNull();
  });

  it.each([
    ['norwood', 'holy-father', undefined],
    ['viola', 'holy-father', 'party.joinsLater'],
    ['norwood', 'usurper', 'party.away'],
    ['benita', 'the-first-messenger', 'party.alone'],
    ['elena', 'dog', 'party.notInStory'],
    ['viola', 'dog', undefined],
  ])('%s against %s: %s', (hero, enemy, id) =>
    expect(absenceOf(facts, at(enemy), fighterOf(facts, hero))?.id).toBe(id),
  );

  it('Jerold must be recruited, but for in the expansion', () => {
    const note = (enemy) => recruitmentOf(facts, at(enemy), fighterOf(facts, 'jerold'))?.args.addOn.term;
    expect([note('usurper'), note('treasure-thieves')]).toEqual(['tides-of-oblivion', undefined]);
  });

  it('a talent is in reach only if its whole path can be paid for', () => {
    const reach = (enemy) => talentsInReach(fighterOf(facts, 'terrence'), at(enemy).stones);
    const lunges = (enemy) => [11101, 11102, 11103].filter((id) => reach(enemy).has(id)).length;
    expect(['maddened-ascetic', 'holy-father', 'fused-sprenger'].map(lunges)).toEqual([1, 2, 3]);
    expect(['maddened-ascetic', 'holy-father'].map((enemy) => reach(enemy).get(11401))).toEqual([1, 2]);
  });

  it("a boss's own reward can't be brought to its fight, unless from an earlier journey", () => {
    const hasDiscipline = (arrival) => trophiesBy(facts, arrival.fight).some(({ trophy }) => trophy === 60020);
    const arrivals = [at('maddened-ascetic'), at('elmar-the-butcher'), at('maddened-ascetic', { journey: 2 })];
    expect(arrivals.map(hasDiscipline)).toEqual([false, true, true]);
    expect(itemsBy(facts, at('maddened-ascetic').fight)).toHaveLength(5);
  });
});

describe('items and ailments', () => {
  it('lists every item with what it does and where it is, or those that can be had by a fight', async () => {
    const { count, results } = await get('/v1/items');
    expect(count).toBe(41);
    expect(results.filter(({ effect, found }) => !effect || !found)).toEqual([]);
    expect(results.find(({ name }) => name === 'Brute Force').effect).toContain('attack by 35');
    const early = await get('/v1/items?against=holy-father&kind=throwable');
    expect(early.results.map(({ name }) => name)).toEqual(['Throwing Knife', 'Fire Jar', 'Wildfire']);
  });

  it('lists each ailment once, with its cures', async () => {
    const { count, results } = await get('/v1/statuses?ailments=true');
    const ailment = (name) => results.find((status) => status.name === name);
    expect(count).toBe(30);
    expect(ailment('Poison')).toMatchObject({
      effect: null,
      buildUp: { hits: 4 },
      tick: { flat: 30, resistedBy: 'POISON' },
    });
    expect(ailment('Poison').cures.map(({ name }) => name)).toEqual(['Sour Conifer Leaf', 'Slightly Sweet Roots']);
    expect(ailment('Sanity loss').cures).toEqual([]);
    expect(ailment('Corrosion')).toMatchObject({ effect: 'LOWER', stat: 'DEFENCE', perMille: 500 });
    expect((await get('/v1/statuses')).results.filter(({ id }) => id === 10003)).toHaveLength(1);
  });
});
