import { afterAll, beforeAll, expect, test } from 'vitest';
import { rosterOperations } from '../../resolvers/tables/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const FLAGS = ['blockable', 'parryable', 'counterable', 'reflectable'];

let server = null;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const movesOf = (input, snapshot = builtInSnapshot()) => rosterOperations[0].moves.run(snapshot, input).results;
const numbersOf = (input, snapshot) => movesOf(input, snapshot).map(({ number }) => number);

test("lists what can't be blocked in phase 2, hardest first", async () => {
  const { body } = await server.get('/v1/fighters/holy-father/moves?phase=2&blockable=false&sort=damage');
  expect(body.results.find(({ number }) => number === 19).flags.blockable.verdict).toBe('NO');
  expect(body.results.every(({ phases, flags }) => phases.includes(2) && flags.blockable.verdict !== 'YES')).toBe(true);
  const damage = body.results.map((move) => move.damage?.max ?? -1);
  expect(damage[0]).toBeGreaterThan(0);
  expect(damage).toEqual(damage.toSorted((a, b) => b - a));
});

test.each(FLAGS)('%s drops no attack both ways, and keeps exactly the uncertain ones both ways', (flag) => {
  for (const fighter of ['holy-father', 'edith', 'archer-fiend', 'viola']) {
    const attacks = movesOf({ fighter, attacks: true });
    const [yes, no] = [true, false].map((value) => numbersOf({ fighter, [flag]: value }));
    expect(new Set([...yes, ...no])).toEqual(new Set(attacks.map(({ number }) => number)));
    const uncertain = attacks.filter(({ flags }) => flags[flag].verdict === 'UNCERTAIN');
    expect(yes.filter((number) => no.includes(number))).toEqual(uncertain.map(({ number }) => number));
  }
});

test('a roar is no unblockable attack, and a move of unknown phase stays in', () => {
  expect(numbersOf({ fighter: 'elmar', blockable: false })).not.toContain(106);
  expect(numbersOf({ fighter: 'elmar', attacks: false })).toEqual([106, 109, 110]);
  const phases = movesOf({ fighter: 'nobleman', phase: 2 }).map((move) => String(move.phases));
  expect(new Set(phases)).toEqual(new Set(['2', 'null']));
});

test("Elena's first duel has no two-sword move", () => {
  expect(numbersOf({ fighter: 'Elena (first duel)' })).toEqual([1, 3, 4, 5, 6, 14, 15, 16, 105]);
  expect(numbersOf({ fighter: 'Elena (second duel)' })).toHaveLength(18);
});

test("a move's damage is the calculator's, for the hero and the journey asked about", async () => {
  const move = await server.get('/v1/fighters/holy-father/moves/2?against=viola&journey=4');
  const { body } = await server.get('/v1/damage?attacker=holy-father&move=2&defender=viola&journey=4');
  expect(move.body).toMatchObject({ against: 10002, damage: body.damage });
  expect(movesOf({ fighter: 'holy-father' })[1]).toMatchObject({ against: 10001, damage: { min: 161, max: 161 } });
});

test("sorts by name, and a hero's moves by damage", () => {
  expect(movesOf({ fighter: 20007, sort: 'name' }).slice(0, 2)).toMatchObject([
    { name: 'Dark blast' },
    { name: 'Dark ultimate' },
  ]);
  const moves = movesOf({ fighter: 'terrence', sort: 'damage' });
  expect(moves[0].damage.max).toBeGreaterThan(moves[5].damage.max);
  expect(moves.at(-1)).toMatchObject({ attacks: false, damage: null });
});

test.each([
  ['holy-father/moves?phase=3', 400, '2'],
  ['holy-father/moves?blokable=false', 400, 'blockable'],
  ['holy-father/moves?blockable=maybe', 400, 'false'],
  ['holy-father/moves?sort=hardest', 400, 'DAMAGE'],
  ['holy-father/moves?against=Vooola', 404, 'viola'],
  ['Maddened%20Ascetic%20(rematch)/moves?phase=1', 400, '2'],
])('%s is a %d that suggests %s', async (path, status, suggestion) => {
  const reply = await server.get(`/v1/fighters/${path}`);
  expect(reply).toMatchObject({ status, body: { suggestions: expect.arrayContaining([suggestion]) } });
});

describeWithTables("with the game's tables", () => {
  test('no attack that fits a filter was left out on the built-in facts', async () => {
    const imported = await importedSnapshot();
    for (const { id: fighter } of builtInSnapshot().facts.fighters.filter(({ playable }) => !playable)) {
      for (const filter of FLAGS.flatMap((flag) => [{ [flag]: true }, { [flag]: false }])) {
        const sure = movesOf({ fighter, ...filter }, imported).filter(
          ({ flags, damage }) => damage && flags[Object.keys(filter)[0]].verdict !== 'UNCERTAIN',
        );
        expect(numbersOf({ fighter, ...filter }), `${fighter} ${JSON.stringify(filter)}`).toEqual(
          expect.arrayContaining(sure.map(({ number }) => number)),
        );
      }
    }
  });
});
