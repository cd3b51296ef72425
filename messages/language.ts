import { type Formatters, formatters, type Glossary, type Speaker } from './formatters.ts';
import { type Locale, localeOf } from './locale.ts';
import type { Message, MessageId } from './message.ts';

type Wording = (args: Message['args']) => string;

/** The messages whose ids begin alike, as the build compiles them. A page or a bundle loads only those that it says. */
export type Section = (formatters: Formatters) => Partial<Record<MessageId, Wording>>;

export interface Language extends Speaker {
  /** The code that it was asked for by. */
  lang: string;
  /** A name or another text of the facts, by its English wording, if the catalogue has it. */
  translate(text: string): string | undefined;
}

/** Gives the language that has the catalogue's sentences, and the game's names in `lang`. */
export type Catalogue = (lang?: string) => Language;

export function catalogue(tag: string, sections: readonly Section[], glossary: Glossary = {}): Catalogue {
  const texts = new Map(Object.entries(glossary.texts ?? {}));
  const forms = new Map(Object.entries(glossary.forms ?? {}));
  const speaker = (locale: Locale, lang: string, short?: Language): Language => {
    // Made at the first message: a language may be wanted only for its names.
    let wordings: Map<string, Wording> | undefined;
    const language: Language = {
      say({ id, args }) {
        wordings ??= new Map(sections.flatMap((section) => Object.entries(section(own))));
        const wording = wordings.get(id);
        if (!wording) throw new Error(`The section of the message ${id} is not loaded.`);
        return wording(args);
      },
      lang,
      translate: (text) => (texts.size === 0 ? undefined : texts.get(text)),
    };
    const own = formatters({ locale, lang, language, short: short ?? language, translate: language.translate, forms });
    return language;
  };
  const languages = new Map<string, Language>();
  return (lang = 'en') => {
    const known = languages.get(lang);
    if (known) return known;
    const locale = localeOf(tag);
    const language = speaker(locale, lang, speaker(locale, lang));
    languages.set(lang, language);
    return language;
  };
}
