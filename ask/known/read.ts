import { ATTRIBUTES, type Explanation, type Facts } from '../../core/facts.ts';
import { message } from '../../messages/message.ts';
import { governor, type Item, isParameter, quoted } from '../reading/items.ts';
import { type Named, namedIn, type Reading, readNeed, unusedNumbers } from '../reading/read.ts';
import type { Given } from '../reading/unnamed.ts';
import type { Nearest } from './nearest.ts';

/** They describe the asker's game, and so hold for the plain question too. */
const CARRIED: readonly string[] = ['journey', 'level', 'casual', ...ATTRIBUTES];
const GUIDE = 'Any tips for {enemy}?';

export function explanationOf({ explanations }: Facts, { question }: Nearest): Explanation | undefined {
  return explanations?.find(({ id }) => id === question.id);
}

/** A figure of the moment, such as "at 3 m", or a trophy that is worn. */
function isUnused(items: readonly Item[], item: Item, carried: readonly string[]): boolean {
  const isFigure = Object.keys(item.sets).some((name) => isParameter(name) && !carried.includes(name));
  return (
    (isFigure && /\d/.test(item.text) && !item.sets.phase) ||
    item.sets.move !== undefined ||
    (item.sets.trophy !== undefined && governor(items, item, 'with', 'have') !== undefined)
  );
}

/** Reads the plain question that a known one means, for the asker's own fighters and build. */
export function readKnown(facts: Facts, asked: Named, nearest: Nearest, given: Given): Reading {
  const [{ about, means, andThen }, explanation] = [nearest.question, explanationOf(facts, nearest)];
  const [[enemy], [hero]] = [asked.cast.enemies, asked.cast.heroes];
  // Where a written answer serves several enemies, the rest of the reply is on the one who is meant.
  const isShared = explanation && enemy && !andThen && about.length !== 1 && !means.includes('{enemy}');
  const plain = (isShared ? GUIDE : means).replace('{enemy}', enemy?.name ?? '').replace('{hero}', hero?.name ?? '');
  const beside = { hero: hero ?? given.hero };
  const named = namedIn(facts, plain, beside);
  const isSameEnemy = enemy !== undefined && named.cast.enemies[0] === enemy;
  if (isSameEnemy) named.cast.encounter ??= asked.cast.encounter;
  const reading = readNeed(facts, named, beside);
  const isOfAFight = isSameEnemy && (reading.kind === 'GUIDE' || reading.withGuide) && !reading.clues.moves.enemy;
  const carried = isOfAFight ? [...CARRIED, 'phase'] : CARRIED;
  const qualifiers = asked.items.flatMap((item) =>
    Object.entries(item.sets).flatMap(([name, value]) =>
      carried.includes(name) ? [[name, { value, item }] as const] : [],
    ),
  );
  const unused = asked.items.filter((item) => isUnused(asked.items, item, carried));
  return {
    ...reading,
    qualifiers: new Map([...qualifiers, ...reading.qualifiers]),
    notes: [
      ...asked.notes,
      ...reading.notes,
      ...unusedNumbers(asked.items),
      ...(unused.length > 0 ? [message('reading.noPart', { words: quoted(unused) })] : []),
    ],
    ignored: [],
    explanation: explanation && { ...explanation, place: andThen ? 'first' : 'alone' },
  };
}
