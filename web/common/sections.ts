import { BASIC_SECTIONS } from '../../core/errors.ts';
import { cellMessages, labelMessages, locale, pageMessages, termMessages } from '../../messages/compiled/en.ts';
import type { Glossary } from '../../messages/formatters.ts';
import { catalogue, type Section } from '../../messages/language.ts';
import { type Say, sayIn } from '../../messages/say.ts';

/** What the shared parts of pages say. */
const SHARED = [...BASIC_SECTIONS, termMessages, cellMessages, labelMessages, pageMessages];

/** For a page that also says `own`, in the language that its bundle is built in. Only one that reads the facts itself needs the glossary. */
export function pageLanguage(own: readonly Section[], glossary?: Glossary): Say {
  return sayIn(catalogue(locale, [...SHARED, ...own], glossary)(CATALOGUE));
}

/** What a request gives as `lang`. English is the default, and left out it lets a question choose its own. */
export const LANG = CATALOGUE === 'en' ? undefined : CATALOGUE;
