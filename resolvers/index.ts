import { askOperations } from './ask/index.ts';
import { damageOperations } from './damage/index.ts';
import { matchupOperations } from './matchups/index.ts';
import { mechanicOperations } from './mechanics/index.ts';
import type { Operation } from './operation.ts';
import { tableOperations } from './tables/index.ts';
import { verdictOperations } from './verdicts/index.ts';

export const operations: Operation[] = [
  ...askOperations,
  ...verdictOperations,
  ...matchupOperations,
  ...damageOperations,
  ...tableOperations,
  ...mechanicOperations,
];
