/** What one request may hold. `npm run bench -- mechanics` measures each operation at these. */
export const MECHANIC_LIMITS = {
  /** A 99-second round at 60 frames a second is 5,940. */
  frames: 6000,
  /** For each player: a change of the controls on every other frame. */
  inputs: 3000,
  /** A simulation pauses here instead of refusing, since a caller can't count them in advance. */
  contacts: 300,
  moves: 60,
  logEntries: 2000,
  creatures: 1000,
  hits: 1000,
  weapons: 100,
} as const;
