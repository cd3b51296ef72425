import type { Mechanic } from './verdicts/types.ts';

/** As the tables, the pictures and the explorer head them. */
export const MECHANIC_LABELS: Record<Mechanic, string> = {
  COUNTER: 'Counter',
  PARRY: 'Parry',
  REFLECT: 'Reflect',
  BLOCK: 'Block',
  BEAT_BACK: 'Beat back',
  DODGE: 'Dodge',
};
