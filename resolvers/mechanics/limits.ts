/** What one request may hold. `bench/mechanics.ts` measures each operation at these. */
export const MECHANIC_LIMITS = {
  /** A 99-second round at 60 frames a second is 5,940. */
  frames: 6000,
  inputs: 6000,
  /** A simulation pauses here instead of refusing, since a caller can't count them in advance. */
  contacts: 300,
  moves: 60,
  logEntries: 4000,
  creatures: 2000,
  hits: 2000,
  weapons: 100,
} as const;
