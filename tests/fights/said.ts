import { Message } from '../../messages/message.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** An operation's answer as facts and messages, before it is worded. */
export function unworded(operation, query, snapshot = builtInSnapshot()) {
  return operation.answer(snapshot, operation.read(query));
}

function messagesIn(value) {
  if (Array.isArray(value)) return value.flatMap(messagesIn);
  return value instanceof Message ? [value, ...messagesIn(Object.values(value.args))] : [];
}

/** The ids of a message or of a list of them, with those that stand inside. */
export function idsIn(value) {
  return messagesIn(value).map(({ id }) => id);
}

/** The arguments of the first such message. Fighters, moves and talents are given by name. */
export function argsOf(value, id) {
  const found = messagesIn(value).find((each) => each.id === id);
  return found && Object.fromEntries(Object.entries(found.args).map(([name, arg]) => [name, arg?.name ?? arg]));
}

/** The parameter that a request is refused for, and the id of the reason. */
export function refusalOf(ask) {
  try {
    ask();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return [error.details.parameter, error.reason.id];
  }
  return null;
}
