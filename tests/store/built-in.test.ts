import { describe, expect, it } from 'vitest';
import { ENTRY_LISTS } from '../../db/entries.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { fighterOf, HOLY_FATHER, moveOf, partOf } from './helpers.ts';

const snapshot = builtInSnapshot();
const { facts } = snapshot;
const rows = facts.fighters.flatMap((fighter) =>
  fighter.moves.flatMap((move) => move.parts.map((part) => ({ fighter, move, part }))),
);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ofKind = (kind) => facts.fighters.filter((fighter) => fighter.kind === kind);

describe('the built-in facts', () => {
  it('hold every fighter, row and talent', () => {
    expect(ofKind('HERO')).toHaveLength(7);
    expect(ofKind('ENEMY')).toHaveLength(50);
    expect(facts.fighters.filter(({ boss }) => boss)).toHaveLength(16);
    expect(rows.filter(({ fighter }) => fighter.kind === 'HERO')).toHaveLength(615);
    expect(rows.filter(({ fighter }) => fighter.kind === 'ENEMY')).toHaveLength(1217);
    expect(facts.fighters.flatMap(({ talents }) => talents)).toHaveLength(211);
    expect(facts.fighters.flatMap(({ stats }) => stats)).toHaveLength(807);
  });

  it("add up to the article's totals", () => {
    const total = (kind, count) => sum(ofKind(kind).map(({ totals }) => totals[count]));
    expect(['counterable', 'counterableAndRebound', 'parryable'].map((count) => total('ENEMY', count))).toEqual([
      790, 704, 674,
    ]);
    expect(['counterable', 'parryable'].map((count) => total('HERO', count))).toEqual([306, 300]);

    const counts = [
      ...ofKind('ENEMY').flatMap(({ totals }) => totals.priorities ?? []),
      ...facts.pools.enemies.priorities,
    ];
    const rowsWith = (priority) => sum(counts.filter((count) => count.priority === priority).map(({ rows }) => rows));
    expect([1, 3, 5].map(rowsWith)).toEqual([376, 326, 88]);
    expect(sum(facts.pools.heroes.priorities.map(({ rows }) => rows)) + facts.pools.heroes.unaccounted).toBe(306);
  });

  it('tell a boss with no counterable rows from one with no priority counts', () => {
    expect(fighterOf(snapshot, 20027).totals.priorities).toEqual([]);
    expect(fighterOf(snapshot, 20028).totals).toMatchObject({ priorities: null, prioritiesSource: null });
  });

  it('mark the 11 keep rows, and no row as unknown', () => {
    const keeps = rows.filter(({ part }) => part.keep !== false);
    expect(keeps.map(({ fighter, move, part }) => `${fighter.id} ${move.number}.${part.number} ${part.keep}`)).toEqual([
      ...['23.1', '23.2', '23.3', '23.4', '23.5', '24.1', '24.2', '25.1', '25.2'].map((row) => `10004 ${row} true`),
      '10005 44.1 true',
      '20034 14.3 true',
    ]);
  });

  it('turn windows into keyframes', () => {
    expect(partOf(snapshot, 10001, 11, 1)).toMatchObject({
      stance: 'DEFENCE',
      curves: {
        counter: [
          [0.117, 1],
          [0.255, 0],
        ],
        defence: [
          [0.12, 2],
          [0.41, 1],
        ],
        parry: [],
        invulnerable: null,
      },
    });
    expect(partOf(snapshot, 10004, 26, 1).curves.counter).toEqual([[0.278, 1]]);
    expect(partOf(snapshot, 10003, 1, 2).curves.parry.flat()).toEqual([0.082, 1, 0.113, 4, 0.185, 5, 0.241, 8]);
    expect(partOf(snapshot, 10004, 1, 1).beatsBack).toBe(true);
    expect(partOf(snapshot, 10007, 6, 1).disputes).toEqual({
      counter: "The game's animation data has no counter window on this part.",
    });
    expect(partOf(snapshot, 10003, 25, 1).disputes.parry).toContain('0-0.207');
  });

  it('keep ranges, and leave what is unknown null', () => {
    expect(moveOf(snapshot, 20001, 2)).toMatchObject({
      rate: { min: 1, max: 1 },
      power: { min: 136, max: 139 },
      ranged: null,
    });
    expect(partOf(snapshot, HOLY_FATHER, 3, 1)).toMatchObject({ priority: null, counterable: null });
  });

  it.each([
    [HOLY_FATHER, 11, { startRange: { min: 0, max: 6 }, aiCone: 45, aiChance: { min: 100, max: 100 }, aiCooldown: 1 }],
    [HOLY_FATHER, 1, { aiAngles: [{ min: 134, max: 180 }] }],
    [
      20007,
      6,
      {
        aiAngles: [
          { min: 0, max: 60 },
          { min: 120, max: 180 },
        ],
      },
    ],
    [10006, 12, { startRange: { min: 0, max: null } }],
    [20044, 12, { startRange: { min: 0, max: 10 }, aiCone: 180 }],
  ])('take where %i starts move %i from its openers and follow-ups', (fighter, move, figures) =>
    expect(moveOf(snapshot, fighter, move)).toMatchObject(figures),
  );

  it('number the chapters in the order of play, wherever they are named', () => {
    for (const { enemy, chapter, encounter } of facts.storyFights.filter(({ chapter }) => chapter < 9)) {
      const boss = fighterOf(snapshot, enemy);
      if (!encounter) expect(boss.chapter).toBe(chapter);
      expect(boss.location).toContain(`(chapter ${chapter}`);
    }
    const labels = facts.fighters.flatMap(({ stats }) => stats.map(({ context }) => context));
    expect(labels.filter((label) => /^Ch\.(5 Katib|4 Edith)/.test(label))).toEqual([]);
  });

  it('say what every trophy and status that they refer to is', () => {
    expect(facts.trophySources.map(({ trophy }) => trophy).sort()).toEqual(facts.trophies.map(({ id }) => id).sort());
    const lowering = facts.ailments.filter(({ effect }) => effect === 'LOWER');
    expect(lowering.map(({ id }) => facts.statuses.find((status) => status.id === id)?.effect)).toEqual(
      Array(3).fill('LOWER'),
    );
  });

  it("name moves and talents in what players read, and don't number them", () => {
    const texts = facts.fighters.flatMap(({ talents, moves, tips = [], setPieces = [] }) => [
      ...talents.map(({ effect }) => effect),
      ...moves.flatMap(({ note, condition }) => [note, condition]),
      ...tips.map(({ text }) => text),
      ...setPieces.map(({ note }) => note),
    ]);
    expect(texts.filter((text) => /\b(moves?|talent|trap) \d/.test(text ?? ''))).toEqual([]);
  });

  it('credit every entry to a source', () => {
    const entries = [
      ...ENTRY_LISTS.flatMap((list) => facts[list] ?? []),
      ...facts.fighters.flatMap((fighter) => ENTRY_LISTS.flatMap((list) => fighter[list] ?? [])),
    ];
    expect(entries.length).toBeGreaterThan(2000);
    expect(entries.filter(({ source }) => facts.sources[source]?.layer !== 'BUILT_IN')).toEqual([]);
  });

  it('make one fighter of the First Messenger', () => {
    const messenger = fighterOf(snapshot, 10006);
    expect(messenger).toMatchObject({ kind: 'HERO', boss: true, playable: false, talents: [] });
    expect(messenger.stats).toHaveLength(12);
    expect(messenger.stats[1]).toMatchObject({ journey: 1, phase: 2, level: 25, hp: 2733 });
    expect(moveOf(snapshot, 10006, 12)).toMatchObject({ name: 'Counter stance', aliases: ['Close parry'] });
  });

  it('keep variants apart from rows', () => {
    expect(fighterOf(snapshot, 10004).variants.map(({ number }) => number)).toEqual([1108]);
    expect(partOf(snapshot, 10002, 1105, 1)).toMatchObject({ rate: 1.6, power: 49 });
  });

  it('give a source for exactly the facts that are known', () => {
    for (const { part } of rows) {
      const { number: _number, curves, disputes: _disputes, origins, ...fields } = part;
      const known = Object.entries({ ...fields, ...curves }).filter(([, value]) => value !== null);
      expect(Object.keys(origins).sort()).toEqual(known.map(([field]) => field).sort());
    }
    const { origins } = partOf(snapshot, 10001, 11, 1);
    expect(facts.sources[origins.counter]).toEqual({ layer: 'BUILT_IN', name: 'article' });
    expect(facts.sources[origins.defence]).toEqual({ layer: 'BUILT_IN', name: 'guarding' });
  });

  it('carry the credits and the tuning', () => {
    expect(snapshot.credits.map(({ url }) => url)).toContain('https://github.com/zedja123/pascals-wager-wiki');
    expect(Object.keys(snapshot.tuning)).toEqual(['mirror', 'punish-counter', 'special']);
    expect(snapshot.conflicts).toEqual([]);
  });
});
