import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../index.ts';
import { VERDICT } from '../http/helpers.ts';
import { tempDatabase } from '../support/snapshots.ts';

test('createServer gives the service, and takes further routes', async () => {
  const app = await createServer({ database: tempDatabase(), logLevel: 'silent' });
  onTestFinished(() => app.close());
  app.get('/mine', () => ({ mine: true }));
  const url = await app.listen({ port: 0, host: '127.0.0.1' });
  expect(await (await fetch(url + VERDICT)).json()).toMatchObject({ verdict: 'NO', reason: 'NO_SUCH_MOVE' });
  expect(await (await fetch(`${url}/mine`)).json()).toEqual({ mine: true });
});

test('createServer refuses a wrong option by name', async () => {
  await expect(createServer({ database: tempDatabase(), rateLimit: -1 })).rejects.toThrow(/^rateLimit must be/);
});
