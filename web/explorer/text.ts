import type { Message } from '../../messages/message.ts';
import { useSay } from '../common/language.tsx';

/** A message, or what needs no wording: a name, or the plain English of the other games' pages. */
export type Text = Message | string;

export function useText(): (text: Text) => string {
  const say = useSay();
  return (text) => (typeof text === 'string' ? text : say(text));
}
