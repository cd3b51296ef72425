import { type Facts, type Fighter, isUsedIn, type Move } from '../../core/facts.ts';
import { baseName, namesOf } from '../../core/guides/words.ts';
import { ailmentSaid } from '../../core/story/items.ts';
import { type Message, message, type Value } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { AILMENTS } from './things.ts';
import { firstFew, grouped } from './wording.ts';

const MOVES_NAMED = 4;

/** The enemy's ailments that the asker tells of: by name, by a stun, or by hits that now hurt more. */
export function ailmentsSuffered(facts: Facts, enemy: Fighter, { clues, stage, sights }: Asked): Message[] {
  const { items, says, topics } = clues;
  const words = [
    ...items.flatMap(({ sets }) => sets.hazard ?? sets.element ?? []),
    ...(says('object') && says('poise') && says('resilience') ? ['stun'] : []),
    ...(says('object') && sights.includes('enchant') ? ['fire'] : []),
  ];
  const isSuffered = says('object', 'cure', 'inflict', 'help', 'deal', 'BLOCK') && !says('weak', 'resist');
  const isFrail = sights.includes('pool')
    ? says('damage', 'hard', 'hurt')
    : says('defence', 'hurt') && says('afterwards');
  const own = facts.ailments?.filter(({ inflictedBy }) => inflictedBy?.includes(enemy.id)) ?? [];
  const [meant = []] = [
    own.filter(({ kind }) => isFrail && kind === 'CORROSION'),
    own.filter(({ kind }) => isSuffered && words.some((word) => AILMENTS[word] === kind)),
    topics.includes('statuses') && words.length === 0 ? own : [],
  ].filter(({ length }) => length > 0);
  const inflicting = (status: string): readonly Value[] => {
    const has = (move: Move): boolean =>
      isUsedIn(move, stage) !== false && move.statuses.some((name) => name.startsWith(status));
    return firstFew(namesOf(enemy.moves.filter(has), enemy.moves), MOVES_NAMED);
  };
  const drains = topics.includes('sanity') && (!enemy.boss || says('my')) ? inflicting('Sanity') : [];
  return [
    ...grouped(
      meant.toSorted((a, b) => b.hits - a.hits),
      ({ kind }) => kind,
    ).flatMap(([, [ailment]]) => {
      const status = { name: baseName(ailment.name) };
      // The note on one that several inflict may be about another of them.
      const note = ailment.inflictedBy?.length === 1 ? ailment.note : undefined;
      return [
        message('ask.things.inflictedWith', { enemy, status, moves: inflicting(status.name) }),
        message('ask.things.item', { item: status, effect: ailmentSaid(facts, { ...ailment, note }) }),
      ];
    }),
    ...(drains.length > 0 ? [message('ask.things.drainedBy', { enemy, moves: drains })] : []),
  ];
}
