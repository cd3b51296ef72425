import { isObjectType } from 'graphql';
import { afterAll, describe, expect, it } from 'vitest';
import { buildSchema } from '../../api/graphql/schema.ts';
import { askOperation } from '../../ask/index.ts';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.close());

/** It asks three times, since a small query is compiled when it comes again. */
async function dataOf(query, variables = undefined) {
  const bodies = [];
  while (bodies.length < 3) bodies.push((await server.post('/graphql', { query, variables })).body);
  expect(bodies).toEqual(Array(3).fill({ data: bodies[0].data }));
  return bodies[0].data;
}

describe('result', () => {
  it.each(askOperation.examples)('of $q is the field that its kind names', async ({ q }) => {
    const { ask } = await dataOf('query ($q: String!) { ask(q: $q) { kind result { __typename } } }', { q });
    const field = askOperation.output.properties[ask.kind.toLowerCase()];
    const expected = ask.kind === 'VERDICT' ? 'Verdict' : (field.title ?? expect.stringMatching(/List$/));
    expect(ask.result.__typename).toEqual(expected);
  });

  it('holds a verdict, a table or a list', async () => {
    const query = `query ($q: String!) { ask(q: $q) { result { ...Brief
      ... on WindowGuide { windows { start } } ... on MatchupsList { results { defender { slug } } } } } }
      fragment Brief on AskReplyValue { ... on Verdict { reason attacker { id } } }`;
    const resultOf = async (q) => (await dataOf(query, { q })).ask.result;
    expect(await resultOf("Can Terrence counter the Holy Father's move 31?")).toEqual({
      reason: 'NO_SUCH_MOVE',
      attacker: { id: 20014 },
    });
    expect((await resultOf('When do I counter as Terrence?')).windows[0]).toEqual({ start: 0.117 });
    expect((await resultOf('Which bosses can Terrence counter?')).results[0]).toEqual({
      defender: { slug: 'terrence' },
    });
  });

  it('of a batch entry is its verdict or its error', async () => {
    const queries = ['terrence', 'nobody'].map((defender) => ({
      mechanic: 'COUNTER',
      defender,
      attacker: 'jenny',
      move: 99,
    }));
    const query = `query ($queries: [VerdictQueryInput!]!) { verdicts(queries: $queries) { results { result {
      ... on Verdict { verdict } ... on BatchError { code } } } } }`;
    expect((await dataOf(query, { queries })).verdicts.results).toEqual([
      { result: { verdict: 'NO' } },
      { result: { code: 'UNKNOWN_FIGHTER' } },
    ]);
  });

  it('is priced like any other field', async () => {
    const moves = 'moves { fighter { moves { fighter { moves { fighter { moves { number } } } } } } }';
    const query = `{ ask(q: "Can Terrence counter the Holy Father's move 3?") { result { ... on Verdict { attacker { ${moves} } } } } }`;
    expect((await server.post('/graphql', { query })).status).toBe(400);
  });
});

describe('moveDetails', () => {
  const DETAILS = 'move moveDetails { number fighter { slug } }';
  const of = (slug, number) => ({ move: number, moveDetails: { number, fighter: { slug } } });

  it("leads from a verdict to each fighter's own move", async () => {
    const { counter } = await dataOf(`{ counter(defender: "norwood", attacker: "maddened-ascetic", move: 1) {
      ${DETAILS} using { ${DETAILS} } against { ${DETAILS} } parts { ${DETAILS} } outcome { next { ${DETAILS} } } } }`);
    const attack = of('maddened-ascetic', 1);
    expect(counter).toEqual({
      ...attack,
      using: of('norwood', 26),
      against: attack,
      parts: [attack, attack],
      outcome: { next: of('norwood', 105) },
    });
  });

  it('is null for a move that does not exist, and for a trap', async () => {
    const data = await dataOf(`{ a: counter(defender: "terrence", attacker: "holy-father", move: 31) { ${DETAILS} }
      b: dodge(defender: "terrence", trap: "any") { ${DETAILS} } }`);
    expect(data).toEqual({ a: { move: 31, moveDetails: null }, b: { move: null, moveDetails: null } });
  });

  it('leads from a guide and a fight to the move that each entry names', async () => {
    const entry = '{ name moveDetails { name fighter { slug } } }';
    const { guide, fight } = await dataOf(`{ guide(attacker: "holy-father") { moves ${entry} threats ${entry} }
      fight(hero: "terrence", enemy: "holy-father") { attacks ${entry} threats ${entry} } }`);
    for (const entries of [guide.moves, guide.threats, fight.threats, fight.attacks]) {
      const fighter = { slug: entries === fight.attacks ? 'terrence' : 'holy-father' };
      expect(entries[0].moveDetails).toEqual({ name: entries[0].name, fighter });
    }
  });

  it("is beside every move's number, unless the type can't tell whose it is", () => {
    const unlinked = Object.values(buildSchema().getTypeMap()).filter((type) => {
      const { move, moveDetails } = isObjectType(type) ? type.getFields() : {};
      return /^Int/.test(move?.type) && !moveDetails;
    });
    expect(unlinked.map(String).sort()).toEqual([
      'AttributeAdvice',
      'Conflict',
      'Correction',
      'CoveredRow',
      'Understood',
    ]);
  });

  it('follows the hero of each way', async () => {
    const { answers } = await dataOf(`{ answers(attacker: "holy-father", move: 3) {
      moves { ways { defender { slug } using { ${DETAILS} } } } } }`);
    const { ways } = answers.moves[0];
    expect(new Set(ways.map(({ defender }) => defender.slug)).size).toBeGreaterThan(1);
    for (const { defender, using } of ways) expect(using).toEqual(of(defender.slug, using.move));
  });
});

it("caveatTexts spells out REST's indexes into a table's caveats", async () => {
  const { matchup, answers } = await dataOf(`{
    matchup(defender: "norwood", attacker: "holy-father") { moves { parts { beatBack { caveatTexts } } } }
    answers(attacker: "holy-father") { moves { ways { caveatTexts } } } }`);
  for (const [graph, path, entriesOf] of [
    [matchup, '/v1/matchups/norwood/holy-father', ({ parts }) => parts.map(({ beatBack }) => beatBack)],
    [answers, '/v1/answers?attacker=holy-father', ({ ways }) => ways],
  ]) {
    const { caveats, moves } = (await server.get(path)).body;
    const texts = moves.flatMap(entriesOf).map((entry) => entry.caveats.map((index) => caveats[index]));
    expect(texts.flat()).not.toEqual([]);
    expect(graph.moves.flatMap(entriesOf).map(({ caveatTexts }) => caveatTexts)).toEqual(texts);
  }
});
