import type { Answered } from '../../ask/answer.ts';
import { type Message, type MessageId, message, type Value } from '../../messages/message.ts';
import type { Worded } from '../../messages/worded.ts';

export type Reply = Worded<Answered>;

type Heading = MessageId extends infer Id ? (Id extends `report.heading.${infer Name}` ? Name : never) : never;
type Entry = Message | string | null | undefined | false;

/** A report before it is worded. An entry that is empty, or said already, will be left out. */
export interface Content {
  title: Message | string;
  sections: { heading: Message | string; entries: readonly Entry[] }[];
}

export function section(heading: Heading, entries: readonly Entry[]): Content['sections'][number] {
  return { heading: message(`report.heading.${heading}`), entries };
}

export function entry(label: Value, ...texts: Entry[]): Message {
  return message('report.entry', { label, texts: texts.flatMap((text) => text || []) });
}

/** A move, by its number and name. */
export function moveEntry(number: number, name: string, texts: Entry[]): Message {
  return message('report.numbered', { number, name, texts: texts.flatMap((text) => text || []) });
}
