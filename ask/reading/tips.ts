import { type Fighter, setPiecesOf, type Tip, tellsOf, tipsOf } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { languageFor } from '../../messages/languages.ts';
import type { Tag } from '../languages/language.ts';
import { isFaint, stemsOf } from './described.ts';
import { type Item, is, isUnknown } from './items.ts';
import { stemOf } from './moves.ts';
import { isFaintSight, seenIn, sightsOfText } from './seen.ts';
import { isUnspaced, wordsOf } from './tokens.ts';
import { isGrammar } from './vocabulary.ts';

/** The tips that a question's own words point to, and by how many words. */
export interface TipsMeant {
  tips: Tip[];
  words: number;
}

/** Any tip may have these, and so may any question. */
const COMMON = new Set(
  wordsOf(
    'i me my it he she they them their is are be do does don t can cant not no or so as if for that this when only once after before first second time just get go keep fight boss hp damage dodge block die need have has start come make any each more less off away use bring since there here still always never again about against where',
  ).map(stemOf),
);
/** What players say for the tips' words. */
const SAID_FOR = new Map(
  Object.entries({
    skip: 'sanity',
    fell: 'falls',
    lose: 'fall win',
    continue: 'story',
    summon: 'calls',
    monster: 'creatures',
    minion: 'creatures',
    invincible: 'hurt',
    eye: 'eyeball',
    fire: 'fireballs burning',
    guard: 'counter',
    switch: 'swords',
    sword: 'swords',
    clone: 'copies',
  }).map(([word, meant]) => [stemOf(word), wordsOf(meant).map(stemOf)]),
);
/** The tips' words for a meaning, in whatever language it is said. */
const TAGGED: Partial<Record<Tag, string[]>> = {
  COUNTER: ['counter', 'riposte'],
  PARRY: ['counter', 'riposte'],
  BLOCK: ['guard'],
  reaction: ['counter', 'riposte'],
  backstab: ['backstabbed'],
  poise: ['flinch', 'stagger'],
  resilience: ['weaken', 'execute', 'fall'],
  resist: ['resistance'],
};
/** A word that more tips than this have picks none. */
const MOST_TIPS = 2;

/** Each tip with its words and those of its move's look and set pieces. */
const indexOf = memoize((fighter: Fighter) =>
  (fighter.tips ?? []).map((tip) => {
    const { move, text } = tip;
    const pieces = move ? setPiecesOf(fighter, { move }).flatMap(({ name }) => name ?? []) : [];
    const texts = [text, ...pieces, ...(move ? tellsOf(fighter, move) : [])];
    return {
      tip,
      stems: new Set(texts.flatMap(wordsOf).map(stemOf)),
      sights: texts.flatMap((each) => sightsOfText(each).sights),
    };
  }),
);

/** A word that one tip alone has counts most. With no encounter named, the usual one's tips win a tie. */
export function tipsMeant(
  fighter: Fighter,
  items: readonly Item[],
  encounter: string | undefined,
  lang: string,
): TipsMeant {
  const own = tipsOf(fighter, { encounter });
  const index = indexOf(fighter).filter(({ tip }) => !encounter || own.includes(tip));
  const seen = seenIn(items).filter(({ sight }) => !isFaintSight(sight) || sight === 'hand');
  const sightsOf = (item: Item): string[] => seen.flatMap(({ sight, items }) => (items[0] === item ? sight : []));
  const holders = items
    .filter((item) => !item.fighter && !is(item, 'help', 'deal', 'filler', 'phases'))
    .filter(
      (item) => !isGrammar(item) || isUnknown(item) || item.move || is(item, 'chatter') || sightsOf(item).length > 0,
    )
    .filter((item, _, all) => !item.sets.word || item === all.find(({ sets }) => sets.word === item.sets.word))
    .flatMap((item) => {
      const tagged = [...item.tags].flatMap((tag) => TAGGED[tag] ?? []);
      const meanings = item.sets.topic === 'sanity' ? ['sanity', 'lunatic'] : tagged;
      const typed = [...stemsOf(item), ...meanings.map(stemOf)];
      const stems = typed
        .filter((stem) => !COMMON.has(stem) && !isFaint(stem))
        .flatMap((stem) => [stem, ...(SAID_FOR.get(stem) ?? [])]);
      const isForeign =
        lang !== 'en' && (isUnknown(item) || item.sets.word) && item.text.length > (isUnspaced(item.text) ? 1 : 4);
      const byWord = index.filter(
        (each) =>
          stems.some((stem) => each.stems.has(stem)) ||
          (isForeign && languageFor(lang).translate(each.tip.text)?.toLowerCase().includes(item.text.toLowerCase())),
      );
      // The word itself says more than the sight that it is one of the words for.
      const fits =
        [byWord, ...sightsOf(item).map((sight) => index.filter(({ sights }) => sights.includes(sight)))].find(
          (some) => some.length > 0,
        ) ?? [];
      const counted = fits.some(({ tip }) => own.includes(tip)) ? fits.filter(({ tip }) => own.includes(tip)) : fits;
      return counted.length > MOST_TIPS ? [] : [counted.map(({ tip }) => tip)];
    });
  const holding = (tip: Tip): Tip[][] => holders.filter((tips) => tips.includes(tip));
  const scoreOf = (tip: Tip): number => holding(tip).reduce((sum, { length }) => sum + 1 / length, 0);
  const found = [...new Set(holders.flat())];
  const top = Math.max(0, ...found.map(scoreOf));
  const tips = found.filter((tip) => scoreOf(tip) === top).slice(0, MOST_TIPS);
  return { tips, words: tips[0] ? holding(tips[0]).length : 0 };
}
