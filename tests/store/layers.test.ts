import { describe, expect, it } from 'vitest';
import { lostFacts } from '../../db/lost-facts.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { fighterOf, HOLY_FATHER, moveOf, open, partOf, priorityIn, priorityRecords, withSqlite } from './helpers.ts';

const source = 'tables.lua';
const withTables = (records) => open().preview('GAME_TABLES', records);
const window = (fighter, move, curves) => ({ fighter, move, part: 1, source, ...curves });

describe('corrections', () => {
  const corrected = (records) => open().preview('CORRECTIONS', records);

  it('rename a fighter and keep its slug, and change one figure of a stat block', () => {
    const about = { source, fighter: HOLY_FATHER };
    const snapshot = corrected({
      fighters: [{ ...about, name: 'Pope' }],
      stats: [{ ...about, context: 'journey 1 phase 1', darkResistance: 7 }],
    });
    const father = fighterOf(snapshot, HOLY_FATHER);
    expect(father).toMatchObject({
      name: 'Pope',
      slug: 'holy-father',
      aliases: expect.arrayContaining(['Holy Father']),
    });
    expect(father.stats[0].resistances).toMatchObject({ fire: 91, dark: 7 });
  });

  it('create no fighter, stat block or talent', () => {
    const snapshot = corrected({
      fighters: [{ source, fighter: 20999, name: 'Nobody' }],
      stats: [{ source, fighter: 10001, context: 'nowhere', hp: 1 }],
      talents: [{ source, fighter: 10001, talent: 19999, name: 'Nothing' }],
    });
    const sizes = ({ facts }) => facts.fighters.map(({ stats, talents }) => [stats.length, talents.length]);
    expect(sizes(snapshot)).toEqual(sizes(builtInSnapshot()));
  });

  it("move a move's range with its corrected part", () => {
    const power = (move, value) => ({ source, fighter: 20007, move, part: 1, power: value });
    const snapshot = corrected({ parts: [power(7, 110), power(1, 200), power(2, 0)] });
    expect([7, 1, 2].map((move) => moveOf(snapshot, 20007, move).power)).toEqual([
      { min: 110, max: 110 },
      { min: 151, max: 200 },
      { min: 111, max: 153 },
    ]);
  });
});

describe('layers', () => {
  it('win field by field, and each field keeps its source', () => {
    const store = open();
    const row = { fighter: 10001, move: 1, part: 1 };
    store.replaceLayer('CORRECTIONS', { parts: [{ ...row, power: 0, source: 'wiki.csv' }] });
    store.replaceLayer('GAME_TABLES', { parts: [{ ...row, power: 62, counterable: false, rate: null, source }] });
    const snapshot = store.snapshot();
    const part = partOf(snapshot, 10001, 1, 1);

    expect(part).toMatchObject({ power: 0, counterable: false, rate: 0.8, parryable: null });
    expect(['power', 'counterable', 'rate'].map((field) => snapshot.facts.sources[part.origins[field]])).toEqual([
      { layer: 'CORRECTIONS', name: 'wiki.csv' },
      { layer: 'GAME_TABLES', name: source },
      { layer: 'BUILT_IN', name: 'terrence' },
    ]);
    const conflict = {
      ...row,
      talent: null,
      field: 'power',
      inUse: { layer: 'CORRECTIONS', name: 'wiki.csv', value: '0' },
    };
    expect(snapshot.conflicts).toEqual([
      { ...conflict, overridden: { layer: 'BUILT_IN', name: 'terrence', value: '61' } },
      { ...conflict, overridden: { layer: 'GAME_TABLES', name: source, value: '62' } },
    ]);
    expect(snapshot.layers.slice(1)).toEqual([
      { layer: 'GAME_TABLES', facts: 2, sources: [source] },
      { layer: 'CORRECTIONS', facts: 1, sources: ['wiki.csv'] },
    ]);
  });

  it('list a stated window that a later layer lacks, and drop its dispute', () => {
    const snapshot = withTables({ windows: [window(10007, 6, { counter: [] })] });
    expect(partOf(snapshot, 10007, 6, 1).curves.counter).toEqual([]);
    expect(partOf(snapshot, 10007, 6, 1).disputes).toEqual({});
    expect(snapshot.conflicts).toMatchObject([
      { fighter: 10007, move: 6, field: 'counter', overridden: { value: '0.117-0.255' }, inUse: { value: 'none' } },
    ]);
  });

  it('see no conflict in the same window, an implied absence, a label or a figure within a range', () => {
    const sameWindow = [
      [0, 0],
      [0.11704, 1],
      [0.2, 2],
      [0.2549, 0],
    ];
    const snapshot = withTables({
      windows: [window(10001, 11, { counter: sameWindow }), window(10001, 1, { beatBack: [[0.1, 1]] })],
      moves: [{ fighter: 10001, move: 1, internalName: 'Other', source }],
      parts: [137, 0, 139].map((power, index) => ({ fighter: 20001, move: 2, part: index + 1, power, source })),
    });
    expect(partOf(snapshot, 10001, 11, 1).curves.counter).toEqual(sameWindow);
    expect(snapshot.conflicts).toEqual([]);
  });

  it("list a figure outside its move's range", () => {
    const snapshot = withTables({ parts: [{ fighter: 20001, move: 2, part: 1, power: 200, source }] });
    expect(snapshot.conflicts).toMatchObject([
      { field: 'power', overridden: { value: '136-139' }, inUse: { value: '200' } },
    ]);
  });

  it("end a talent's dispute when they say what it covers", () => {
    const counter = (snapshot) => fighterOf(snapshot, 10007).talents.find(({ id }) => id === 17205);
    expect(counter(builtInSnapshot()).dispute).toContain('names no move');
    const snapshot = withTables({ talents: [{ fighter: 10007, talent: 17205, covers: [], source }] });
    expect(counter(snapshot)).toMatchObject({ covers: [], dispute: null, name: 'Counter' });
    expect(snapshot.conflicts).toMatchObject([{ talent: 17205, field: 'covers', inUse: { value: 'none' } }]);
  });

  it('never replace a built-in name or slug, and never give two fighters one slug', () => {
    const snapshot = withTables({
      fighters: [
        {
          fighter: HOLY_FATHER,
          name: 'Holey Father',
          slug: 'holey',
          translations: { de: 'Vater', fr: 'Père' },
          source,
        },
        { fighter: 10000, name: 'Terrence', source },
        { fighter: 29998, name: '木桩', source },
        { fighter: 29999, name: 'Straw Dummy', source },
      ],
    });
    expect(fighterOf(snapshot, HOLY_FATHER)).toMatchObject({
      name: 'Holy Father',
      slug: 'holy-father',
      aliases: ['The Holy Father', 'Heiliger Vater', '父なる神', '圣父', 'Holey Father', 'Vater', 'Père'],
      translations: { de: 'Heiliger Vater', fr: 'Père' },
    });
    expect([10000, 10001, 29998, 29999].map((id) => fighterOf(snapshot, id).slug)).toEqual([
      'hero-10000',
      'terrence',
      'enemy-29998',
      'straw-dummy',
    ]);
  });

  it('keep a correction dormant while the row that it corrects is gone', () => {
    const store = open();
    const tables = { fighters: [{ fighter: 29999, source }], moves: [{ fighter: 29999, move: 1, parts: 1, source }] };
    store.replaceLayer('GAME_TABLES', tables);
    store.replaceLayer('CORRECTIONS', {
      parts: [{ fighter: 29999, move: 1, part: 1, priority: 4, source: 'wiki.csv' }],
    });
    store.reset('GAME_TABLES');
    expect(fighterOf(store.snapshot(), 29999)).toBeUndefined();

    store.replaceLayer('GAME_TABLES', tables);
    expect(moveOf(store.snapshot(), 29999, 1)).toMatchObject({
      name: 'Move 1',
      parts: [{ priority: 4, curves: { counter: null } }],
    });
  });
});

describe('the version', () => {
  it('depends on the content alone', () => {
    const store = open();
    const versions = [1, 3, 1].map((priority) => {
      store.replaceLayer('CORRECTIONS', priorityRecords(priority));
      return store.snapshot().facts.version;
    });
    expect(versions[1]).not.toBe(versions[0]);
    expect(versions[2]).toBe(versions[0]);
    store.reset('CORRECTIONS');
    expect(store.snapshot().facts.version).toBe(builtInSnapshot().facts.version);
  });

  it('is the same for a preview, the saved snapshot and a fresh merge of the stored rows', () => {
    const store = open();
    const records = {
      parts: [{ source, rate: 0.1 + 0.2, canCrit: false, priority: 0, part: 1, move: 3, fighter: HOLY_FATHER }],
      windows: [window(HOLY_FATHER, 3, { hand: [[1 / 3, 2]], counter: [] })],
      traps: [{ trap: 7, damage: [1, 2, 3, 4], priority: 5, translations: { zh: '陷阱' }, source }],
    };
    const preview = store.preview('GAME_TABLES', records);
    expect(priorityIn(store.snapshot())).toBeNull();
    store.replaceLayer('GAME_TABLES', records);
    expect(store.snapshot()).toEqual(preview);
    withSqlite(store.path, (sqlite) => sqlite.exec('delete from saved_snapshot'));
    expect(store.snapshot()).toEqual(preview);
  });

  it.each(['substr(json, 1, length(json) - 9)', "'null'", "''"])('outlives a saved snapshot damaged to %s', (json) => {
    const store = open();
    withSqlite(store.path, (sqlite) => sqlite.exec(`update saved_snapshot set json = ${json}`));
    expect(store.snapshot()).toEqual(builtInSnapshot());
  });

  it('gives back the facts that a caller holds, until the database has others', () => {
    const store = open();
    const held = structuredClone(store.snapshot().facts);
    expect(store.facts(held)).toBe(held);
    store.replaceLayer('CORRECTIONS', priorityRecords(700));
    expect(priorityIn({ facts: store.facts(held) })).toBe(700);

    const corrected = structuredClone(store.snapshot().facts);
    expect(store.facts(corrected)).toBe(corrected);
    withSqlite(store.path, (sqlite) => sqlite.exec('update parts set priority = 800 where priority = 700'));
    expect(priorityIn({ facts: store.facts(corrected) })).toBe(800);
  });

  it('follows a fact that is edited by hand', () => {
    const store = open();
    withSqlite(store.path, (sqlite) => sqlite.exec('update stats set hp = 1 where fighter = 10001'));
    expect(fighterOf(store.snapshot(), 10001).stats[0].hp).toBe(1);
    expect(store.snapshot().facts.version).not.toBe(builtInSnapshot().facts.version);
  });
});

describe('lostFacts', () => {
  const row = (part, facts, from = source) => ({ fighter: HOLY_FATHER, move: 3, part, source: from, ...facts });

  it('counts what is no longer stated', () => {
    const current = {
      parts: [row(1, { priority: 0, keep: false }), row(2, { priority: 3 })],
      fighters: [{ fighter: HOLY_FATHER, translations: { de: 'Vater', zh: '圣父' }, source }],
    };
    const next = {
      parts: [row(1, { priority: null, keep: false })],
      fighters: [{ fighter: HOLY_FATHER, translations: { zh: '圣父' }, source }],
    };
    expect(lostFacts(current, next)).toEqual([
      { list: 'parts', field: 'priority', count: 2, example: 'fighter 20014, move 3, part 1' },
      { list: 'fighters', field: 'translations.de', count: 1, example: 'fighter 20014' },
    ]);
  });

  it('does not count a new value or a new source', () => {
    expect(lostFacts({ parts: [row(1, { priority: 1 })] }, { parts: [row(1, { priority: 3 }, 'other')] })).toEqual([]);
  });
});

describeWithTables("the game's tables over the built-in facts", () => {
  it('conflict on exactly the windows that are marked as disputed', async () => {
    const disputed = builtInSnapshot().facts.fighters.flatMap(({ id, moves }) =>
      moves.flatMap(({ number, parts }) =>
        parts.flatMap((part) => Object.keys(part.disputes).map((kind) => [id, number, part.number, kind])),
      ),
    );
    const { conflicts } = await importedSnapshot();
    const curves = conflicts.filter(({ field }) =>
      ['counter', 'parry', 'beatBack', 'defence', 'invulnerable'].includes(field),
    );
    expect(curves.map(({ fighter, move, part, field }) => [fighter, move, part, field])).toEqual(disputed);
    expect(disputed).toHaveLength(18);
  });
});
