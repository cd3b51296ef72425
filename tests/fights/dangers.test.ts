import { describe, expect, test } from 'vitest';
import { setPiecesOf } from '../../core/facts.ts';
import { bossesOf, playableHeroes } from '../../core/lookup.ts';
import { damage } from '../../resolvers/damage/damage.ts';
import { fight } from '../../resolvers/fights/index.ts';
import { describeWithTables, importedSnapshot } from '../support/game-tables.ts';
import { builtInSnapshot } from '../support/snapshots.ts';
import { idsIn, unworded } from './said.ts';

const exactly = (value) => ({ min: value, max: value });
const ask = (enemy, query, snapshot) => unworded(fight, { hero: 'terrence', enemy, level: 1, ...query }, snapshot);
const threatOf = ({ threats }, number) => threats.find(({ move }) => move === number);

describe('a hazard', () => {
  test('counts towards its move, by journey and against the resistance', () => {
    const stomp = threatOf(ask('jenny-of-exilium'), 12);
    expect(stomp.hazards).toMatchObject([{ damageType: 'FIRE', damage: exactly(Math.ceil((400 * 100) / 150)) }]);
    expect(stomp.damage.max).toBe(stomp.parts[0].damage.max + stomp.hazards[0].damage.max);
    const wave = (query) => threatOf(ask('jenny-of-exilium', query), 14).hazards[0].damage.max;
    expect([wave({}), wave({ journey: 2 }), wave({ fireResistance: 200 }), wave({ casual: true })]).toEqual([
      600, 750, 300, 390,
    ]);
  });

  test('that belongs to no move is listed in its phase', () => {
    expect([1, 2].map((phase) => ask('holy-father', { phase }).hazards.length)).toEqual([0, 1]);
  });
});

function itLeavesOutNothing(snapshotOf) {
  test('what kills outright leads the threats, and every hazard is there', async () => {
    const snapshot = await snapshotOf();
    let kills = 0;
    for (const boss of bossesOf(snapshot.facts)) {
      const answer = ask(boss.id, {}, snapshot);
      const pieces = (kind) => setPiecesOf(boss).filter((piece) => piece.kind === kind);
      const deadly = pieces('INSTANT_KILL').flatMap(({ moves }) => moves);
      const first = answer.threats.slice(0, deadly.length);
      expect(first.map(({ move }) => move).sort()).toEqual(deadly.sort());
      for (const threat of first)
        expect(threat).toMatchObject({ killsOutright: true, usesToDie: exactly(1), blocked: null });
      const said = idsIn(answer.summary).filter((id) => id === 'danger.kills' || id === 'whole.race');
      expect(said).toHaveLength(pieces('INSTANT_KILL').length);
      const listed = [answer, ...answer.threats].flatMap(({ hazards }) => hazards);
      expect(listed).toHaveLength(pieces('HAZARD').flatMap(({ moves = [null] }) => moves).length);
      for (const { moves } of pieces('NO_ATTACK'))
        expect(moves.flatMap((move) => threatOf(answer, move) ?? [])).toEqual([]);
      kills += deadly.length;
    }
    expect(kills).toBe(7);
  });

  test('every row is whole numbers, and agrees with /v1/damage', async () => {
    const snapshot = await snapshotOf();
    const heroes = playableHeroes(snapshot.facts);
    const builds = [{}, { talents: 'all', vitality: 33, trophies: '60021:5', casual: true, journey: 2 }];
    for (const [index, { id: enemy }] of bossesOf(snapshot.facts).entries()) {
      for (const build of builds) {
        const hero = heroes[index % heroes.length].id;
        const { attacks, threats, level } = ask(enemy, { hero, level: undefined, ...build }, snapshot);
        const rows = [
          ...attacks.map((row) => [row, { attacker: hero, defender: enemy, bearing: row.bearing }]),
          ...threats.map((row) => [row, { attacker: enemy, defender: hero }]),
        ];
        for (const [{ move, damage: figure }, sides] of rows) {
          const alone = unworded(damage, { ...sides, ...build, move, level }, snapshot).damage;
          expect([sides, move, alone]).toEqual([
            sides,
            move,
            figure && { min: Math.round(figure.min), max: Math.round(figure.max) },
          ]);
        }
      }
    }
    expect(
      ask('edith', { hero: 'viola' }, snapshot).threats.every(({ damage }) => Number.isInteger(damage?.max ?? 0)),
    ).toBe(true);
  });
}

describe("each boss's fight", () => itLeavesOutNothing(builtInSnapshot));
describeWithTables("the same, with the game's tables", () => itLeavesOutNothing(importedSnapshot));
