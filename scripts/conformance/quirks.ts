import type { Fighter } from '../../core/facts.ts';
import { temporaryStore } from '../temporary-store.ts';

let fighters: readonly Fighter[] | undefined;

/** What the built-in facts say that a fighter's own script does, for a made-up fighter with its id. */
export function quirksOf(id: number): Pick<Fighter, 'traits' | 'setPieces'> {
  fighters ??= temporaryStore().snapshot().facts.fighters;
  const { traits, setPieces } = fighters.find((fighter) => fighter.id === id) ?? {};
  return { traits, setPieces };
}
