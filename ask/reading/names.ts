import type { Facts, Fighter, Talent } from '../../core/facts.ts';
import { memoize } from '../../core/memo.ts';
import { namedFighters, namedTalents } from '../../core/names/lookups.ts';
import { languageFor } from '../../messages/languages.ts';
import { type Named, nameIn } from '../../messages/names.ts';
import type { Language } from '../languages/language.ts';
import { inKatakana, type Token, wordsOf } from './tokens.ts';

export interface HeroTalent {
  hero: Fighter;
  talent: Talent;
}

interface Entry {
  /** What to look the fighter up by. */
  fighter?: string;
  talents?: HeroTalent[];
  /** The id of a trophy or an item, the number of a chapter, or the name of a side mode. */
  sets?: Record<string, string>;
  /** Without spaces, but with its endings. */
  written: string;
}

export interface Name extends Entry {
  /** In tokens. */
  length: number;
  /** Whether an ending was added, as players who leave the apostrophe out add one. */
  isInflected: boolean;
}

/** Keys are stems without spaces, so that "fire lighter" and "Firelighters" are the same. */
interface NameIndex {
  entries: Map<string, Entry>;
  starts: Set<string>;
  stem(word: string): string;
  /** The words of the names, for mending typos. */
  fighterWords: string[];
  otherWords: string[];
}

const SHORTEST_STEM = 3;
/** What players leave of a name: "Epiphany" of the elixir, "Niter Pot" of the Active one, "Brass Ring" of Handel's. */
const SHORT_NAME = /^Elixir of (\w{7,})$|^\S+ (?!of )(\w{4,} \w{3,})$|^(?!The )(\w+ \w+) of /;
/** A long last word, as "Salpetertopf", or what follows the attribute, as "梅洛斯瓶". */
const SHORT_TRANSLATION = / ([\p{L}-]{11,})$|的(.{4,})$|^.+?の(.{2,}の.+)$/u;

function stemmerFor({ endings }: Language): NameIndex['stem'] {
  const ending = new RegExp(
    `(?<=.{${SHORTEST_STEM}})(?:${[...endings, 's'].filter((each, at, all) => all.indexOf(each) === at).join('|')}){1,2}$`,
  );
  return (word) => inKatakana(word.replace(ending, ''));
}

/** The game's tables also list props and bystanders, under names such as "egg" and "corpse". */
function isBystander(fighter: Fighter): boolean {
  return fighter.moves.length === 0 && nameIn(fighter).lang !== 'en';
}

export const nameIndexOf = memoize((facts: Facts) =>
  memoize((language: Language): NameIndex => {
    const stem = stemmerFor(language);
    const translate = (name: string): string => languageFor(language.code).translate(name) ?? name;
    const [entries, starts] = [new Map<string, Entry>(), new Set<string>()];
    const [fighterWords, otherWords] = [new Set<string>(), new Set<string>()];
    const entryFor = (name: string, pool?: Set<string>): Entry => {
      const words = wordsOf(name.replace(/^(the|die|das) /i, ''));
      const key = words.map(stem).join('');
      for (let end = 1; end <= key.length; end++) starts.add(key.slice(0, end));
      for (const word of words) pool?.add(word);
      const entry = entries.get(key) ?? { written: words.join('') };
      entries.set(key, entry);
      return entry;
    };
    for (const { item: fighter, spellings } of namedFighters(facts)) {
      entryFor(String(fighter.id)).fighter = String(fighter.id);
      for (const { text } of isBystander(fighter) ? [] : spellings) entryFor(text, fighterWords).fighter ??= text;
      if (!isBystander(fighter)) entryFor(translate(fighter.name), fighterWords).fighter ??= fighter.name;
      for (const { item: talent, spellings: names } of namedTalents(fighter)) {
        // Nobody types the "Sword Dance" of "Sword Dance - Dual Moon".
        const texts = [...names, { text: translate(talent.name) }].flatMap(({ text }) => [
          text,
          ...text.split(/ [-–] /).slice(1),
        ]);
        for (const entry of new Set([
          entryFor(String(talent.id)),
          ...texts.map((text) => entryFor(text, otherWords)),
        ])) {
          entry.talents = [...(entry.talents ?? []), { hero: fighter, talent }];
        }
      }
    }
    const things = [
      ...(facts.chapters ?? []).map((each) => ({
        named: each,
        sets: each.chapter ? { chapter: String(each.chapter) } : { mode: each.name },
      })),
      ...(facts.terms ?? []).flatMap((each) => {
        const chapter = facts.chapters?.find(({ addOn }) => addOn === each.term)?.chapter;
        return chapter ? { named: each, sets: { chapter: String(chapter) } } : [];
      }),
      ...(facts.trophies ?? []).map((each) => ({ named: each, sets: { trophy: String(each.id) } })),
      ...(facts.items ?? []).map((each) => ({ named: each, sets: { item: String(each.id) } })),
    ] as { named: Named; sets: Record<string, string> }[];
    for (const { named, sets } of things)
      for (const text of [named.name, translate(named.name), ...Object.values(named.translations ?? {})])
        entryFor(text, otherWords).sets ??= sets;
    for (const { named, sets } of things.filter(({ sets }) => sets.trophy ?? sets.item)) {
      const translated = [translate(named.name), ...Object.values(named.translations ?? {})].filter(
        (text) => text !== named.name,
      );
      const shortened = [SHORT_NAME.exec(named.name), ...translated.map((text) => SHORT_TRANSLATION.exec(text))];
      for (const text of shortened.flatMap((found) => found?.slice(1).find(Boolean) ?? []))
        entryFor(text).sets ??= sets;
    }
    // A set of trophies is called by its owner, as in "the Basilisk ones".
    const owners = (facts.trophies ?? []).flatMap(({ name }) => /^(\w+)'s /.exec(name)?.[1] ?? []);
    for (const owner of owners.filter(
      (each, at) => owners.indexOf(each) < at && !fighterWords.has(each.toLowerCase()),
    )) {
      const entry = entryFor(owner);
      if (!entry.fighter && !entry.talents) entry.sets ??= { family: owner };
    }
    return { entries, starts, stem, fighterWords: [...fighterWords], otherWords: [...otherWords] };
  }),
);

/** The longest name of a fighter, a talent or a thing that starts at a token. */
export function nameAt(index: NameIndex, tokens: readonly Token[], start: number): Name | undefined {
  let [key, written] = ['', ''];
  let best: Name | undefined;
  for (let at = start; at < tokens.length; at++) {
    const word = tokens[at]?.word ?? '';
    key += index.stem(word);
    written += word;
    if (!index.starts.has(key)) break;
    const entry = index.entries.get(key);
    if (entry) best = { ...entry, length: at - start + 1, isInflected: written !== entry.written };
  }
  return best;
}
