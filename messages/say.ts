import type { Language } from './language.ts';
import { Message, type MessageId, type message } from './message.ts';

/** How a presenter words things: a rule's message, or one of its own labels by id. */
export interface Say {
  (said: Message): string;
  <Id extends MessageId>(...label: Parameters<typeof message<Id>>): string;
}

export function sayIn(language: Language): Say {
  return (said: Message | MessageId, args: unknown = {}) =>
    language.say(typeof said === 'string' ? new Message(said, args as Message['args']) : said);
}
