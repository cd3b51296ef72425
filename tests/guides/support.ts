import { guide } from '../../core/guides/guide.ts';
import { Message } from '../../messages/message.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** A guide from the built-in facts, in messages. */
export const guideTo = (attacker, query = {}) => guide(builtInSnapshot().facts, { attacker, ...query });

export const moveIn = ({ moves }, number) => moves.find(({ move }) => move === number);

/** Every message within an answer, those that are arguments of others too. */
export function messagesIn(said) {
  if (said instanceof Message) return [said, ...messagesIn(Object.values(said.args))];
  return Array.isArray(said) ? said.flatMap(messagesIn) : [];
}

export const argsOf = (said, id) => messagesIn(said).find((each) => each.id === id)?.args;
