import type { Fighter, Talent } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import type { Clues } from './clues.ts';
import { isFaint } from './described.ts';
import { isStrange } from './items.ts';
import { stemOf } from './moves.ts';
import { wordsOf } from './tokens.ts';

/** A word that more of a hero's talents have picks none. */
const MOST_HOLDERS = 5;
/** Effects have these in passing. */
const COMMON = new Set(
  wordsOf('level time change nothing place hold tree root kind stage part instead apply game').map(stemOf),
);

const stemsOf = memoize(({ name, effect }: Talent) => new Set(wordsOf(`${name} ${effect ?? ''}`).map(stemOf)));

/** The hero's talents whose name or effect has a word that the vocabulary lacks: "marks", "abnormality". */
export function talentsTold({ hero, asking, enemy }: Clues, owner: Fighter | undefined = hero): Talent[] {
  const words = enemy ? [] : asking.filter(isStrange);
  return words.flatMap(({ tokens }) => {
    const stem = stemOf(tokens[0]?.word ?? '');
    const holders =
      isFaint(stem) || COMMON.has(stem) ? [] : (owner?.talents.filter((talent) => stemsOf(talent).has(stem)) ?? []);
    return holders.length > MOST_HOLDERS ? [] : holders;
  });
}
