import { ATTRIBUTES } from '../../core/facts.ts';
import type { Intent, QuestionKind } from '../kinds.ts';
import type { Tag } from '../languages/language.ts';
import type { Clues } from '../reading/clues.ts';
import { type Item, is, isMove, liveItems, mechanicOf } from '../reading/items.ts';

/** A figure answers a question, and no tale of what the enemy does to the asker. */
function isTale({ enemy, says, items, cast, facts }: Clues): boolean {
  if (!enemy || cast.heroes.length > 0 || says('asks') || items.some(({ possessive }) => possessive)) return false;
  return liveItems(items).some((item) => is(item, 'object') || (is(item, 'me') && facts.length === 0));
}

const OF_GROWTH: Tag[] = ['build', 'trophies', 'worn', 'level', 'stats', 'hp', 'defence', 'damage'];
const OF_DYING: Tag[] = ['die', 'survive', 'kill', 'oneShot'];

/** Some answers can be given for any name, so they are given only to a question that plainly asks for them. */
const ASKED_FOR: Partial<Record<QuestionKind, (clues: Clues, about: string[]) => boolean>> = {
  STORY: ({ has, says, enemy, cast }, [about]) => {
    if (about === 'order') return has('rank', 'next', 'howMany', 'which', 'every', 'party', 'afterwards', 'howLong');
    if (about !== 'party' || !enemy) return true;
    // "Why did she leave Terrence?" asks for the plot.
    if (cast.heroes.length > 0) return !has('why') || says('me', 'my', 'not');
    return has('where', 'party', 'timing', 'afterwards', 'bosses', 'who', 'heroes', 'leaves', 'rank');
  },
  TOPIC: ({ has, enemy, items }) => !enemy || has('explain', 'work', 'why', 'can') || !isTrouble(items),
  GUIDE: ({ has, says, items }, [about]) =>
    about === 'items' ? says('asks') || !says('me') : !has('why') || says('me', 'my') || isTrouble(items),
  PLAN: ({ says, cast, sets }) =>
    cast.mentions.size > 0 ||
    ['level', 'chapter', 'journey', ...ATTRIBUTES].some(sets) ||
    says(...OF_GROWTH, ...OF_DYING) ||
    (says('buy', 'next') && says('me', 'how', 'where')),
  ITEMS: ({ enemy, has, sets, items }) =>
    !enemy ||
    sets('item') ||
    (!items.some(({ possessive }) => possessive) && has('cure', 'items') && !(has('help') && has('hp'))),
  FIGHTER: (clues, about) =>
    !clues.says('tell') && (!isTale(clues) || about.includes('weak') || about.includes('phases')),
  WINDOWS: (clues) => !clues.cast.isEnemyDefending || !isTale(clues),
  DAMAGE: (clues) => !isTale(clues),
  MOVES: (clues, about) => {
    const { has, enemy, mechanic, moves, items } = clues;
    if (isTale(clues)) return false;
    if (moves.enemy) return !has('how', 'help', 'deal', 'where') || has('damage', 'detail', 'work');
    const isWholeList = enemy && !mechanic && about.length === 0;
    return (
      !isWholeList ||
      !(has('why', 'explain', 'work', 'help', 'deal') || items.some(({ sets }) => sets.topic === 'sanity'))
    );
  },
  // How often an attack comes is no help to one who is hit by it.
  PATTERN: ({ moves, has, says, items }) =>
    !moves.enemy ||
    items.some((item) => is(item, 'pattern') && !is(item, 'position')) ||
    !(has('help', 'deal') || (has('position') && !says('detail', 'which'))),
};

export function isAskedFor({ kind, about = [] }: Intent, clues: Clues): boolean {
  return ASKED_FOR[kind]?.(clues, about) ?? true;
}

/** Whether the asker tells of a fight that goes badly, or of something seen in it. Advice meets that in any wording. */
export function isTrouble(items: readonly Item[]): boolean {
  const has = (...tags: Tag[]): boolean => items.some((item) => is(item, ...tags));
  if (has('offTopic')) return false;
  const isOfAFight = items.some(
    (item) =>
      item.sets.word ||
      item.sets.phase ||
      item.sets.encounter ||
      item.sets.range ||
      item.sets.side ||
      item.sets.topic ||
      isMove(item) ||
      mechanicOf(item),
  );
  return (
    isOfAFight ||
    has(
      'help',
      'deal',
      'die',
      'survive',
      'keeps',
      'hard',
      'hurt',
      'oneShot',
      'hits',
      'phases',
      'tell',
      'pattern',
      'heal',
    ) ||
    (has('kill', 'beat', 'moves', 'how', 'position', 'inflict') && !has('why', 'who')) ||
    (has('me') && !has('which', 'who', 'why', 'where', 'howMany'))
  );
}
