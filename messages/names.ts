/** Anything of the game's that has a name: a fighter, a move, a talent, a trap. */
export interface Named {
  name: string;
  /** By language code. */
  translations?: Record<string, string>;
  /** Whether English puts "the" before it. */
  takesArticle?: boolean;
  pronoun?: string;
}

export function nameIn({ name, translations = {} }: Named, lang = 'en'): { name: string; lang: string } {
  const translated = lang !== 'en' && Object.hasOwn(translations, lang) ? translations[lang] : undefined;
  if (translated) return { name: translated, lang };
  // The game names its traps, and the enemies that no wiki page covers, in Chinese only.
  const { en, zh } = translations;
  return { name, lang: en === undefined && zh === name ? 'zh' : 'en' };
}
