import { type Fighter, STONES, type Stone, type Talent } from '../facts.ts';
import { type OwnedTalents, talentOf } from '../talents.ts';

export interface Purchase {
  talent: Talent;
  level: number;
  cost: Stone;
}

/** The purchases in order. The first can be made now, and the last is the goal. */
export type Path = [Purchase, ...Purchase[]];

/** The game has no rate of exchange, so a stone counts as its grade. Jerold pays bones where others pay crystals. */
const GRADES: Record<Stone, number> = {
  CHIPPED_IMMUNDUS: 1,
  IMMUNDUS: 2,
  IMMUNDUS_CRYSTAL: 3,
  SEA_TOOTH_BONE: 3,
  IMMUNDUS_DIAMOND: 4,
};

export function gradeOf(path: Path): number {
  return path.reduce((sum, { cost }) => sum + GRADES[cost], 0);
}

/** `null` if a level on the way is not for sale. A free level needs no purchase. */
function purchasesTo(hero: Fighter, owned: OwnedTalents, talent: Talent, level: number, depth = 0): Purchase[] | null {
  const have = owned.get(talent.id) ?? 0;
  if (have >= level) return [];
  const parent = talentOf(hero, talent.parent);
  // A corrected table may chain prerequisites into a ring.
  if (depth > hero.talents.length) return null;
  const before =
    level > 1
      ? purchasesTo(hero, owned, talent, level - 1, depth)
      : parent
        ? purchasesTo(hero, owned, parent, 1, depth + 1)
        : [];
  const cost = talent.costs?.[level - 1];
  if (cost === 'FREE') return before;
  const stone = STONES.find((each) => each === cost);
  return before && stone ? [...before, { talent, level, cost: stone }] : null;
}

/** The way to each level of each talent that the hero lacks and can buy. */
export function pathsFrom(hero: Fighter, owned: OwnedTalents): Path[] {
  return hero.talents.flatMap((talent) =>
    (talent.costs ?? []).flatMap((cost, index) => {
      const purchases = cost === 'FREE' ? null : purchasesTo(hero, owned, talent, index + 1);
      return purchases?.length ? [purchases as Path] : [];
    }),
  );
}

export function ownedAfter(owned: OwnedTalents, path: Path): OwnedTalents {
  return new Map([...owned, ...path.map(({ talent, level }) => [talent.id, level] as const)]);
}
