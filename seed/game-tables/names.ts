import type { Translations } from '../../core/facts.ts';
import { type LuaTable, readLuaTable } from './lua/index.ts';
import type { TableFiles } from './sources/layout.ts';

const FILE_PREFIX = 'gametextdata_';

/** The game's suffixes that are not language codes already. */
const LANGUAGE_CODES = new Map([
  ['us', 'en'],
  ['jp', 'ja'],
  ['kr', 'ko'],
  ['zhs', 'zh'],
  ['zht', 'zh-hant'],
]);

const CHINESE = /\p{Script=Han}/u;

/** By id, what each language's file says. */
type NamesById = Map<number, Translations>;

export interface Names {
  languages: string[];
  fighters: NamesById;
  talents: NamesById;
  trophies: NamesById;
}

export function readNames(files: TableFiles, onFile: (path: string) => void): Names {
  const names: Names = { languages: [], fighters: new Map(), talents: new Map(), trophies: new Map() };
  for (const name of [...files.keys()].sort()) {
    const file = name.startsWith(FILE_PREFIX) && files.get(name);
    if (!file) continue;
    onFile(file.path);
    const suffix = name.slice(FILE_PREFIX.length);
    const language = LANGUAGE_CODES.get(suffix) ?? suffix.replaceAll('_', '-');
    readLuaTable(file, 'GameTextData', (text) => {
      collect(text.optionalTable('HeroData'), /^(\d+)Name$/, language, names.fighters);
      collect(text.optionalTable('HeroTalent'), /^(\d+)$/, language, names.talents);
      collect(text.optionalTable('TrophyData'), /^(\d+)$/, language, names.trophies);
    });
    if (!names.languages.includes(language)) names.languages.push(language);
  }
  names.languages.sort();
  return names;
}

function collect(section: LuaTable | undefined, keyPattern: RegExp, language: string, into: NamesById): void {
  if (!section) return;
  for (const key of section.keys()) {
    const id = keyPattern.exec(String(key))?.[1];
    const name = id && section.name(key);
    if (name) into.set(Number(id), { ...into.get(Number(id)), [language]: name });
  }
}

/**
 * One thing's name, in English if it has one, and its translations. `original` is the data table's own name.
 * The game leaves untranslated names in Chinese in every file: those count as Chinese alone, so that other languages
 * fall back to English.
 */
export function sortNames(
  names: Translations | undefined,
  original: string | null,
): { name: string | null; translations: Translations } {
  const translated = Object.entries(names ?? {}).filter(([language, name]) => {
    if (language.startsWith('zh') || !CHINESE.test(name)) return true;
    return language === 'ja' && name !== names?.en;
  });
  const { en = null, ...translations } = Object.fromEntries(translated);
  if (original && CHINESE.test(original)) translations.zh ??= original;
  return { name: en ?? translations.zh ?? original, translations };
}
