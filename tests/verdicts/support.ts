import { verdictOperationFor } from '../../resolvers/verdicts/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** `ask('COUNTER', 'terrence', 'jenny', { move: 1 })`, through the operation that every surface uses. */
export function ask(mechanic, defender, attacker, rest = {}, snapshot = builtInSnapshot()) {
  return verdictOperationFor[mechanic].run(snapshot, { defender, attacker, ...rest });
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
