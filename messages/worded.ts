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
  return inWords(answer, language, new Map());
}

/** `done` has the objects that were met before: a table's cells are the same few, many times over. */
function inWords(value: unknown, language: Language, done: Map<object, object>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Message) return language.say(value);
  if (Array.isArray(value)) return itemsInWords(value, language, done);
  return done.get(value) ?? fieldsInWords(value as Record<string, unknown>, language, done);
}

function itemsInWords(items: unknown[], language: Language, done: Map<object, object>): unknown[] {
  let copy: unknown[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const said = inWords(items[index], language, done);
    if (said === items[index]) continue;
    copy ??= items.slice();
    copy[index] = said;
  }
  return copy ?? items;
}

function fieldsInWords(fields: Record<string, unknown>, language: Language, done: Map<object, object>): object {
  let copy: typeof fields | undefined;
  let name: string | undefined;
  let isFlat = true;
  for (const key in fields) {
    const field = fields[key];
    if (key === 'name' && typeof field === 'string') name = language.translate(field);
    if (typeof field !== 'object' || field === null) continue;
    isFlat = false;
    const said = inWords(field, language, done);
    if (said === field) continue;
    copy ??= { ...fields };
    copy[key] = said;
  }
  if (name !== undefined && (fields.lang ?? 'en') === 'en') {
    copy = { ...(copy ?? fields), name, ...('lang' in fields && { lang: language.lang }) };
  }
  // Most objects of an answer are ranges, which are quicker to read again than to remember.
  if (copy || !isFlat) done.set(fields, copy ?? fields);
  return copy ?? fields;
}
