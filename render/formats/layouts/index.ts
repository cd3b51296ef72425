import type { Layout, LayoutSource } from '../layout.ts';
import { answersLayout } from './answers.ts';
import { buildLayout, nextTalentsLayout } from './builds.ts';
import { fighterLayout, fightersLayout } from './fighters.ts';
import { fightLayout } from './fights.ts';
import { guideLayout } from './guide.ts';
import {
  correctionsLayout,
  itemsLayout,
  statusesLayout,
  talentsLayout,
  topicLayout,
  topicsLayout,
  trapsLayout,
  trophiesLayout,
} from './lists.ts';
import { matchupLayout, matchupsLayout } from './matchup.ts';
import { moveLayout, movesLayout } from './moves.ts';
import { patternsLayout } from './patterns.ts';
import { planLayout } from './plans.ts';
import { storyLayout } from './story.ts';
import { windowsLayout } from './windows.ts';

/** `never`, because each layout takes the types of its own operation. */
type Arrange = (source: LayoutSource<never, never>) => Layout;

/** By operation name. */
export const LAYOUTS = new Map<string, Arrange>([
  ['matchup', matchupLayout],
  ['matchups', matchupsLayout],
  ['answers', answersLayout],
  ...sharing(['fighters', 'heroes', 'enemies'], fightersLayout),
  ...sharing(['fighter', 'hero', 'enemy'], fighterLayout),
  ...sharing(['moves', 'heroMoves', 'enemyMoves'], movesLayout),
  ...sharing(['move', 'heroMove', 'enemyMove'], moveLayout),
  ['guide', guideLayout],
  ['build', buildLayout],
  ['fight', fightLayout],
  ['nextTalents', nextTalentsLayout],
  ['plan', planLayout],
  ['trophies', trophiesLayout],
  ['statuses', statusesLayout],
  ['items', itemsLayout],
  ['story', storyLayout],
  ['patterns', patternsLayout],
  ['talents', talentsLayout],
  ['topics', topicsLayout],
  ['topic', topicLayout],
  ['corrections', correctionsLayout],
  ['traps', trapsLayout],
  ['windows', windowsLayout],
]);

function sharing(names: string[], arrange: Arrange): [string, Arrange][] {
  return names.map((name) => [name, arrange]);
}
