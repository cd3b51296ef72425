import type { Side } from '../names/index.ts';
import type { Item } from './scan.ts';

/** Before a name, they tell the two Elenas apart. */
export const SIDE_WORDS = new Map<string, Side>([
  ['hero', 'HERO'],
  ['playable', 'HERO'],
  ['enemy', 'ENEMY'],
  ['boss', 'ENEMY'],
]);
export const VERSUS = new Set(['vs', 'v', 'versus', 'against']);
const DETERMINERS = new Set(['the', 'a', 'an', 'any', 'his', 'her', 'my', 'their', ...SIDE_WORDS.keys()]);
const BEFORE_A_MOVE = new Set(['with', 'using', 'use', 'of', 'from', 'during', 'and', 'is', 'can', 'does', ...VERSUS]);

/** The nearest item on one side of another, past "the", "his" and the like. */
export function neighbour(items: readonly Item[], item: Item, step: 1 | -1): Item | undefined {
  let at = items.indexOf(item) + step;
  while (DETERMINERS.has(items[at]?.words ?? '')) at += step;
  return items[at];
}

/** The Usurper, in "move 2 of the Usurper". */
export function namedAfter(items: readonly Item[], move: Item): Item | undefined {
  const link = neighbour(items, move, 1);
  const owner = link && ['of', 'from'].includes(link.words) ? neighbour(items, link, 1) : undefined;
  return owner?.kind === 'fighter' ? owner : undefined;
}

/** Rereads the items whose meaning depends on their neighbours. */
export function inContext(items: readonly Item[]): Item[] {
  const beat = items.find((item) => item.words === 'beat');
  const back = beat && items.findLast((item) => item.words === 'back');
  return items.map((item, at) => {
    // "Can Jerold beat the grab back?"
    if (back && item === beat) return { ...item, meaning: { mechanic: 'BEAT_BACK' } };
    if (item === back) return { ...item, kind: 'phrase' };
    const followsFighter = items[at - 1]?.kind === 'fighter';
    if (SIDE_WORDS.has(item.words) && (followsFighter || items[at + 1]?.kind === 'fighter'))
      return { ...item, meaning: {} };
    // "Holy Father 3"
    if (item.kind === 'unknown' && /^\d+$/.test(item.words) && followsFighter) return { ...item, kind: 'move' };
    const isStray = item.kind === 'move' && item.meaning.move === undefined && !isInPlaceOfMove(items, item);
    return isStray ? { ...item, kind: 'unknown' } : item;
  });
}

/** "While burning" is not the Holy Father's Burning grab. */
function isInPlaceOfMove(items: readonly Item[], item: Item): boolean {
  const before = neighbour(items, item, -1);
  if (before?.kind !== 'phrase' || namedAfter(items, item)) return true;
  const { mechanic, topic, sets } = before.meaning;
  return mechanic !== undefined || topic !== undefined || sets?.phase !== undefined || BEFORE_A_MOVE.has(before.words);
}
