import type { Answered } from '../../ask/answer.ts';
import { type Message, type MessageId, message, type Value } from '../../messages/message.ts';
import type { Worded } from '../../messages/worded.ts';

/** A question's answer, or one operation's under the field that a question would give it. */
export type Answer = Partial<Answered> & Pick<Answered, 'summary'>;
export type Reply = Worded<Answer>;

type Heading = MessageId extends infer Id ? (Id extends `report.heading.${infer Name}` ? Name : never) : never;
type Text = Message | string | null | undefined | false;

/** A chat shows the label in bold. */
export interface Labelled {
  label: Message;
  text: Message;
}

export interface List {
  heading: Message | string;
  entries: readonly (Labelled | Text)[];
}

/** A report before it is worded. An entry that is empty, or said already, will be left out. */
export interface Content {
  title: Message | string;
  /** The most important first. */
  sections: List[];
  /** What a card keeps off its first page. */
  details?: List[];
}

export function section(heading: Heading, entries: readonly (Labelled | Text)[]): List {
  return { heading: message(`report.heading.${heading}`), entries };
}

export function entry(label: Value, ...texts: Text[]): Labelled {
  return {
    label: message('common.value', { value: label }),
    text: message('report.clauses', { texts: texts.flatMap((text) => text || []) }),
  };
}

export function textsOf(items: readonly { text: string }[]): string[] {
  return items.map(({ text }) => text);
}

/** The names of some moves, each once. */
export function namesOf(moves: readonly { name: string }[]): Message {
  return message('label.list', { items: [...new Set(moves.map(({ name }) => name))] });
}
