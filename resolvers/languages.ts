import { notOneOf } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { memoize } from '../core/memo.ts';
import { optional, text } from './schema.ts';

/** The languages of the game's tables. They are accepted before an import too, so that a URL never stops working. */
const GAME_LANGUAGES = ['en', 'de', 'ja', 'zh'];

export const langParameter = optional(
  text('The language of names: `en` (the default), `de`, `ja` or `zh`. A missing name falls back to English.', {
    maxLength: 35,
  }),
);

export const languagesOf = memoize((facts: Facts): string[] => {
  const translated = [...facts.fighters, ...facts.fighters.flatMap((fighter) => fighter.talents), ...facts.traps];
  return [...new Set([...GAME_LANGUAGES, ...translated.flatMap((entry) => Object.keys(entry.translations))])];
});

/** The language's code in lower case, or `en` when none was asked for. */
export function checkLang(facts: Facts, lang: string | undefined): string {
  if (lang === undefined) return 'en';
  const supported = languagesOf(facts);
  const asked = lang.trim().toLowerCase();
  // Browsers and Discord add a region, as in zh-CN.
  const code = [asked, asked.replace(/[-_][a-z]{2,4}$/, '')].find((each) => supported.includes(each));
  if (code) return code;
  throw notOneOf('lang', supported, lang);
}
