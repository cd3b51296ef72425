import { describe, expect, it } from 'vitest';
import { pointOf, rangeMapOf, spotAt } from '../../core/patterns/range-map.ts';
import { rangeMap } from '../../render/pictures/index.ts';
import { patterns } from '../../resolvers/patterns/index.ts';
import { standAt, stepFrom } from '../../web/common/range-map/standing.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

const snapshot = builtInSnapshot();
const ask = (input) => patterns.resolve(snapshot, input);

const scenes = snapshot.facts.fighters
  .filter(({ boss }) => boss)
  .flatMap(({ id: enemy }) => [undefined, ...ask({ enemy }).phases.slice(1)].map((phase) => ({ enemy, phase })))
  .map((scene) => ({ scene, map: rangeMapOf(ask(scene)) }));

describe("every boss's range map", () => {
  it('gives the odds that the API gives for that spot, even at the corner of a cell', () => {
    for (const { scene, map } of scenes) {
      for (const { from, angles } of map.cells.filter((_, index) => index % 5 === 0)) {
        const { spot, cell } = standAt(map, { distance: from, angle: angles.min });
        const place = { distance: spot.distance, angle: Math.abs(spot.angle), side: spot.angle < 0 ? 'LEFT' : 'RIGHT' };
        expect(cell.openers, JSON.stringify([scene, place])).toEqual(ask({ ...scene, ...place }).openers);
      }
    }
  });

  it('lets the arrow keys reach every cell', () => {
    for (const { scene, map } of scenes) {
      const start = standAt(map, {});
      const reached = new Map([[JSON.stringify(start.spot), start]]);
      for (const { spot } of reached.values()) {
        for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft']) {
          const next = standAt(map, stepFrom(map, spot, key));
          reached.set(JSON.stringify(next.spot), next);
        }
      }
      const cells = new Set([...reached.values()].map(({ cell }) => cell));
      expect(cells.size, JSON.stringify(scene)).toBe(map.cells.length);
    }
  });

  it('reads a point back as the spot that it was drawn for', () => {
    for (const { map } of scenes) {
      const { distance, angle } = spotAt(map, pointOf(map, { distance: 4.2, angle: -120 }));
      expect([distance.toFixed(1), angle.toFixed(0)]).toEqual(['4.2', '-120']);
    }
  });
});

it('tells the sides apart where the enemy does', () => {
  const map = rangeMapOf(ask({ enemy: 'holy-father' }));
  const behind = (angle) => standAt(map, { distance: 3, angle }).cell.openers.map(({ name }) => name);
  expect([behind(-160), behind(160)]).toEqual([['Whip lash'], ['Ground stab']]);
  expect(pointOf(map, { distance: 3, angle: -160 })).toSatisfy(({ x, y }) => x < 0 && y > 0);
});

it('offers each share of HP at which the choices change', () => {
  expect(ask({ enemy: 'the-first-messenger', phase: 3 }).healthSteps).toEqual([0.6, 0.3]);
  expect(ask({ enemy: 'dog' }).healthSteps).toEqual([]);
});

it('describes its picture in words, and draws an enemy that starts nothing', async () => {
  const { svg } = await rangeMap.draw(snapshot, { enemy: 'holy-father', phase: 2, distance: 10 });
  expect(svg).toMatch(/Ram \(61%\).*Ram: Up to 61%, from 8 to 16\sm/s);
  expect((await rangeMap.draw(snapshot, { enemy: 'black-sprite' })).svg).toContain("We don't know how");
});
