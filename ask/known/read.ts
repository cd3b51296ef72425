import { ATTRIBUTES, type Explanation, type Facts } from '../../core/facts.ts';
import { type Named, namedIn, type Reading, readNeed, unusedNumbers } from '../reading/read.ts';
import type { Given } from '../reading/unnamed.ts';
import type { Nearest } from './nearest.ts';

/** They describe the asker's game, and so hold for the plain question too. */
const CARRIED: readonly string[] = ['journey', 'level', 'casual', ...ATTRIBUTES];

const GUIDE = 'Any tips for {enemy}?';

export function explanationOf({ explanations }: Facts, { question }: Nearest): Explanation | undefined {
  return explanations?.find(({ id }) => id === question.id);
}

/** Reads the plain question that a known one means, for the asker's own fighters and build. */
export function readKnown(facts: Facts, asked: Named, nearest: Nearest, given: Given): Reading {
  const [{ question }, { enemies, heroes }] = [nearest, asked.cast];
  const explanation = explanationOf(facts, nearest);
  // Where one written answer serves several enemies, the rest of the reply is on the one who is meant.
  const isShared = explanation && !question.andThen && question.about.length > 1 && enemies.length === 1;
  const plain = (isShared ? GUIDE : question.means)
    .replace('{enemy}', enemies[0]?.name ?? '')
    .replace('{hero}', heroes[0]?.name ?? '');
  const beside = { hero: heroes[0] ?? given.hero };
  const reading = readNeed(facts, namedIn(facts, plain, beside), beside);
  const carried = asked.items.flatMap((item) =>
    Object.entries(item.sets).flatMap(([name, value]) =>
      CARRIED.includes(name) ? [[name, { value, item }] as const] : [],
    ),
  );
  return {
    ...reading,
    qualifiers: new Map([...carried, ...reading.qualifiers]),
    notes: [...asked.notes, ...reading.notes, ...unusedNumbers(asked.items)],
    ignored: [],
    explanation: explanation && { ...explanation, place: question.andThen ? 'first' : 'alone' },
  };
}
