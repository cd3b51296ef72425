import { readTrophy, wordsOf } from '../builds/equipment.ts';
import { TROPHY_EFFECTS, type WornTrophy } from '../builds/loadout.ts';
import type { Entries } from '../builds/types.ts';
import { type Trophy, type TrophySource, UPGRADE_STONES } from '../facts.ts';
import { trophiesBy } from '../story/reach.ts';
import type { Setting } from './setting.ts';

// The trophies that a plan may choose from.

/** A count of each of `UPGRADE_STONES`. */
export type Cost = readonly number[];

/** What it takes in all to bring a trophy to +0, +1 and so on. From the fan wiki's "Trophy enhancement". */
const COST_TO_PLUS: readonly Cost[] = [
  [0, 0, 0],
  [1, 0, 0],
  [3, 0, 0],
  [3, 1, 0],
  [3, 3, 0],
  [3, 3, 1],
];
export const FREE: Cost = [0, 0, 0];
export const LOST_ON_DEATH = 114;

/** One trophy at one enhancement. */
export interface Piece extends WornTrophy {
  cost: Cost;
  /** Where it comes from, unless the player has it. */
  source?: TrophySource;
}

export interface Wardrobe {
  /** Of two that do the same, the earlier is easier to come by. */
  pieces: Piece[];
  stones: Cost;
  /** Whether the story says what there is to choose from, and not the player. */
  isAssumed: boolean;
  /** The player's own that are left out, because their rolls are unknown. */
  unknown: Trophy[];
}

export function totalCost(costs: readonly Cost[]): Cost {
  return FREE.map((_, stone) => costs.reduce((sum, cost) => sum + (cost[stone] ?? 0), 0));
}

function less(cost: Cost, paid: Cost): Cost {
  return cost.map((count, stone) => Math.max(0, count - (paid[stone] ?? 0)));
}

export function costTo(plus: number): Cost {
  return COST_TO_PLUS[plus] ?? FREE;
}

export function keepsAbnormal({ trophy }: WornTrophy): boolean {
  return trophy.effect?.type === TROPHY_EFFECTS.other.alwaysAbnormal;
}

/** Whether the two can't be worn together, or can't both be had. */
export function clash(one: Piece, other: Piece): boolean {
  const { group, id } = one.trophy;
  if (id === other.trophy.id || (group && group === other.trophy.group)) return true;
  return !!(one.source?.rivals?.includes(other.trophy.id) || other.source?.rivals?.includes(id));
}

/** A rolled stat with no known range would make the hero's own unknown. */
function isKnown({ trophy, rolls }: WornTrophy): boolean {
  return trophy.bonuses.every(({ stat, values, roll }) => values.length > 0 || roll || rolls?.[stat] !== undefined);
}

function usable(all: readonly Piece[], own: readonly WornTrophy[]): Pick<Wardrobe, 'pieces' | 'unknown'> {
  return {
    pieces: all.filter((piece) => piece.trophy.category && isKnown(piece)),
    unknown: [...new Set(own.filter((worn) => !isKnown(worn)).map(({ trophy }) => trophy))],
  };
}

function enhancements(worn: WornTrophy, stones: Cost, source?: TrophySource): Piece[] {
  const most = Math.max(worn.plus, worn.trophy.effect?.type === LOST_ON_DEATH ? 0 : (worn.trophy.maxPlus ?? 0));
  return COST_TO_PLUS.map((cost, plus) => ({ ...worn, plus, cost: less(cost, costTo(worn.plus)), source }))
    .slice(worn.plus, most + 1)
    .filter(({ cost }) => cost.every((count, stone) => count <= (stones[stone] ?? 0)));
}

/** A player who is stuck would lose some trophies at once, and may not own an add-on that the fight is not part of. */
function byTheStory({ facts, fight, current }: Setting): Wardrobe {
  const worn = current.loadout.trophies;
  const found = UPGRADE_STONES.map((stone) => fight?.upgradeStones?.[stone] ?? 0);
  const stones = less(found, totalCost(worn.map(({ plus }) => costTo(plus))));
  const isOpen = (trophy: Trophy, { addOn }: TrophySource): boolean =>
    trophy.effect?.type !== LOST_ON_DEATH &&
    (!addOn || addOn === fight?.addOn) &&
    !worn.some((each) => each.trophy === trophy);
  const others = (fight ? trophiesBy(facts, fight) : [])
    .sort((a, b) => Number(a.needsLuck) - Number(b.needsLuck))
    .flatMap((source) => {
      const trophy = facts.trophies?.find(({ id }) => id === source.trophy);
      // A later journey gives the ingredient or the choice again.
      const rivals = (source.journey ?? 1) < (fight?.journey ?? 1) ? undefined : source.rivals;
      return trophy && isOpen(trophy, source) ? enhancements({ trophy, plus: 0 }, stones, { ...source, rivals }) : [];
    });
  const pieces = [...worn.flatMap((each) => enhancements(each, stones)), ...others];
  return { ...usable(pieces, worn), stones, isAssumed: true };
}

function listed({ facts, current }: Setting, words: readonly string[]): Wardrobe {
  const only = words.length === 1 ? words[0]?.toLowerCase() : undefined;
  const named = (only === 'all' || only === 'none' ? [] : words).map((word) => readTrophy(facts, word, 'owned'));
  const own = [...current.loadout.trophies, ...named];
  const every = only === 'all' ? (facts.trophies ?? []).map((trophy) => ({ trophy, plus: trophy.maxPlus ?? 0 })) : [];
  const pieces = [...own, ...every].map((worn) => ({ ...worn, cost: FREE }));
  return { ...usable(pieces, own), stones: FREE, isAssumed: false };
}

/** What the hero wears is always among them. */
export function wardrobeOf(setting: Setting, owned: Entries | undefined): Wardrobe {
  return owned === undefined ? byTheStory(setting) : listed(setting, wordsOf(owned));
}
