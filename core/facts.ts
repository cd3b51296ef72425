import type { AttributeCurve, StatName, Status, Trophy } from './facts/builds.ts';
import type { Explanation, Source } from './facts/common.ts';
import type { Fighter, Trap } from './facts/fighters.ts';
import type { Ailment, Item } from './facts/items.ts';
import type { Chapter, StoryFight, Term, TrophySource } from './facts/story.ts';
import type { Pool, PoolName } from './facts/totals.ts';

export * from './facts/builds.ts';
export * from './facts/common.ts';
export * from './facts/fighters.ts';
export * from './facts/items.ts';
export * from './facts/moves.ts';
export * from './facts/patterns.ts';
export * from './facts/set-pieces.ts';
export * from './facts/story.ts';
export * from './facts/totals.ts';
export * from './facts/traits.ts';
export * from './facts/usage.ts';

/**
 * What the rules know about the game. It is plain JSON, so a browser can be handed the same facts as the server.
 * `null` or a field left out means unknown, unless its comment says otherwise.
 * Treat it as immutable: the core caches what it derives from each object.
 */
export interface Facts extends Partial<GameEntries> {
  /** A hash of the content. */
  version: string;
  sources: Source[];
  /** In id order. */
  fighters: Fighter[];
  traps: Trap[];
  pools: Record<PoolName, Pool>;
  /** What an attribute's score is worth to each stat, before the hero's weights. */
  attributeCurves?: Partial<Record<StatName, AttributeCurve>>;
  /** In id order, as are the statuses. */
  trophies?: Trophy[];
  statuses?: Status[];
}

/** The lists that belong to no one fighter. */
export interface GameEntries {
  /** In the order of play, as are each journey's fights. */
  chapters: Chapter[];
  storyFights: StoryFight[];
  trophySources: TrophySource[];
  items: Item[];
  ailments: Ailment[];
  terms: Term[];
  explanations: Explanation[];
}
