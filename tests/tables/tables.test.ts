import { Ajv } from 'ajv';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resolverOperations } from '../../resolvers/index.ts';
import { openStore } from '../../seed/open.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot, tempDatabase } from '../support/snapshots.ts';

let server = null;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const bodyOf = async (path) => (await server.get(path)).body;
const slugsOf = async (path) => (await bodyOf(path)).results.map((result) => result.slug);
const operation = (name) => resolverOperations.find((each) => each.name === name);

/** A fact that is added to the snapshot and not described must fail, so no object may have a field beyond its schema. */
function closed(schema) {
  return JSON.parse(
    JSON.stringify(schema, (_key, value) => (value?.properties ? { ...value, additionalProperties: false } : value)),
  );
}

function expectEveryRecordToFitItsSchema(snapshot) {
  const ajv = new Ajv({ strict: false });
  const check = (name, inputs) => {
    const fits = ajv.compile(closed(operation(name).output));
    for (const input of inputs) expect(fits(operation(name).run(snapshot, input)) || fits.errors).toBe(true);
  };
  const { fighters } = snapshot.facts;
  check('fighters', [{ limit: 1000, lang: 'zh' }]);
  check(
    'moves',
    fighters.map(({ id }) => ({ fighter: id, variants: true, limit: 1000 })),
  );
  check(
    'talents',
    fighters.filter(({ kind }) => kind === 'HERO').map(({ id }) => ({ hero: id })),
  );
  check('traps', [{}]);
  check('trophies', [{ limit: 1000, lang: 'zh' }]);
  check('statuses', [{}]);
  check('search', [{ q: 'parry' }, { q: '10041' }]);
  check('dataset', [{}]);
}

it('shows every built-in record as its schema says', () => expectEveryRecordToFitItsSchema(builtInSnapshot()));

describe('trophies and statuses', () => {
  it('lists the trophies by category, with what is known of each enhancement', async () => {
    expect((await bodyOf('/v1/trophies')).count).toBe(111);
    const { results } = await bodyOf('/v1/trophies?category=scars');
    expect(new Set(results.map(({ category }) => category))).toEqual(new Set(['SCARS']));
    expect(results.find(({ name }) => name === 'The Withered')).toMatchObject({
      bonuses: [{ stat: 'CRIT_DAMAGE', values: [40, 50, 60, 70, 80, 90] }],
      effect: { type: 104, text: 'Attack +7% at full HP.' },
    });
    expect(results.filter(({ effect }) => effect?.text === null)).toEqual([]);
  });

  it('lists Corrosion', async () => {
    expect((await bodyOf('/v1/statuses')).results.find(({ name }) => name === 'Corrosion')).toMatchObject({
      effect: 'LOWER',
      stat: 'DEFENCE',
      perMille: 500,
    });
  });
});

describe('fighters', () => {
  it('gives what a boss page leads with', async () => {
    expect(await bodyOf('/v1/enemies/edith')).toMatchObject({
      ...{ chapter: 5, expansion: false, hasWeakPoint: true, weakPoint: { damage: 6 }, backstabbable: false },
      phases: [
        { number: 1, startsWhen: null },
        { number: 2, startsWhen: expect.stringContaining('Lunatic') },
      ],
    });
  });

  it('gives the ordinary Butcher stats of her own', async () => {
    const { stats, encounters } = await bodyOf('/v1/enemies/butcher');
    expect(encounters).toMatchObject([
      { name: 'Elmar', boss: true },
      { name: 'Butcher', boss: false },
    ]);
    expect(stats.filter(({ journey }) => journey === 2)).toMatchObject([
      { encounter: 'Elmar', hp: 1806 },
      { encounter: 'Butcher', hp: 1666 },
    ]);
  });

  it('lists the First Messenger among both the heroes and the bosses, and once among all', async () => {
    const [all, heroes, bosses, others] = await Promise.all(
      ['fighters', 'heroes', 'enemies?boss=true', 'enemies?boss=false'].map((path) => slugsOf(`/v1/${path}`)),
    );
    expect([all.length, heroes.length, bosses.length, others.length]).toEqual([57, 7, 16, 35]);
    expect(heroes.filter((slug) => bosses.includes(slug))).toEqual(['the-first-messenger']);
  });

  it('means the enemy Elena under /v1/enemies only', async () => {
    const found = await Promise.all(['fighters', 'heroes', 'enemies'].map((table) => bodyOf(`/v1/${table}/elena`)));
    expect(found.map(({ id }) => id)).toEqual([10007, 10007, 20039]);
    expect((await bodyOf('/v1/enemies/elena/moves/1')).name).toBe('One-sword light combo');
  });

  it('points to the other table for a fighter who is not in this one', async () => {
    const { status, body } = await server.get('/v1/heroes/holy-father');
    expect([status, body.code, body.detail]).toEqual([
      404,
      'UNKNOWN_FIGHTER',
      expect.stringContaining('/v1/enemies/holy-father'),
    ]);
  });

  it('gives stats and totals with their sources, under any spelling and with a final slash', async () => {
    const father = await bodyOf('/v1/enemies/holy-father');
    expect(father.stats[0]).toMatchObject({
      hp: 2715,
      attack: 145,
      stamina: null,
      layer: 'BUILT_IN',
      source: 'holy-father;worked-out',
      attacks: { fire: 145, dark: null },
      resistances: { fire: 91, pierce: null },
    });
    expect(father.totals).toMatchObject({ rows: 56, counterable: 54, parryable: 38, countedFromRows: false });
    expect(father.publishedTotals.priorities).toContainEqual({ priority: 1, rows: 17 });
    expect(await bodyOf('/v1/enemies/The%20Holy_Father/')).toEqual(father);
  });

  it('pages, and keeps the true count past the end', async () => {
    expect(await slugsOf('/v1/heroes?limit=2&offset=1')).toEqual(['viola', 'benita']);
    expect(await bodyOf('/v1/heroes?offset=99')).toMatchObject({ count: 7, results: [] });
  });

  it("labels a move's name with its language, and refuses an unknown one", async () => {
    expect(await bodyOf('/v1/heroes/terrence/moves/1?lang=de')).toMatchObject({ lang: 'de' });
    for (const path of ['fighters', 'fighters/viola', 'fighters/viola/moves', 'heroes/viola/talents', 'traps']) {
      expect(await bodyOf(`/v1/${path}?lang=xx`)).toMatchObject({ status: 400, suggestions: ['en', 'de', 'ja', 'zh'] });
    }
  });
});

describe('moves', () => {
  it("gives a part's windows and keyframes, and null for what is unknown", async () => {
    const [part] = (await bodyOf('/v1/heroes/terrence/moves/parry')).parts;
    expect(part.priority).toBe(2);
    expect(part.windows).toContainEqual({ kind: 'COUNTER', start: 0.117, end: 0.255, dispute: null });
    expect(part.curves.counter.keyframes).toEqual([
      { time: 0.117, value: 1 },
      { time: 0.255, value: 0 },
    ]);
    expect((await bodyOf('/v1/enemies/holy-father/moves/3')).parts.map(({ priority }) => priority)).toEqual([
      null,
      null,
      null,
    ]);
  });

  it('keeps a window that starts at 0, and shows a dispute', async () => {
    const [first, second] = (await bodyOf('/v1/heroes/viola/moves/1')).parts;
    expect(first.windows[0]).toEqual({ kind: 'COUNTER', start: 0, end: 0.427, dispute: null });
    expect(second.windows[0].dispute).toEqual(expect.any(String));
  });

  it('reads the windows under the ruleset asked for', async () => {
    const kinds = async (rules) =>
      (await bodyOf(`/v1/heroes/elena/moves/16?rules=${rules}`)).parts[0].windows.map(({ kind }) => kind);
    expect(await kinds('article')).toContain('CLOSE_WINDOW');
    expect(await kinds('game')).toContain('PARRY_BOX');
    expect(await kinds('game')).not.toContain('CLOSE_WINDOW');
  });

  it('lists variants only on request, and links them to their move', async () => {
    const numbers = async (query) =>
      (await bodyOf(`/v1/heroes/viola/moves${query}`)).results.map(({ number }) => number);
    expect(await numbers('')).not.toContain(1002);
    expect(await numbers('?variants=true')).toContain(1002);
    expect((await bodyOf('/v1/heroes/viola/moves/2')).variants).toEqual([1002, 2002]);
    expect((await bodyOf('/v1/heroes/viola/moves/1002')).variantOf).toBe(2);
  });

  it('says which part of the path was not found', async () => {
    expect(await bodyOf('/v1/enemies/holy-father/moves/9999')).toMatchObject({ status: 404, code: 'UNKNOWN_MOVE' });
    expect(await bodyOf('/v1/enemies/nobody/moves/1')).toMatchObject({ status: 404, code: 'UNKNOWN_FIGHTER' });
  });
});

it('lists talents with the moves that they unlock', async () => {
  const { results } = await bodyOf('/v1/heroes/terrence/talents');
  expect(results.find(({ id }) => id === 11201)).toMatchObject({
    name: 'Parry',
    startsUnlocked: true,
    unlocksMoves: [11],
  });
});

describe('search', () => {
  it.each([
    ['terence', 'FIGHTER', 10001],
    ['holy f', 'FIGHTER', 20014],
    ['black sprite', 'FIGHTER', 20003],
    ['burning', 'MOVE', 19],
    ['eye for an eye', 'TALENT', 17212],
    ['射箭', 'FIGHTER', 20002],
  ])('ranks the right result first for %s, with a path that works', async (q, kind, id) => {
    const [best] = (await bodyOf(`/v1/search?q=${encodeURIComponent(q)}`)).results;
    expect([best.kind, best.id]).toEqual([kind, id]);
    expect((await server.get(best.path)).status).toBe(200);
  });

  it('matches a number only to itself', async () => {
    const { results } = await bodyOf('/v1/search?q=3&fighter=jerold&kind=move');
    expect(results.map(({ id }) => id)).toEqual([3]);
  });

  it('refuses blank text', async () => expect((await server.get('/v1/search?q=%20')).status).toBe(400));
});

describe('the dataset', () => {
  it('gives the published totals, the credits and the notice', async () => {
    const dataset = await bodyOf('/v1/dataset');
    expect(dataset.totals).toMatchObject({
      enemies: { rows: 1217, counterable: 790, parryable: 674, countedFromRows: false },
      heroes: { rows: 615, counterable: 306, parryable: 300 },
    });
    expect(dataset).toMatchObject({
      version: builtInSnapshot().facts.version,
      counts: { talents: 211 },
      conflicts: [],
    });
    expect(dataset.notice).toContain('unofficial fan project');
    expect(dataset.sources.map(({ name }) => name)).toContain('wiki');
  });

  it('shows a correction as the origin of its field, and as a conflict', () => {
    const store = openStore(tempDatabase());
    store.replaceLayer('CORRECTIONS', {
      parts: [{ fighter: 10001, move: 11, part: 1, priority: 4, source: 'mine.csv' }],
    });
    const snapshot = store.snapshot();
    store.close();
    const [part] = operation('move').run(snapshot, { fighter: 'terrence', move: 11 }).parts;
    expect(part.origins).toContainEqual({ layer: 'CORRECTIONS', source: 'mine.csv', fields: ['priority'] });
    expect(operation('dataset').run(snapshot, {}).conflicts).toMatchObject([
      { field: 'priority', overridden: { layer: 'BUILT_IN', value: '2' }, inUse: { source: 'mine.csv', value: '4' } },
    ]);
  });
});

describeWithTables("the tables after an import of the game's", () => {
  it('lists the egg, the corpse and the other scenery only when asked to', async () => {
    const snapshot = await importedSnapshot();
    const movesOf = (input) =>
      operation('enemies')
        .run(snapshot, input)
        .results.map(({ moveCount }) => moveCount);
    expect(movesOf({})).toHaveLength((await bodyOf('/v1/enemies')).count);
    expect(movesOf({})).not.toContain(0);
    expect(new Set(movesOf({ hasMoves: false }))).toEqual(new Set([0]));
  });

  it('shows every record as its schema says', async () => expectEveryRecordToFitItsSchema(await importedSnapshot()));

  it('counts the totals from the rows, even with no published totals to fall back on', async () => {
    const imported = await importedSnapshot();
    const fighters = imported.facts.fighters.map((fighter) => ({ ...fighter, totals: null }));
    const { totals } = operation('dataset').run({ ...imported, facts: { ...imported.facts, fighters } }, {});
    expect(totals).toMatchObject({
      enemies: { rows: 1217, counterable: 790, counterableAndRebound: 704, parryable: 674, countedFromRows: true },
      heroes: { rows: 615, counterable: 306, parryable: 300, countedFromRows: true },
    });
  });

  it('lists the traps, and translates names', async () => {
    const imported = await importedSnapshot();
    expect(operation('traps').run(imported, {}).count).toBe(60);
    const { name, lang } = operation('fighter').run(imported, { id: 'terrence', lang: 'zh' });
    expect([name, lang]).toEqual([expect.stringMatching(/\p{Script=Han}/u), 'zh']);
  });
});
