import { expect, test } from 'vitest';
import { build } from '../../core/builds/index.ts';
import { damage } from '../../core/damage/index.ts';
import { exchange } from '../../core/exchange/index.ts';
import { fight, nextTalents } from '../../core/fights/index.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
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
