import { afterAll, describe, expect, it } from 'vitest';
import { fight } from '../../core/fights/fight.ts';
import { isEnemy } from '../../core/lookup.ts';
import { patterns as published } from '../../core/patterns/index.ts';
import { openingOf } from '../../core/patterns/openings.ts';
import { patterns } from '../../core/patterns/patterns.ts';
import { patterns as operation } from '../../resolvers/patterns/index.ts';
import { moveOf, open } from '../store/helpers.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const server = await startServer();
afterAll(() => server.close());

const oddsOf = ({ openers }) => Object.fromEntries(openers.map(({ move, chance }) => [move, chance.max]));
const idsOf = (said) => said.args.sentences.map(({ id }) => id);

describe('what comes', () => {
  it('is for the first phase, straight ahead, at full health, over every distance', () => {
    const answer = patterns(facts, { enemy: 'holy-father' });
    expect(answer).toMatchObject({ phase: 1, angle: 0, health: 1, distance: null, stance: 'plain', needsImport: true });
    expect(answer.bands.map(({ to }) => to)).toEqual([5.5, 6, 7, 14, 20, null]);
    expect(oddsOf(answer.bands[0])).toEqual({ 3: 0.333333, 7: 0.333333, 11: 0.333333 });
    expect(oddsOf(answer.stances[1].bands[0])).toEqual({ 4: 0.333333, 8: 0.333333, 12: 0.333333 });
    expect(idsOf(answer.summary)).toEqual(
      expect.arrayContaining(['pattern.elsewhere', 'pattern.later', 'pattern.needsImport']),
    );
  });

  it("follows an encounter's phases and stances, and skips a phase with no attack", () => {
    expect(patterns(facts, { enemy: 'Ascetic (rematch)' }).phase).toBe(2);
    expect(patterns(facts, { enemy: 'Elena (first duel)' }).stances.map(({ stance }) => stance)).toEqual([
      'first duel',
    ]);
    expect(patterns(facts, { enemy: 'higgins' }).phase).toBe(2);
  });

  it("names the moves that come only while another's cooldown runs", () =>
    expect(idsOf(patterns(facts, { enemy: 'terror-obsession', distance: 2 }).summary)).toContain('pattern.waiting'));

  it('lists reactions apart', () => {
    const { reactions, openers } = patterns(facts, { enemy: 'elena-duel', distance: 10 });
    expect(new Set(reactions.map(({ move }) => move))).toEqual(new Set([15, 16]));
    expect(reactions.every(({ triggers }) => triggers.includes('PLAYER_SHOOTING'))).toBe(true);
    expect(openers.map(({ move }) => move)).toEqual([5]);
  });

  it('says where a combo may stop', () => {
    const after = (distance) => patterns(facts, { enemy: 'holy-father', distance }).followUps[0];
    expect(after(undefined)).toMatchObject({ move: 3, part: 1, mayStop: true });
    expect(after(6)).toMatchObject({ mayStop: false, next: [{ kind: 'NEXT_PART', chance: { min: 1 } }] });
    expect(after(7).next).toMatchObject([{ kind: 'STOP', chance: { min: 1 } }]);
  });

  it('follows a corrected row, as does the start range of its move', () => {
    const store = open();
    store.replaceLayer('CORRECTIONS', { openers: [{ fighter: 20014, order: 5, distanceTo: 25, source: 'a sheet' }] });
    const snapshot = store.snapshot();
    const row = snapshot.facts.fighters.find(({ id }) => id === 20014).openers[4];
    expect([row.source, row.origins.distanceTo].map((id) => snapshot.facts.sources[id].name)).toEqual([
      'game-scripts',
      'a sheet',
    ]);
    expect(oddsOf(patterns(snapshot.facts, { enemy: 20014, distance: 24 }))).toEqual({ 14: 1 });
    expect(moveOf(snapshot, 20014, 14).startRange).toEqual({ min: 6, max: 25 });
    expect(snapshot.conflicts).toMatchObject([{ fighter: 20014, field: 'openers 5 distanceTo' }]);
  });

  it('is worded by the core as by the server, for every enemy', () => {
    for (const { id: enemy } of facts.fighters.filter(isEnemy)) {
      expect(published(facts, { enemy })).toEqual(operation.run(builtInSnapshot(), { enemy }));
    }
  });

  it.each([
    ['distance=-1', { parameter: 'distance', bounds: { min: 0 } }],
    ['angle=181', { parameter: 'angle', bounds: { max: 180 } }],
    ['health=0', { parameter: 'health', bounds: { above: 0 } }],
    ['phase=3', { parameter: 'phase', suggestions: ['1', '2'] }],
    ['stance=berserk', { parameter: 'stance', suggestions: ['plain', 'enchanted'] }],
    ['phase=2&stance=plain', { parameter: 'stance' }],
  ])('refuses %s', async (query, problem) => {
    expect(await server.get(`/v1/patterns/holy-father?${query}`)).toMatchObject({ status: 400, body: problem });
  });

  it('does not call the openings none for want of an import', async () =>
    expect((await server.get('/v1/patterns/dog?format=markdown&rows=openings')).text).toContain(
      'When to hit back: not known.',
    ));

  it('is in GraphQL', async () => {
    const query = '{ patterns(enemy: "圣父", distance: 18) { enemy { slug } openers { move chance { min } } } }';
    expect((await server.post('/graphql', { query })).body.data.patterns).toEqual({
      enemy: { slug: 'holy-father' },
      openers: [{ move: 14, chance: { min: 1 } }],
    });
  });
});

describe('an opening', () => {
  const moveWith = (timing, more = {}) => ({
    number: 1,
    attacks: true,
    shots: [],
    parts: [
      {
        number: 1,
        projectile: null,
        timing: {
          active: [
            { start: 0.1, end: 0.2 },
            { start: 0.3, end: 0.4 },
          ],
          runExit: null,
          ...timing,
        },
      },
    ],
    ...more,
  });

  it.each([
    ['runs from the last hit to the walk away, or to the end', moveWith({ runExit: 0.9 }), { min: 0.5, max: 0.6 }],
    ['is exact with no walk away', moveWith({}), { min: 0.6, max: 0.6 }],
    ['is never negative', moveWith({ runExit: 0.3 }), { min: 0, max: 0.6 }],
    ['is unknown with no box', moveWith({ active: [] }), null],
    ['is unknown where the box never closes', moveWith({ active: [{ start: 0.5, end: 1 }] }), null],
    ['is unknown after a shot', moveWith({}, { shots: [{ parts: null }] }), null],
  ])('%s', (_, move, opening) => expect(openingOf(move)).toEqual(opening));
});

describeWithTables('when to hit back', () => {
  it('gives an Execution no count to flinch or to Weaken', async () => {
    const { attacks } = fight((await importedSnapshot()).facts, { hero: 'terrence', enemy: 'holy-father' });
    const counts = (number) => attacks.find(({ move }) => move === number);
    expect(counts(108)).toMatchObject({ hitsToFlinch: null, usesToWeaken: null });
    expect(counts(1).hitsToFlinch).toEqual({ min: 12, max: 12 });
  });

  it('puts first what nothing cuts short, and gives no seconds', async () => {
    const { openings, needsImport, summary } = patterns((await importedSnapshot()).facts, { enemy: 'elena-duel' });
    expect([needsImport, idsOf(summary).at(-1)]).toEqual([false, 'pattern.bestOpening']);
    expect(openings[0].cutShortBy).toEqual([]);
    expect(openings.find(({ move }) => move === 1).cutShortBy).toHaveLength(1);
    expect(openings.filter(({ seconds }) => seconds !== null)).toEqual([]);
  });

  it('gives seconds once the length of the last part is known', async () => {
    const known = structuredClone((await importedSnapshot()).facts);
    moveOf({ facts: known }, 20014, 18).parts.at(-1).duration = 2;
    const { opening, seconds } = patterns(known, { enemy: 20014, phase: 2 }).openings.find(({ move }) => move === 18);
    expect(seconds).toEqual({ min: opening.min * 2, max: opening.max * 2 });
  });

  it('knows the 12 last parts that go on to a recovery', async () => {
    const { fighters } = (await importedSnapshot()).facts;
    const lasts = fighters.filter(isEnemy).flatMap(({ moves }) => moves.map(({ parts }) => parts.at(-1).timing));
    expect(lasts.filter((timing) => timing?.active.length > 0 && timing.recovers)).toHaveLength(12);
  });
});
