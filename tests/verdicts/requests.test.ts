import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MAX_BATCH_QUERIES } from '../../resolvers/verdicts/batch.ts';
import { startServer } from '../support/server.ts';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const PAIR = 'defender=terrence&attacker=holy-father';

describe('a bad verdict request', () => {
  it.each([
    [`counter?${PAIR}&fraction=20`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=-1`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=NaN`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=Infinity`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=0x1`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=%20`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&fraction=%25`, 'INVALID_PARAMETER', 'fraction'],
    [`counter?${PAIR}&distance=1e999`, 'INVALID_PARAMETER', 'distance'],
    [`counter?${PAIR}&priority=1.5`, 'INVALID_PARAMETER', 'priority'],
    [`counter?${PAIR}&rules=house`, 'INVALID_PARAMETER', 'rules'],
    [`counter?${PAIR}&phase=3`, 'INVALID_PARAMETER', 'phase'],
    [`counter?${PAIR}&talents=13202`, 'INVALID_PARAMETER', 'talents'],
    [`counter?${PAIR}&trap=any`, 'INVALID_PARAMETER', 'trap'],
    ['counter?defender=terrence&trap=any&move=1', 'INVALID_PARAMETER', 'move'],
    [`counter?${PAIR}&move=1&move=2`, 'REPEATED_PARAMETER', 'move'],
    [`counter?${PAIR}&talents=all&talents=none`, 'INVALID_PARAMETER', 'talents'],
    [`counter?${PAIR}&fractoin=0.2`, 'UNKNOWN_PARAMETER', 'fractoin'],
    [`counter?${PAIR}&part=1`, 'MISSING_PARAMETER', 'move'],
    [`counter?${PAIR}&usingPart=1`, 'MISSING_PARAMETER', 'using'],
    ['counter?defender=terrence', 'MISSING_PARAMETER', 'attacker'],
    ['counter?attacker=jenny', 'MISSING_PARAMETER', 'defender'],
    [`counter?${PAIR}&projectile=straight`, 'INAPPLICABLE_PARAMETER', 'projectile'],
    [`parry?${PAIR}&priority=1`, 'INAPPLICABLE_PARAMETER', 'priority'],
    [`reflect?${PAIR}&facing=180`, 'INAPPLICABLE_PARAMETER', 'facing'],
    [`dodge?${PAIR}&parryable=true`, 'INAPPLICABLE_PARAMETER', 'parryable'],
    ['block?defender=terrence&trap=any', 'INAPPLICABLE_PARAMETER', 'trap'],
  ])('%s is a 400 %s about %s', async (path, code, parameter) => {
    const { status, body } = await server.get(`/v1/verdicts/${path}`);
    expect({ status, ...body }).toMatchObject({
      status: 400,
      code,
      parameter,
    });
  });
});

describe('a fraction', () => {
  it.each(['0.2', '.2', '0,2', '20%25', '20 %25'])('may be written %s', async (written) => {
    const { body } = await server.get(`/v1/verdicts/counter?${PAIR}&fraction=${written}`);
    expect(body.fraction).toBe(0.2);
  });
});

describe('a batch', () => {
  const query = { mechanic: 'counter', defender: 'terrence', attacker: 'holy-father', move: 3, fraction: 0.2 };

  it('answers in order, and a bad query spoils only its own entry', async () => {
    const queries = [
      query,
      { ...query, defender: 'terence' },
      7,
      { ...query, mechanic: 'hug' },
      { ...query, mechanic: 'beat-back', defender: 10007 },
    ];
    const { status, body } = await server.post('/v1/verdicts', { queries });
    const single = await server.get(`/v1/verdicts/counter?${PAIR}&move=3&fraction=0.2`);
    expect(status).toBe(200);
    expect(body.results[0]).toEqual({ ...single.body, error: null });
    expect(body.results.slice(1)).toMatchObject([
      {
        verdict: null,
        error: { code: 'UNKNOWN_FIGHTER', suggestions: expect.arrayContaining([expect.stringMatching(/terrence/i)]) },
      },
      { verdict: null, error: { code: 'INVALID_PARAMETER' } },
      { verdict: null, error: { code: 'INVALID_PARAMETER', parameter: 'mechanic' } },
      { mechanic: 'BEAT_BACK', verdict: 'YES', error: null },
    ]);
  });

  it('is limited by its queries, and by the rows that they expand to', async () => {
    const batchOf = (length, entry) => server.post('/v1/verdicts', { queries: Array.from({ length }, () => entry) });
    expect((await batchOf(MAX_BATCH_QUERIES, query)).body.results).toHaveLength(MAX_BATCH_QUERIES);
    expect((await batchOf(MAX_BATCH_QUERIES + 1, query)).body).toMatchObject({ status: 400, code: 'LIMIT_EXCEEDED' });
    const wholeBosses = await batchOf(200, { ...query, move: undefined });
    expect(wholeBosses.body).toMatchObject({ code: 'LIMIT_EXCEEDED', detail: expect.stringContaining('11200 rows') });
  });
});

describe('the windows', () => {
  it('say when to counter', async () => {
    const { body } = await server.get('/v1/windows?defender=terrence&mechanic=counter');
    expect(body.windows).toMatchObject([{ move: 11, part: 1, kind: 'COUNTER', start: 0.117, end: 0.255, priority: 2 }]);
    expect(body.summary).toContain('0.117-0.255');
  });

  it("give every hero's parry, Terrence's being a block", async () => {
    const { body } = await server.get('/v1/windows?mechanic=parry');
    expect(new Set(body.windows.map(({ defender }) => defender.slug))).toEqual(
      new Set(['terrence', 'benita', 'elena']),
    );
    expect(body.summary).toContain('is a block with a counter window');
  });

  it('say so when there are none', async () => {
    const { body } = await server.get('/v1/windows?defender=benita&mechanic=counter');
    expect(body).toMatchObject({ windows: [], summary: 'Benita has no known counter window.' });
  });
});
