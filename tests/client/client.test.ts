import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { operations } from '../../api/operations.ts';
import { createClient, RiposteError } from '../../client/index.ts';
import { packagePath } from '../../db/package-root.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot, tempFolder } from '../support/snapshots.ts';

const HEADLINE = { defender: 'Terrence', attacker: 'the Holy Father', move: 31, fraction: '20%' };

let server;
let riposte;
beforeAll(async () => {
  server = await startServer();
  riposte = createClient({ baseUrl: `${server.url}/` });
});
afterAll(() => server.close());

it.each(operations)('$name gives what the operation gives', async (operation) => {
  const [input] = operation.examples;
  expect(await riposte[operation.name](input)).toMatchObject(operation.run(builtInSnapshot(), input));
});

it('sends lists and zeros, and leaves out what is undefined', async () => {
  const verdict = await riposte.counter({
    ...HEADLINE,
    move: 3,
    fraction: 0,
    talents: [11201, 11202],
    part: undefined,
  });
  expect(verdict.reason).toBe('WINDOW');
});

it('takes an empty list of talents as the starting ones, as a batch does', async () => {
  const query = { defender: 'terrence', attacker: 'holy-father', talents: [] };
  const { results } = await riposte.verdicts({
    queries: ['COUNTER', 'BLOCK'].map((mechanic) => ({ mechanic, ...query })),
  });
  const singly = [await riposte.counter(query), await riposte.block(query)];
  for (const pair of [results, singly]) expect(pair.map(({ verdict }) => verdict)).toEqual(['NO', 'YES']);
});

describe('a failure', () => {
  it('is a RiposteError with the code and the suggestions', async () => {
    const error = await riposte.fighter({ id: 'terence' }).catch((caught) => caught);
    expect(error).toBeInstanceOf(RiposteError);
    expect(error).toMatchObject({ status: 404, code: 'UNKNOWN_FIGHTER', retryAfterSeconds: null });
    expect(error.suggestions[0]).toMatch(/terrence/i);
  });

  it('says how long to wait after the rate limit', async () => {
    const limited = await startServer({ settings: { rateLimit: 1 } });
    onTestFinished(limited.close);
    const client = createClient({ baseUrl: limited.url });
    await client.heroes();
    const error = await client.heroes().catch((caught) => caught);
    expect(error.code).toBe('RATE_LIMITED');
    expect(error.retryAfterSeconds).toBeGreaterThan(0);
  });

  it("is told apart from a proxy's page", async () => {
    const client = createClient({ baseUrl: server.url, fetch: async () => new Response('<h1>', { status: 502 }) });
    await expect(client.heroes()).rejects.toMatchObject({ status: 502, code: 'UNEXPECTED_REPLY' });
  });

  it("is never another route's answer", async () => {
    await expect(riposte.fighter({ id: 'terrence/moves' })).rejects.toMatchObject({ status: 404 });
    for (const id of ['', '.', undefined]) await expect(riposte.fighter({ id })).rejects.toThrow('id must be a name');
  });

  it('comes at once when the call is aborted', async () => {
    await expect(riposte.heroes({}, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  });
});

it('has types that accept a right call and reject wrong ones, as another project sees them', async () => {
  spawnSync(process.execPath, [packagePath('scripts/ensure.js'), 'types']);
  const project = tempFolder();
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packagePath(), join(project, 'node_modules/riposte'));
  writeFileSync(
    join(project, 'use.mts'),
    `import { createClient, type Fighter } from 'riposte/client';
    import type { Facts } from 'riposte/core';
    const riposte = createClient({ baseUrl: '/' });
    const facts: Facts = await riposte.snapshot();
    const verdict: 'YES' | 'NO' | 'UNCERTAIN' = (await riposte.counter(${JSON.stringify(HEADLINE)})).verdict;
    const heroes: Fighter[] = (await riposte.heroes()).results;
    // @ts-expect-error: the defender is required
    riposte.counter({ attacker: 'jenny' });
    // @ts-expect-error: a misspelt parameter
    riposte.counter({ defender: 'viola', fracton: 0.2 });
    // @ts-expect-error: it may be unknown
    heroes[0].location.length;`,
  );
  const tsc = [
    packagePath('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'use.mts',
  ];
  expect(spawnSync(process.execPath, tsc, { cwd: project, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});
