import { getIntrospectionQuery } from 'graphql';
import type { Facts } from '../../core/facts.ts';
import { type Call, fetchBody } from '../harness/load.ts';
import { times } from '../harness/rounds.ts';
import type { Server } from '../harness/servers.ts';
import { questions } from './questions.ts';
import type { Case } from './worst-rest.ts';

const LARGEST_SIZE = 4096;

/** A request body of any size. Each kind spends the cost limit on something else. */
type Body = (size: number) => unknown;

function aliases(field: (index: number) => string): Body {
  return (size) => ({ query: `{ ${times(size, (index) => `a${index}: ${field(index)}`).join(' ')} }` });
}

function bodies(facts: Facts): Record<string, Body> {
  const asked = times(LARGEST_SIZE, questions(facts));
  const pair = (index: number): string =>
    `defender: "${asked[index]?.defender}", attacker: "${asked[index]?.attacker}"`;
  const verdict = (index: number): string => `counter(${pair(index)}) { summary checks { detail } }`;
  return {
    'aliases of a verdict': aliases(verdict),
    'a list of queries': (size) => times(size, (index) => ({ query: `{ ${verdict(index)} }` })),
    'a batch of verdicts': (size) => ({
      query:
        'query ($queries: [VerdictQueryInput!]!) { verdicts(queries: $queries) { results { result { ... on Verdict { summary } } } } }',
      variables: { queries: asked.slice(0, size) },
    }),
    'aliases of a matchup': aliases((index) => `matchup(${pair(index)}) { rules }`),
    'aliases of a search': aliases((index) => `search(q: "holy fathr ${index}", limit: 1) { kind }`),
    'aliases of the grid': aliases(() => 'matchups(rules: GAME, talents: "starting", sort: MOST) { boss }'),
    'fields of every row': (size) => ({
      query: `{ fighters { moves { parts { ${times(size, (index) => `a${index}: priority`).join(' ')} } } } }`,
    }),
    'text to validate': aliases(() => '__typename'),
    'one field repeated': (size) => ({ query: `{ ${'dataset { version } '.repeat(size)}}` }),
    introspection: (size) => times(size, () => ({ query: getIntrospectionQuery() })),
  };
}

function callOf(body: unknown): Call {
  return { path: '/graphql', body: JSON.stringify(body), accepts: (reply) => !reply.includes('"errors"') };
}

/** Finds by bisection the largest request of a kind that the server answers with no error. */
async function atTheLimit(server: Server, body: Body): Promise<number> {
  let [allowed, refused] = [1, LARGEST_SIZE];
  while (refused - allowed > 1) {
    const size = Math.min(allowed * 4, (allowed + refused) >> 1);
    const reply = await fetchBody(server.port, { ...callOf(body(size)), statuses: [200, 400], accepts: () => true });
    if (reply.includes('LIMIT_EXCEEDED')) refused = size;
    else allowed = size;
  }
  return allowed;
}

export async function worstGraphqlCases(facts: Facts, server: Server): Promise<Case[]> {
  const cases: Case[] = [];
  for (const [kind, body] of Object.entries(bodies(facts))) {
    const size = await atTheLimit(server, body);
    // A small query is compiled when it comes again.
    cases.push({ label: `POST /graphql, ${kind} (${size})`, calls: times(3, () => callOf(body(size))) });
  }
  return cases;
}
