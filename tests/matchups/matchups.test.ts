import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { matchup } from '../../resolvers/matchups/index.ts';
import { matchupJson } from '../../resolvers/matchups/json.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { ask } from '../verdicts/support.ts';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const get = async (path) => (await server.get(`/v1/${path}`)).body;

function cellsEqualVerdicts(snapshotOf) {
  it.each([
    ['terrence', 'holy-father', {}],
    ['norwood', 'jenny', { talents: 'starting' }],
    ['elena', 'terror-obsession', { rules: 'GAME' }],
    ['elena', 'holy-father', {}],
    ['jerold', 'club-fiend', { talents: 'none' }],
    ['benita', 'archer-fiend', {}],
    ['usurper', 'terrence', {}],
  ])('equal the single verdicts for %s against %s with %j', async (defender, attacker, rest) => {
    const snapshot = await snapshotOf();
    const table = matchup.run(snapshot, { defender, attacker, ...rest });
    const rows = table.moves.flatMap((move) => [
      [move, { move: move.move }],
      ...move.parts.map((part) => [part, { move: move.move, part: part.part }]),
    ]);
    expect(rows.length).toBeGreaterThan(10);
    expect(matchupJson(table)).toBe(JSON.stringify(table));
    for (const [mechanic, { field }] of Object.entries(MECHANIC_TABLE)) {
      const whole = ask(mechanic, defender, attacker, rest, snapshot);
      expect(table.totals[field]).toMatchObject({
        verdict: whole.verdict,
        chance: whole.chance,
        ...whole.answerable,
        odds: whole.odds,
      });
      for (const [row, scope] of rows) {
        const { caveats, ...cell } = row[field];
        const single = ask(mechanic, defender, attacker, { ...rest, ...scope }, snapshot);
        expect(single).toMatchObject(cell);
        const aboutFigures = /^The (odds are pooled|attack's power)/;
        expect(single.caveats.filter((caveat) => !aboutFigures.test(caveat))).toEqual(
          caveats.map((index) => table.caveats[index]),
        );
      }
    }
  });
}

describe("a matchup's cells", () => cellsEqualVerdicts(builtInSnapshot));
describeWithTables("a matchup's cells, from the game's tables", () => cellsEqualVerdicts(importedSnapshot));

describe('a matchup', () => {
  it('has every move and part, totals, and the best answer', async () => {
    const table = await get('matchups/norwood/holy-father');
    expect(table.moves).toHaveLength(22);
    expect(table.moves.flatMap(({ parts }) => parts)).toHaveLength(56);
    expect(table.totals.counter).toMatchObject({ verdict: 'YES', coverage: 'SOME', atLeast: 54, atMost: 54, of: 56 });
    expect(table.moves[2]).toMatchObject({ counter: { coverage: 'SOME' }, best: 'BEAT_BACK' });
    expect((await get('matchups/norwood/maddened-ascetic')).moves[0].best).toBe('COUNTER');
    expect(table.summary).toContain('can counter 54');
  });
});

describe('the grid', () => {
  it('sets the six playable heroes against every enemy that has moves', async () => {
    const grid = await get('matchups?limit=1000');
    expect(grid.count).toBe(6 * 51);
    expect(grid.results).toHaveLength(grid.count);
  });

  it('says which bosses Terrence counters least and most', async () => {
    const slugs = async (query) =>
      (await get(`matchups?defender=terrence&boss=true&${query}`)).results.map(({ attacker }) => attacker.slug);
    const never = ['jenny-of-exilium', 'edith', 'fused-sprenger', 'the-first-fallen-handel'];
    expect((await slugs('sort=least')).slice(0, 5)).toEqual([...never, 'proxy-higgins']);
    expect(await slugs('verdict=no')).toEqual(never);
    expect(await slugs('sort=most&limit=2')).toEqual(['elena-duel', 'guderian-the-guardian']);
    expect(await slugs('mechanic=parry&verdict=yes')).toEqual([]);
  });

  it('keeps rulesets and talents apart', async () => {
    const square = async (query) =>
      (await get(`matchups?defender=elena&attacker=frollo&${query}`)).results[0].parry.verdict;
    expect([
      await square(''),
      await square('rules=article'),
      await square('rules=game'),
      await square('talents=starting'),
      await square('talents=17212'),
    ]).toEqual(['UNCERTAIN', 'YES', 'NO', 'NO', 'UNCERTAIN']);
  });

  it("refuses one hero's talent for all heroes", async () => {
    expect(await get('matchups?talents=11202')).toMatchObject({ status: 400, parameter: 'talents' });
  });
});

describe('the answers', () => {
  it("give every hero's ways against one move, best first", async () => {
    const { moves, summary } = await get('answers?attacker=holy-father&move=grab');
    const [{ move, ways }] = moves;
    expect(move).toBe(19);
    expect(ways.filter(({ mechanic }) => mechanic === 'DODGE')).toHaveLength(6);
    expect([...new Set(ways.map(({ coverage }) => coverage))]).toEqual(['ALL', 'SOME', 'UNKNOWN']);
    expect(ways.every(({ parts }) => parts.length === 3)).toBe(true);
    expect(summary).toContain('can counter at least some of its parts');
  });

  it("hide idles from a fighter's table, unless asked", async () => {
    const numbers = async (query) => (await get(`answers?attacker=archer-fiend${query}`)).moves.map(({ move }) => move);
    expect(await numbers('')).toEqual([1, 2, 3]);
    expect(await numbers('&idles=true')).toEqual([1, 2, 3, 106, 109, 110]);
    expect(await numbers('&move=110')).toEqual([110]);
  });

  it("take a list of the one defender's talents", async () => {
    const mechanics = async (talents) =>
      (await get(`answers?attacker=edith&move=1&defender=norwood&talents=${talents}`)).moves[0].ways.map(
        (way) => way.mechanic,
      );
    expect([await mechanics('14107'), await mechanics('14110')]).toEqual([['DODGE'], ['BEAT_BACK', 'DODGE']]);
  });

  it('treat a missing move as an answer', async () => {
    expect(await get('answers?attacker=holy-father&move=31')).toMatchObject({
      reason: 'NO_SUCH_MOVE',
      moves: [],
      summary: 'The Holy Father has no move 31 (his moves are 1-22).',
    });
  });
});
