import type { ArgumentsBy } from './compiled/arguments.ts';
import type { Named } from './names.ts';

type Arguments = ArgumentsBy<Message, Named, Figure, Value, Choice>;

export type MessageId = keyof Arguments;

/** The id of a message that takes no arguments. */
export type Label = { [Id in MessageId]: unknown extends Arguments[Id] ? Id : never }[MessageId];

/** A figure that may be known only between two bounds. */
export type Figure = number | { min: number; max: number };

/** What can stand in a sentence. A string is a name or another text of the facts, or a user's own text in quotes. */
export type Value = string | Figure | Named | Message | readonly Value[];

/** What a sentence can choose its wording by. A fighter chooses by pronoun. */
export type Choice = Value | boolean | null | undefined;

/** Something to say, in no language yet. */
export class Message {
  readonly id: MessageId;
  readonly args: Readonly<Record<string, Choice>>;

  constructor(id: MessageId, args: Message['args']) {
    this.id = id;
    this.args = args;
  }
}

/** An id that is one of several needs the arguments of them all. */
type ArgumentsOf<Id extends MessageId> = (Id extends unknown ? (args: Arguments[Id]) => void : never) extends (
  args: infer All,
) => void
  ? All
  : never;

const NO_ARGUMENTS = {};

export function message<Id extends MessageId>(
  id: Id,
  ...args: unknown extends ArgumentsOf<Id> ? [] : [ArgumentsOf<Id>]
): Message;
export function message(id: MessageId, args: unknown = NO_ARGUMENTS): Message {
  return new Message(id, args as Message['args']);
}

/** Clauses or sentences, one after the other. Those that are left out leave no gap. */
type Pieces = readonly (Message | null | undefined | false)[];

/** A clause as a sentence of its own. */
export function sentence(clause: Value): Message {
  return message('common.sentence', { clause });
}

export function paragraph(sentences: Pieces): Message {
  return message('common.paragraph', { sentences: sentences.filter((each) => each instanceof Message) });
}

/** The first of some clauses that is short enough for a headline, as a sentence. */
export function headline(wordings: readonly Message[]): Message {
  return message('common.headline', { wordings });
}

/** The same, less the numbers of moves and talents. */
export function brief(said: Message): Message {
  return message('common.brief', { said });
}

/** The sentences of a paragraph, however it was put together. */
export function sentencesOf(said: Message): Message[] {
  return said.id === 'common.paragraph' ? (said.args.sentences as Message[]).flatMap(sentencesOf) : [said];
}

/** A paragraph's first sentence as a headline. */
export function opening(said: Message): Message {
  return message('common.opening', { said: brief(sentencesOf(said)[0] ?? said) });
}
