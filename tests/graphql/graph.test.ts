import { afterAll, expect, it } from 'vitest';
import { serverFor } from '../http/helpers.ts';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.close());

async function dataOf(query) {
  const { body } = await server.post('/graphql', { query });
  expect(body.errors).toBeUndefined();
  return body.data;
}

const rest = async (path) => (await server.get(`/v1/${path}`)).body;

it('an enemy leads to its guide, patterns, matchups, fights and the stats of one journey', async () => {
  const { enemy } = await dataOf(`{ enemy(id: "holy-father") {
    stats(journey: 2) { journey }
    guide(defender: "viola") { summary }
    patterns(distance: 3) { summary }
    matchups { defender { slug } matchup { summary } }
    fights(hero: "viola", level: 30) { summary }
    build { level }
  } }`);
  expect(new Set(enemy.stats.map(({ journey }) => journey))).toEqual(new Set([2]));
  expect(enemy.guide.summary).toBe((await rest('guides/holy-father?defender=viola')).summary);
  expect(enemy.patterns.summary).toBe((await rest('patterns/holy-father?distance=3')).summary);
  expect(enemy.fights).toEqual([{ summary: (await rest('fights/viola/holy-father?level=30')).summary }]);
  expect(enemy.matchups).toHaveLength(6);
  for (const { defender, matchup } of enemy.matchups) {
    expect(matchup.summary).toBe((await rest(`matchups/${defender.slug}/holy-father`)).summary);
  }
  expect(enemy.build).toBeNull();
});

it('a hero leads to a build, a fight with each boss, and talents that lead on', async () => {
  const { hero } = await dataOf(`{ hero(id: "terrence") {
    build(level: 20) { level }
    fights { enemy { boss } }
    talents { id parentDetails { id } moves { number talentDetails { id } } }
    guide { summary }
  } }`);
  expect([hero.build.level, hero.guide]).toEqual([20, null]);
  expect(hero.fights).toHaveLength((await rest('enemies?boss=true')).count);
  const talents = (await rest('heroes/terrence/talents')).results;
  expect(hero.talents).toEqual(
    talents.map(({ id, parent, unlocksMoves }) => ({
      id,
      parentDetails: parent && { id: parent },
      moves: unlocksMoves.map((number) => ({ number, talentDetails: { id } })),
    })),
  );
});

it('a move leads to its answers, follow-ups and statuses', async () => {
  const { enemy } = await dataOf(`{ enemy(id: "maddened-ascetic") { moves(phase: 1) {
    number statuses answers { summary } followUps(phase: 1) { text } statusDetails { name }
  } } }`);
  const [{ number, answers }] = enemy.moves;
  expect(answers.summary).toBe((await rest(`answers?attacker=maddened-ascetic&move=${number}`)).summary);
  const { followUps } = await rest('patterns/maddened-ascetic');
  expect(followUps.length).toBeGreaterThan(0);
  expect(enemy.moves.flatMap((move) => move.followUps.map(({ text }) => text)).sort()).toEqual(
    followUps.map(({ text }) => text).sort(),
  );
  const { moves } = await dataOf('{ moves(fighter: "poison-fiend") { statuses statusDetails { name } } }');
  expect(moves.find(({ statuses }) => statuses.includes('Poison')).statusDetails).toEqual([{ name: 'Poison' }]);
});

it('a link costs what the same field of Query does', async () => {
  const requestsFor = async (query) => {
    const limited = await serverFor({ settings: { rateLimit: 1000 } });
    return 1000 - Number((await limited.post('/graphql', { query })).headers.get('ratelimit-remaining'));
  };
  const direct = await requestsFor('{ nextTalents(hero: "terrence") { summary } }');
  expect(direct).toBeGreaterThan(2);
  expect((await requestsFor('{ hero(id: "terrence") { nextTalents { summary } } }')) - direct).toBeOneOf([0, 1]);

  const { status, body } = await server.post('/graphql', { query: '{ enemies { fights { summary } } }' });
  expect([status, body.errors[0].extensions.code]).toEqual([400, 'LIMIT_EXCEEDED']);
});

it('a mistake in a link makes only that link null', async () => {
  const { body } = await server.post('/graphql', {
    query: '{ enemy(id: "jenny") { id guide(phase: 9) { summary } } }',
  });
  expect(body.data.enemy).toEqual({ id: expect.any(Number), guide: null });
  expect(body.errors).toMatchObject([{ path: ['enemy', 'guide'], extensions: { code: 'INVALID_PARAMETER' } }]);
});
