import { COMPILED } from './compiled/index.ts';
import { catalogue, type Language } from './language.ts';

const CATALOGUES = new Map(
  Object.entries(COMPILED).map(([code, { locale, glossary, ...sections }]) => [
    code,
    catalogue(locale, Object.values(sections), glossary),
  ]),
);

/** The languages that Riposte has sentences in. */
export const SPOKEN = [...CATALOGUES.keys()];

/** The catalogue that serves a language code: its own, else that of the language less its region, else English. */
export function spokenFor(lang = 'en'): string {
  const code = lang.trim().toLowerCase();
  return [code, code.split(/[-_]/)[0]].find((each) => each !== undefined && CATALOGUES.has(each)) ?? 'en';
}

/** Every message, with the game's names in `lang`. What runs in a browser loads only the sections that it says. */
export function languageFor(lang = 'en'): Language {
  return (CATALOGUES.get(lang) ?? CATALOGUES.get(spokenFor(lang)))?.(lang) as Language;
}
