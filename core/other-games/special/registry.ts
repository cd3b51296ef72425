import type { Creature } from './creatures.ts';

export interface Attempt {
  /** Why the special can't act, as a code; null when it has acted. */
  refusal: string | null;
  detail: string;
}

export interface Special {
  description: string;
  /** Changes the creatures, or refuses and leaves them as they are. The framework looks after the charge. */
  fire(target: Creature, creatures: readonly Creature[]): Attempt;
}

/** Specials by name. */
export type Registry = ReadonlyMap<string, Special>;

export interface Weapon {
  name: string;
  special: string | null;
}
