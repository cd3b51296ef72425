import type { Facts, Fighter } from '../../core/facts.ts';
import { isEnemy } from '../../core/lookup.ts';
import { memoize } from '../../core/memo.ts';
import { fightsOf } from '../../core/story/arrival.ts';
import { languageFor, SPOKEN } from '../../messages/languages.ts';
import type { Need } from '../needs/features.ts';
import { hasLook, isFaint } from './described.ts';
import { beside, type Item, is, isUnknown, NOTHING } from './items.ts';
import { stemOf } from './moves.ts';
import { isUnspaced, wordsOf } from './tokens.ts';

// An enemy who is described and not named: "the horses in Katib", "the big guy with the cleaver".

/** Many names have these, and so do many questions. */
const COMMON = new Set([
  ...wordsOf(
    'man monster fiend little big first holy two face fire poison black sword 剣剑怪人男女兵者的大小之悪鬼物手点火毒黑黒母子面',
  ).map(stemOf),
]);
/** A compound is found by a part of so many letters: "Pferdeviecher" and "Klauenpferd". */
const PART = 5;
const WITHOUT_ENEMY: readonly (Need | undefined)[] = ['BUILD', 'TROPHY', 'TALENT', 'ITEM', 'LEVEL', 'OUTSIDE', 'NONE'];

function piecesOf(word: string, isCompound: boolean): string[] {
  if (isUnspaced(word)) return /\p{Script=Han}/u.test(word) ? [word] : [];
  const stem = stemOf(word);
  const parts = isCompound && word.length >= PART ? [word.slice(0, PART), word.slice(-PART)] : [];
  return isFaint(stem) || COMMON.has(stem) ? [] : [stem, ...parts];
}

const byPieceOf = memoize((facts: Facts): Map<string, Fighter[]> => {
  const byPiece = new Map<string, Fighter[]>();
  for (const fighter of facts.fighters.filter((each) => isEnemy(each) && !each.boss && each.moves.length > 0)) {
    const translated = SPOKEN.flatMap((lang) =>
      lang === 'en' ? [] : (languageFor(lang).translate(fighter.name) ?? []),
    );
    const pieces = [
      ...wordsOf(fighter.name).flatMap((word) => piecesOf(word, false)),
      ...translated.flatMap(wordsOf).flatMap((word) => piecesOf(word, true)),
    ];
    for (const piece of new Set(pieces))
      if (!COMMON.has(piece)) byPiece.set(piece, [...(byPiece.get(piece) ?? []), fighter]);
  }
  return byPiece;
});

/** Those with the highest score, if it is any. */
function bestOf(fighters: readonly Fighter[], scoreOf: (fighter: Fighter) => number): Fighter[] {
  const scores = fighters.map(scoreOf);
  const top = Math.max(0, ...scores);
  return fighters.filter((_, at) => top > 0 && scores[at] === top);
}

/** The enemy whom the words describe: by a word of the name, or else by what one boss alone wields or does. */
export function enemyDescribed(
  facts: Facts,
  items: readonly Item[],
  chapter: number,
  need: Need | undefined,
): Fighter | undefined {
  const isOfSomeone = items.some((item) => is(item, 'someone', 'enemies', 'enemy'));
  const isHinted = isOfSomeone || chapter > 0;
  if (
    (WITHOUT_ENEMY.includes(need) && !(isOfSomeone && chapter)) ||
    (!isHinted && need !== 'BEAT' && need !== 'ATTACK')
  )
    return undefined;
  const words = items.filter((item) => isUnknown(item) || item.sets.word);
  const byPiece = byPieceOf(facts);
  const holders = words.map((item) => {
    const pieces = item.tokens.flatMap(({ word }) => (isHinted || !isUnspaced(word) ? piecesOf(word, true) : []));
    const all = [...pieces, ...(isHinted && item.sets.word ? [item.sets.word] : [])].flatMap(
      (piece) => byPiece.get(piece) ?? [],
    );
    return item.sets.word && !isHinted ? [] : all;
  });
  const isOfABoss =
    is(
      items.find((item) => is(item, 'someone', 'enemies', 'bosses')),
      'enemy',
    ) && items.some((item) => is(item, 'bosses'));
  const there = [...new Set(holders.flat())].filter(
    (each) => !isOfABoss && (!chapter || !each.chapter || each.chapter <= chapter),
  );
  const named = bestOf(
    there,
    (each) => holders.flat().filter((other) => other === each).length + Number(each.chapter === chapter) / 2,
  );
  const [first] = named;
  if (first && named.length <= 2) {
    // The words are now its name, and describe no attack.
    for (const item of words.filter((_, at) => holders[at]?.includes(first)))
      Object.assign(item, NOTHING, { tags: new Set(['chatter']) });
    return first;
  }
  if (!isHinted || items.some((item) => is(item, 'who', 'heroes'))) return undefined;
  const met = new Set(fightsOf(facts).flatMap((fight) => (!chapter || fight.chapter === chapter ? fight.enemy : [])));
  const bosses = facts.fighters.filter(({ id }) => met.has(id));
  const seen = bestOf(bosses, (boss) => words.filter((item) => hasLook(boss, item)).length);
  const fitting = words.filter((item) => seen.length === 1 && seen.some((boss) => hasLook(boss, item)));
  if (fitting.length < (chapter || isOfABoss ? 1 : 2)) return undefined;
  // "With the cleaver" tells who it is, and not which attack.
  for (const item of fitting)
    if (
      need === 'BEAT' ||
      items.slice(Math.max(0, item.at - 3), item.at).some((other) => is(other, 'with')) ||
      is(beside(items, item, 1, 'of'), 'someone')
    )
      Object.assign(item, NOTHING, { tags: new Set(['chatter']) });
  return seen[0];
}
