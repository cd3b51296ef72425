/** A coordinate that changes at a steady rate. It is measured from `since`, so no error builds up step by step. */
export interface Track {
  since: number;
  value: number;
  rate: number;
}

export function still(value: number): Track {
  return { since: 0, value, rate: 0 };
}

export function between(from: number, to: number, start: number, end: number): Track {
  return end > start ? { since: start, value: from, rate: (to - from) / (end - start) } : still(to);
}

export function valueAt({ since, value, rate }: Track, t: number): number {
  return value + rate * (t - since);
}

export const FACTIONS = ['PLAYER', 'ENEMY'] as const;
export type Faction = (typeof FACTIONS)[number];

export const DIRECTIONS = ['OUTGOING', 'RETURNING'] as const;

export interface Projectile {
  /** `shot` or `bolt`. */
  id: string;
  owner: string;
  faction: Faction;
  /** Whom it can hit. */
  collisionMask: Faction[];
  colour: string;
  sound: string;
  direction: (typeof DIRECTIONS)[number];
  speed: number;
  damage: number;
  statuses: string[];
}

/** The scene between two cues. It has room for one projectile, so the shot and the bolt can never both exist. */
export interface World {
  raised: boolean;
  flare: boolean;
  projectile: Projectile | null;
  projectileX: Track;
  projectileY: Track;
  playerX: Track;
  playerY: Track;
}

export const MIRROR_EVENTS = [
  'FIRED',
  'REFLECTED',
  'FLARE',
  'SHOT_BLOCKED',
  'SHOT_HIT',
  'STEP_STARTED',
  'LANE_CLEARED',
  'BOLT_HIT',
  'BOLT_ENDED',
  'MIRROR_LOWERED',
  'MIRROR_RAISED',
  'SLASH_HIT',
  'SLASH_BLOCKED',
  'SLASH_MISSED',
] as const;

export interface MirrorEvent {
  t: number;
  type: (typeof MIRROR_EVENTS)[number];
  detail: string;
  /** Who is hurt, by which visible thing, and by how much. */
  hit: { victim: string; by: string; damage: number; statuses: string[] } | null;
}

/** What changes at one instant, all together. */
export interface Cue {
  t: number;
  change?: Partial<World>;
  event?: Pick<MirrorEvent, 'type' | 'detail'> & Partial<Pick<MirrorEvent, 'hit'>>;
}
