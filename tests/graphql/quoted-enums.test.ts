import { afterAll, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.close());

const reflect = async (projectile) => {
  const query = `{ reflect(defender: "elena", attacker: "archer-fiend", rules: "game", projectile: ${projectile}) { verdict rules } }`;
  return (await server.post('/graphql', { query })).body;
};

test('an enum may be quoted, as REST spells it', async () => {
  // The later runs are of the compiled query.
  for (let run = 0; run < 4; run++) {
    expect(await reflect('"multi-bounce"')).toEqual({ data: { reflect: { verdict: 'YES', rules: 'GAME' } } });
  }
  expect((await reflect('"sideways"')).errors[0].message).toContain('sideways');
});
