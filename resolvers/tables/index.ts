import type { Operation } from '../operation.ts';
import { datasetOperation } from './dataset.ts';
import { ENEMIES, FIGHTERS, fighterOperation, HEROES, listOperation } from './fighters.ts';
import { moveOperation, movesOperation } from './moves.ts';
import { searchOperation } from './search.ts';
import { talentsOperation } from './talents.ts';
import { trapsOperation } from './traps.ts';
import { trophiesOperation } from './trophies.ts';

export { datasetOperation, searchOperation, talentsOperation, trapsOperation, trophiesOperation };

/** The same four operations for all fighters, for the heroes and for the enemies. */
export const rosterOperations = [FIGHTERS, HEROES, ENEMIES].map((roster) => ({
  list: listOperation(roster),
  one: fighterOperation(roster),
  moves: movesOperation(roster),
  move: moveOperation(roster),
}));

export const tableOperations: Operation[] = [
  ...rosterOperations.flatMap((operations) => Object.values(operations)),
  talentsOperation,
  trapsOperation,
  trophiesOperation,
  searchOperation,
  datasetOperation,
];
