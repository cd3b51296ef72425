import { Message } from './message.ts';

/** Whether two messages say the same. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  }
  if (!(one instanceof Message && other instanceof Message) || one.id !== other.id) return false;
  for (const name in one.args) if (!isSame(one.args[name], other.args[name])) return false;
  return true;
}

/** Each message once, in the order in which they first come. Those that are left out leave no gap. */
export function distinct(messages: Iterable<Message | null | undefined | false>): Message[] {
  const kept: Message[] = [];
  for (const each of messages) if (each && !kept.some((other) => isSame(other, each))) kept.push(each);
  return kept;
}
