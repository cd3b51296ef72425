import { afterAll, beforeAll, expect, test } from 'vitest';
import { mechanicOperations } from '../../resolvers/other-games/index.ts';
import { askGraphql, askRest } from '../graphql/ask-both.ts';
import { startServer } from '../support/server.ts';
import { fireball, jab, knight, swing, zombie } from './fixtures.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const named = (name) => mechanicOperations.find((operation) => operation.name === name);
const players = [
  { character: 'Ana', moves: [jab], inputs: [5, 40].map((frame) => ({ frame, button: 'jab' })) },
  {
    character: 'Bo',
    moves: [swing, fireball],
    inputs: [
      { frame: 0, button: 'swing' },
      { frame: 30, button: 'fireball' },
    ],
  },
];

test('a hit, in the published shape', async () => {
  const { status, body } = await server.post('/v1/mechanics/punish-counter', {
    hit: { tier: 'LIGHT', damage: 100, hitstun: 12, counterHitMultiplier: 1.25 },
    victim: {
      phase: 'STARTUP',
      action: 'STRIKE',
      framesSinceRecovery: 2,
      invincible: false,
      noPunishCounterTaken: false,
    },
  });
  expect(status).toBe(200);
  expect(body).toMatchObject({ punishCounter: true, damage: 125, hitstun: 15, knockdown: false, meter: 0 });
});

test('the mirror, in the published shape', async () => {
  const { body } = await server.get('/v1/mechanics/mirror?t=2.4');
  expect(body).toMatchObject({ mirror: 'RAISED', projectiles: [{ owner: 'kern' }] });
  expect(body.events.map(({ type }) => type)).toEqual(['FIRED', 'REFLECTED', 'FLARE']);

  const { values: scene } = (await server.get('/v1/mechanics/mirror/tuning')).body;
  expect((await server.post('/v1/mechanics/mirror', { t: 2.4, scene })).body).toEqual(body);
});

test('a special, in the published shape', async () => {
  const { body } = await server.post('/v1/mechanics/special', {
    charge: 0,
    damage: [60, 60],
    fire: { special: 'GRUDGE', target: 'k' },
    creatures: [knight, zombie],
  });
  expect(body).toMatchObject({
    fired: true,
    reason: null,
    charge: 0,
    creatures: [
      { id: 'k', target: 'z' },
      { id: 'z', target: 'k' },
    ],
  });
});

test('GraphQL takes the same as literals', async () => {
  const query = `{
    punishCounter(hit: { tier: HEAVY, damage: 100, hitstun: 12 }, victim: { phase: RECOVERY }) { damage knockdown meter }
    mirror(t: 4.3) { mirror }
    special(charge: 99, fire: { special: GRUDGE, target: "k" }, creatures: [{ id: "k", kind: "knight", x: 0, y: 0 }]) { reason }
  }`;
  expect((await server.post('/graphql', { query })).body.data).toEqual({
    punishCounter: { damage: 140, knockdown: true, meter: 0.2 },
    mirror: { mirror: 'LOWERED' },
    special: { reason: 'NOT_CHARGED' },
  });
});

test('a state saved over one surface goes on over the other', async () => {
  const simulation = named('punishCounterSimulation');
  const { answer: whole } = await askRest(server, simulation, { players });
  expect(whole.log).toHaveLength(2);
  const { answer: start } = await askRest(server, simulation, { players, frames: 41 });
  const { answer: rest } = await askGraphql(server, simulation, { players, state: start.state });
  expect(rest.state).toEqual(whole.state);
});

test.each([
  ['mirror', { t: -1 }, 't'],
  ['mirror', { scene: { mirror: { raisesAt: 1 } } }, 'scene.mirror.raisesAt'],
  ['special', { creatures: [knight], fire: { special: 'GRUDGE', target: 'x' } }, 'fire.target'],
  ['punishCounterSimulation', { players, frames: 6001 }, 'frames'],
])('%s refuses bad input alike on both surfaces (%#)', async (name, input, field) => {
  const refusal = await askRest(server, named(name), input);
  expect(refusal).toMatchObject({ code: 'INVALID_PARAMETER', message: expect.stringContaining(`${field} `) });
  expect(await askGraphql(server, named(name), input)).toMatchObject({ code: refusal.code, message: refusal.message });
});

test('a number that is not finite is a 400 that names the field', async () => {
  const inUrl = await server.get('/v1/mechanics/mirror?t=Infinity');
  expect([inUrl.status, inUrl.body.parameter]).toEqual([400, 't']);
  const { status, body } = await server.post('/v1/mechanics/special', '{"damage": [1e999]}');
  expect([status, body.parameter]).toEqual([400, 'damage[0]']);
});
