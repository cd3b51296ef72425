import type { Facts, Fighter, Move } from '../facts.ts';
import { memoize } from '../memo.ts';
import { isOverlong } from './limit.ts';
import { isWholeNumber, likeness, type Spelling, spell } from './spelling.ts';

export interface Match<Item> {
  item: Item;
  /** The name, alias or number that fitted. */
  matched: string;
  /** 1 for an exact match, and lower for a looser one. */
  score: number;
}

export interface Named<Item> {
  item: Item;
  number: number;
  /** Its own name comes first. */
  spellings: Spelling[];
}

/** An entry under each of its names, for `rankerFor` and `exactlyNamed`. */
export function named<Item>(item: Item, number: number, names: (string | null)[]): Named<Item> {
  const spellings = names.filter((name) => name !== null).map(spell);
  const distinct = spellings.filter(
    ({ key }, index) => key !== '' && spellings.findIndex((other) => other.key === key) === index,
  );
  return { item, number, spellings: distinct };
}

/** What the lookup needs of a fighter. The API's rows have it too, with their translations as a list. */
export interface Listed extends Pick<Fighter, 'id' | 'slug' | 'name' | 'aliases' | 'kind' | 'boss'> {
  translations: Fighter['translations'] | { name: string }[];
}

const spelledOut = memoize((fighters: readonly Listed[]) =>
  fighters.map((fighter) => {
    const { id, name, slug, aliases, translations } = fighter;
    const translated = Array.isArray(translations) ? translations.map(({ name }) => name) : Object.values(translations);
    return named(fighter, id, [name, slug, ...aliases, ...translated]);
  }),
);

export function namedFighters<Member extends Listed>({ fighters }: { fighters: readonly Member[] }): Named<Member>[] {
  return spelledOut(fighters) as Named<Member>[];
}

export const namedMoves = memoize((fighter: Fighter) =>
  fighter.moves.map((move) => named(move, move.number, [move.name, ...move.aliases, move.internalName])),
);

export const namedTalents = memoize((fighter: Fighter) =>
  fighter.talents.map((talent) => named(talent, talent.id, [talent.name, ...Object.values(talent.translations)])),
);

export const namedTraps = memoize((facts: Facts) =>
  facts.traps.map((trap) => named(trap, trap.id, [trap.name, ...Object.values(trap.translations)])),
);

/** Folds the text once, and gives a function that ranks a list against it, best first. */
export function rankerFor(text: string): <Item>(entries: readonly Named<Item>[]) => Match<Item>[] {
  const typed = text.trim();
  if (isWholeNumber(typed)) {
    return (entries) =>
      entries.filter(({ number }) => number === Number(typed)).map(({ item }) => ({ item, matched: typed, score: 1 }));
  }
  if (isOverlong(typed)) return () => [];
  const asked = spell(typed);
  return (entries) => entries.flatMap((entry) => bestMatch(entry, asked)).sort((a, b) => b.score - a.score);
}

function bestMatch<Item>({ item, spellings }: Named<Item>, asked: Spelling): Match<Item>[] {
  let best: Match<Item> | undefined;
  for (const spelling of spellings) {
    const score = likeness(spelling, asked);
    if (score > (best?.score ?? 0)) best = { item, matched: spelling.text, score };
  }
  return best ? [best] : [];
}

export function searchFighters(facts: Facts, text: string): Match<Fighter>[] {
  return rankerFor(text)(namedFighters(facts));
}

export function searchMoves(fighter: Fighter, text: string): Match<Move>[] {
  return rankerFor(text)(namedMoves(fighter));
}

/** The entries that have the name exactly. An entry's own name outranks another's alias. */
export function exactlyNamed<Item>(entries: readonly Named<Item>[], key: string): Item[] {
  const fits = entries.filter(({ spellings }) => spellings.some((spelling) => spelling.key === key));
  const own = fits.filter(({ spellings }) => spellings[0]?.key === key);
  return (own.length > 0 ? own : fits).map(({ item }) => item);
}
