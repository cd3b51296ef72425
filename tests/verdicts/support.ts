import { Message } from '../../messages/message.ts';
import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** `ask('COUNTER', 'terrence', 'jenny', { move: 1 })`, through the operation that every surface uses. */
export function ask(mechanic, defender, attacker, rest = {}, snapshot = builtInSnapshot()) {
  return verdictOperationFor[mechanic].run(snapshot, { defender, attacker, ...rest });
}

/** The same, before it is put into words. */
export function judged(mechanic, defender, attacker, rest = {}, snapshot = builtInSnapshot()) {
  const operation = verdictOperationFor[mechanic];
  return operation.answer(snapshot, operation.read({ defender, attacker, ...rest }));
}

/** The arguments of the first message with that id, at any depth of some messages. */
export function argsOf(said, id) {
  if (said instanceof Message && said.id === id) return said.args;
  const inner = said instanceof Message ? Object.values(said.args) : Array.isArray(said) ? said : [];
  return inner.map((each) => argsOf(each, id)).find(Boolean);
}

export function statuses(answer) {
  return Object.fromEntries(answer.checks.map(({ code, status }) => [code, status]));
}

export function checkOf(answer, code) {
  return answer.checks.find((check) => check.code === code);
}

/** The built-in facts with one fighter changed. */
export function snapshotWith(slug, change) {
  const snapshot = builtInSnapshot();
  const fighters = snapshot.facts.fighters.map((fighter) => {
    if (fighter.slug !== slug) return fighter;
    const copy = structuredClone(fighter);
    change(copy);
    return copy;
  });
  return { ...snapshot, facts: { ...snapshot.facts, fighters } };
}

export function partsOf(fighter) {
  return fighter.moves.flatMap((move) => move.parts);
}
