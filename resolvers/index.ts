import { correctionOperations } from './corrections/index.ts';
import { damageOperations } from './damage/index.ts';
import { fightOperations } from './fights/index.ts';
import { guideOperations } from './guides/index.ts';
import { matchupOperations } from './matchups/index.ts';
import type { Operation } from './operation.ts';
import { mechanicOperations } from './other-games/index.ts';
import { patterns } from './patterns/index.ts';
import { planOperations } from './plans/index.ts';
import { storyOperations } from './story/index.ts';
import { tableOperations } from './tables/index.ts';
import { topicOperations } from './topics/index.ts';
import { verdictOperations } from './verdicts/index.ts';

export const resolverOperations: Operation[] = [
  ...guideOperations,
  patterns,
  ...storyOperations,
  ...verdictOperations,
  ...matchupOperations,
  ...fightOperations,
  ...planOperations,
  ...damageOperations,
  ...tableOperations,
  ...topicOperations,
  ...correctionOperations,
  ...mechanicOperations,
];
