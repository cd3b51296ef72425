import type { Language } from './language.ts';
import { Message } from './message.ts';

/** An answer with text in place of each of its messages. */
export type Worded<Answer> = Answer extends Message
  ? string
  : Answer extends object
    ? { [Key in keyof Answer]: Worded<Answer[Key]> }
    : Answer;

/**
 * The one place where an answer's messages become text, and its names are translated where the game doesn't. Answers
 * are shared and cached, so what changes is copied.
 */
export function worded<Answer>(answer: Answer, language: Language): Worded<Answer>;
export function worded(answer: unknown, language: Language): unknown {
  // A table's cells are the same few objects, many times over.
  const done = new Map<object, unknown>();

  const inWords = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Message) return language.say(value);
    if (Array.isArray(value)) {
      if (value.length === 0) return value;
      const items = value.map(inWords);
      return items.some((item, index) => item !== value[index]) ? items : value;
    }
    const fields = value as Record<string, unknown>;
    // Most objects of an answer are ranges, which hold only their two numbers.
    if (typeof fields.min === 'number') return value;
    const known = done.get(value);
    if (known) return known;
    let copy: typeof fields | undefined;
    for (const key in fields) {
      const field = fields[key];
      const said = inWords(field);
      if (said === field) continue;
      copy ??= { ...fields };
      copy[key] = said;
    }
    const isEnglish = typeof fields.name === 'string' && (fields.lang ?? 'en') === 'en';
    const name = isEnglish ? language.translate(fields.name as string) : undefined;
    if (name !== undefined) copy = { ...(copy ?? fields), name, ...('lang' in fields && { lang: language.lang }) };
    done.set(value, copy ?? value);
    return copy ?? value;
  };
  return inWords(answer);
}
