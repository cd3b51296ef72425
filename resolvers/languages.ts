import { InputError, notOneOf } from '../core/errors.ts';
import type { Facts } from '../core/facts.ts';
import { isObject } from '../core/json.ts';
import { memoize } from '../core/memo.ts';
import { languageFor, SPOKEN, spokenFor } from '../messages/languages.ts';
import { optional, text } from './schema.ts';

export const langParameter = optional(
  text(
    'The language of sentences and names: `en` (the default), `de`, `ja` or `zh`. Any other language of the imported tables gives its names, in English sentences. A missing name falls back to English.',
    { maxLength: 35 },
  ),
);

export const languagesOf = memoize((facts: Facts): string[] => {
  const translated = [...facts.fighters, ...facts.fighters.flatMap((fighter) => fighter.talents), ...facts.traps];
  return [...new Set([...SPOKEN, ...translated.flatMap((entry) => Object.keys(entry.translations))])];
});

/** The language with the script that it is most likely written in: `zh-TW` is `zh-Hant`, and `es-419` is `es-Latn`. */
function withScript(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** The code of the nearest language that there are names or sentences in, or `en` when none was asked for. */
export function checkLang(facts: Facts, lang: string | undefined): string {
  if (lang === undefined) return 'en';
  const supported = languagesOf(facts);
  if (supported.includes(lang)) return lang;
  const asked = lang.trim().toLowerCase().replaceAll('_', '-');
  const wanted = withScript(asked);
  const code =
    supported.find((each) => each === asked) ??
    (wanted &&
      (supported.find((each) => withScript(each) === wanted) ??
        supported.find((each) => wanted.startsWith(`${each}-`))));
  if (code) return code;
  throw notOneOf('lang', supported, lang);
}

/** Does the work for a request, whose refusal is then in the language that the request names. */
export function refusingIn<Result>(request: unknown, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const lang = isObject(request) ? request.lang : undefined;
    throw error instanceof InputError && typeof lang === 'string'
      ? error.inLanguage(languageFor(spokenFor(lang)))
      : error;
  }
}
