import { afterAll, beforeAll, expect, it } from 'vitest';
import { askOperation } from '../../ask/index.ts';
import { LANGUAGES } from '../../ask/languages/index.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { topic } from '../../resolvers/topics/index.ts';
import { startServer } from '../support/server.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

let [server, entries] = [];
beforeAll(async () => {
  server = await startServer();
  entries = (await server.get('/v1/topics')).body.results;
});
afterAll(() => server.close());

it('has an entry for each mechanic, and for each topic that a language or another entry names', () => {
  const named = LANGUAGES.flatMap(({ phrases }) =>
    Object.keys(phrases).flatMap((key) => /topic=(\S+)/.exec(key)?.[1] ?? []),
  );
  const wanted = [
    ...Object.values(MECHANIC_TABLE).map(({ slug }) => slug),
    ...named,
    ...entries.flatMap(({ related }) => related),
  ];
  expect(entries.map(({ slug }) => slug)).toEqual(expect.arrayContaining(wanted));
});

it('fills in every figure, and offers questions that work', () => {
  expect(JSON.stringify(entries)).not.toMatch(/undefined|NaN|nobody|unknown amount|say nothing/);
  for (const q of entries.flatMap(({ questions }) => questions)) {
    expect(askOperation.run(builtInSnapshot(), { q }).kind, q).not.toBe('TOPIC');
  }
});

it('takes its figures from the facts', () => {
  const snapshot = structuredClone({ facts: builtInSnapshot().facts });
  snapshot.facts.fighters.find(({ slug }) => slug === 'edith').stats[0].poise = 4321;
  expect(topic.run(snapshot, { topic: 'poise' }).summary).toContain('to 4321');
});

it('finds a topic by its title, and suggests one for a near miss', async () => {
  expect((await server.get('/v1/topics/Perfect%20Guard')).body.slug).toBe('perfect-guard');
  expect((await server.get('/v1/topics/priorty')).body).toMatchObject({
    status: 404,
    code: 'UNKNOWN_TOPIC',
    suggestions: ['priority'],
  });
});
