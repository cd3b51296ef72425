import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../ask/languages/index.ts';
import type { Language } from '../ask/languages/language.ts';
import { type Token, tokenize } from '../ask/reading/tokens.ts';
import { withVariants } from '../ask/reading/vocabulary.ts';

export interface ExampleQuestion<Heading> {
  heading: Heading;
  text: string;
  language: Language;
  tokens: Token[];
}

/** A word in braces stands for a name. */
function tokensOf(text: string): Token[] {
  const question = text.normalize('NFKC');
  return tokenize(question).map((token) =>
    question[token.start - 1] === '{' ? { ...token, word: `{${token.word}}` } : token,
  );
}

/** A folder has a file for each language, with one question a line under headings that start with `#`. */
export function examplesIn<Heading>(folder: string, headings: readonly Heading[]): ExampleQuestion<Heading>[] {
  return LANGUAGES.flatMap((language) => {
    const file = `${folder}/${language.code}.txt`;
    const [, ...sections] = readFileSync(file, 'utf8').split(/^# /m);
    return sections.flatMap((section) => {
      const [title, ...texts] = section.trim().split(/\s*\n/);
      const heading = headings.find((each) => each === title);
      if (!heading) throw new Error(`${file} has an unknown heading, "${title}".`);
      return texts.map((text) => ({ heading, text, language, tokens: withVariants(language, tokensOf(text)) }));
    });
  });
}
