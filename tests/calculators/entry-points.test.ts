import { expect, test } from 'vitest';
import { build } from '../../core/builds/index.ts';
import { damage } from '../../core/damage/index.ts';
import { exchange } from '../../core/exchange/index.ts';
import { fight, nextTalents } from '../../core/fights/index.ts';
import { guide } from '../../core/guides/index.ts';
import { answers, matchup, verdict } from '../../core/index.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { patterns } from '../../core/patterns/index.ts';
import { story } from '../../core/story/index.ts';
import { damage as damageRoute } from '../../resolvers/damage/damage.ts';
import { exchange as exchangeRoute } from '../../resolvers/damage/exchange.ts';
import * as routes from '../../resolvers/fights/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const { facts } = builtInSnapshot();
const heroes = playableHeroes(facts);
const pairs = bossesOf(facts).map(({ slug }, index) => [heroes[index % heroes.length].slug, slug]);
const stancesOf = (hero) => heroes.find(({ slug }) => slug === hero).moves.map(({ number }) => number);

// An entry point loads only some sections of the catalogue, and throws on a message of any other.
test.each(pairs)('the core words %s against %s as the server does', (hero, enemy) => {
  const questions = [
    [build, routes.build, { hero, vigor: 37, trophies: 'Skullcutter' }],
    [fight, routes.fight, { hero, enemy }],
    [nextTalents, routes.nextTalents, { hero, against: enemy }],
    [damage, damageRoute, { attacker: enemy, move: 2, defender: hero, bearing: 180 }],
    ...stancesOf(hero).map((using) => [
      exchange,
      exchangeRoute,
      { attacker: enemy, defender: hero, hits: [{ move: 1, using }] },
    ]),
  ];
  for (const [rule, route, query] of questions) expect(rule(facts, query)).toEqual(route.run(builtInSnapshot(), query));
});

test('one query serves a build, its fight and its next talent', () => {
  const query = { hero: 'terrence', strength: 30, enemy: 'holy-father', phase: 2, weakPoint: true };
  expect(build(facts, query).level).toBe(fight(facts, query).level);
  expect(nextTalents(facts, { ...query, against: query.enemy }).against.slug).toBe('holy-father');
});

const SIDES = { defender: 'terrence', attacker: 'dog' };

test.each([
  ['strenght', 'strength', fight, { hero: 'terrence', enemy: 'dog', strenght: 30 }],
  ['Vigor', 'vigor', build, { hero: 'terrence', Vigor: 30 }],
  ['aginst', 'against', nextTalents, { hero: 'terrence', aginst: 'dog' }],
  ['defense', 'defence', damage, { ...SIDES, move: 1, defense: 10 }],
  ['hits[1].fracton', 'fraction', exchange, { ...SIDES, hits: [{ move: 1 }, { move: 1, fracton: 0.2 }] }],
  ['defenderState.vigour', 'vigor', exchange, { ...SIDES, hits: [{ move: 1 }], defenderState: { vigour: 20 } }],
  ['fractoin', 'fraction', verdict, { ...SIDES, mechanic: 'BLOCK', fractoin: 0.2 }],
  ['talent', 'talents', matchup, { ...SIDES, talent: 'all' }],
  ['moves', 'move', answers, { attacker: 'dog', moves: 1 }],
  ['phases', 'phase', guide, { ...SIDES, phases: 1 }],
  ['distanse', 'distance', patterns, { enemy: 'dog', distanse: 1 }],
  ['jorney', 'journey', story, { jorney: 2 }],
])('the core refuses %s, and suggests %s', (parameter, near, rule, query) => {
  expect(() => rule(facts, query)).toThrow(
    expect.objectContaining({
      name: 'InputError',
      code: 'UNKNOWN_PARAMETER',
      details: { parameter, suggestions: [near] },
    }),
  );
});
