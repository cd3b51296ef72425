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
  if (typeof answer !== 'object' || answer === null) return answer;
  if (answer instanceof Message) return language.say(answer);
  if (Array.isArray(answer)) {
    const items = answer.map((item) => worded(item, language));
    return items.some((item, index) => item !== answer[index]) ? items : answer;
  }
  const fields = answer as Record<string, unknown>;
  let copy: typeof fields | undefined;
  for (const key in fields) {
    const value = fields[key];
    const isName = key === 'name' && typeof value === 'string';
    if (!isName && typeof value !== 'object') continue;
    const said = isName ? language.translate(value) : worded(value, language);
    if (said === value) continue;
    copy ??= { ...fields };
    copy[key] = said;
  }
  return copy ?? answer;
}
