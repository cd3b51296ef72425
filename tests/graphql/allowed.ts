import { getIntrospectionQuery } from 'graphql';
import { expect } from 'vitest';

export const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join(' ');
export const VERDICT = 'counter(defender: "terrence", attacker: "holy-father", move: 3) { verdict }';

/** Large queries that must stay within the cost limit. */
export const ALLOWED = Object.entries({
  introspection: getIntrospectionQuery({
    specifiedByUrl: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  }),
  '50 aliases': `{ ${repeat(50, (n) => `a${n}: ${VERDICT}`)} }`,
  'every row of every fighter': '{ fighters { name moves { number name parts { priority counterable parryable } } } }',
  'a whole boss page': `{ enemy(id: "the-first-messenger") {
    name stats(journey: 1) { hp phase }
    guide { headline tips { text } threats { text } heroes { available text } }
    patterns { summary bands { text } openings { text } }
    matchups { defender { name } counter { verdict } dodge { verdict } }
    fights { hero { name } summary whole { uses { min max } } }
    moves(attacks: true) { name answers { summary } followUps { text } statusDetails { name cures { name } } }
  } }`,
  'a whole hero page': `{ hero(id: "viola") {
    name build(level: 30) { summary } nextTalents(against: "edith") { summary } plan(against: "edith") { summary }
    fights { enemy { name } summary }
    matchups(boss: true) { attacker { name } counter { verdict } dodge { verdict } }
    talents { name effect parentDetails { name } moves { name } }
  } }`,
  'a question that makes a plan': '{ ask(q: "best build for terrence") { kind } }',
  'the whole grid': '{ matchups { defender { name } attacker { name } } }',
});

export async function expectAllowed(target, query) {
  const { status, body } = await target.post('/graphql', { query });
  expect([status, body.errors]).toEqual([200, undefined]);
}
