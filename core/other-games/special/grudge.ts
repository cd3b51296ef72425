import { rounded } from '../../wording.ts';
import { type Creature, canInfight, provoke } from './creatures.ts';
import type { Special } from './registry.ts';

/** Distances closer than this are a tie: 0.3 - 0.1 and 0.5 - 0.3 differ as floats. */
const TIE = 1e-9;

export const GRUDGE: Special = {
  description: 'The struck creature forgets the player and turns on the nearest creature of another kind.',
  fire(target, creatures) {
    const rival = nearestRival(target, creatures);
    if (!rival)
      return { refusal: 'NO_OTHER_KIND', detail: `There is no creature of another kind than ${target.kind}.` };
    provoke(target, rival);
    const distance = rounded(distanceBetween(target, rival));
    return {
      refusal: null,
      detail: `"${target.id}" forgets the player and fights "${rival.id}", the nearest of another kind, at distance ${distance}.`,
    };
  },
};

/** A tie goes to the lowest id, so the order of the list never matters. */
function nearestRival(target: Creature, creatures: readonly Creature[]): Creature | undefined {
  const rivals = creatures.filter((creature) => canInfight(target, creature));
  const least = rivals.reduce((nearest, rival) => Math.min(nearest, distanceBetween(target, rival)), Infinity);
  const tied = rivals.filter((rival) => distanceBetween(target, rival) <= least + TIE);
  return tied.length > 0 ? tied.reduce((first, rival) => (rival.id < first.id ? rival : first)) : undefined;
}

function distanceBetween(one: Creature, other: Creature): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
