import { BASIC_SECTIONS } from '../../core/errors.ts';
import { cellMessages, labelMessages, locale, pageMessages, termMessages } from '../../messages/compiled/en.ts';
import { catalogue, type Section } from '../../messages/language.ts';
import { type Say, sayIn } from '../../messages/say.ts';

/** What the shared parts of pages say. */
const SHARED = [...BASIC_SECTIONS, termMessages, cellMessages, labelMessages, pageMessages];

/** English for a page that also says `own`. Another language is the same call of `catalogue` on its own sections. */
export function englishPage(own: readonly Section[], lang?: string): Say {
  return sayIn(catalogue(locale, [...SHARED, ...own])(lang));
}
