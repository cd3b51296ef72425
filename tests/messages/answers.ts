import { operations } from '../../api/operations.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS } from '../../core/mechanics.ts';

const named = (name) => operations.find((operation) => operation.name === name);

/** Every operation's examples, and each kind of answer for every boss, with the heroes in turn. */
export function* questionsOn(facts) {
  for (const operation of operations) {
    if ('lang' in operation.input.properties) for (const example of operation.examples) yield [operation, example];
  }
  for (const list of ['topics', 'items', 'statuses', 'trophies', 'story', 'heroes']) yield [named(list), {}];
  const heroes = playableHeroes(facts);
  for (const { id: hero } of heroes) {
    for (const name of ['talents', 'build']) yield [named(name), { hero }];
    yield [named('windows'), { defender: hero }];
  }
  for (const [index, { id: enemy, moves }] of bossesOf(facts).entries()) {
    const hero = heroes[index % heroes.length].id;
    const [sides, move] = [{ defender: hero, attacker: enemy }, moves[index % moves.length].number];
    yield [named('enemy'), { id: enemy }];
    yield [named('enemyMoves'), { fighter: enemy }];
    yield [named('guide'), index % 2 ? sides : { attacker: enemy }];
    yield [named('matchup'), sides];
    yield [named('answers'), { attacker: enemy, move }];
    yield [named('fight'), { hero, enemy }];
    yield [named('plan'), { hero, against: enemy }];
    yield [named('patterns'), { enemy }];
    yield [named('damage'), { ...sides, move }];
    yield [named('exchange'), { ...sides, hits: [{ move, using: 102, fraction: 0.1 }, { move }] }];
    for (const mechanic of MECHANICS) yield [named(MECHANIC_TABLE[mechanic].field), { ...sides, move, fraction: 0.2 }];
  }
}

/** The sentences and names of a reply, each with where it stands. */
export function* textsOf(value, shape, path = '') {
  if (value === null || value === undefined) return;
  if (shape['x-kind'] === 'prose' || (path.endsWith('.name') && typeof value === 'string')) yield [path, value];
  else if (shape.items) for (const item of value) yield* textsOf(item, shape.items, path);
  for (const [name, field] of Object.entries(shape.properties ?? {}))
    yield* textsOf(value[name], field, `${path}.${name}`);
}
