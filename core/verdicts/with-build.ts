import { message } from '../../messages/message.ts';
import { readBuild } from '../builds/read.ts';
import { refuse } from '../builds/refusal.ts';
import type { Facts } from '../facts.ts';
import { fighterOf } from '../lookup.ts';
import type { Verdict } from '../shapes.ts';
import { buildFieldOf } from './build-fields.ts';
import type { VerdictQuery } from './types.ts';
import { verdict } from './verdict.ts';

/** A verdict whose figures are those of the query's build. Reading a build takes more code than `riposte/core` has room for. */
export function verdictWithBuild(facts: Facts, query: VerdictQuery): Verdict {
  const parameter = buildFieldOf(query);
  if (!parameter) return verdict(facts, query);
  const defender = fighterOf(facts, query.defender);
  const hero = defender.playable || query.attacker === undefined ? defender : fighterOf(facts, query.attacker);
  if (!hero.playable)
    throw refuse(parameter, message('build.refusal.noHero', { parameter }), {}, 'INAPPLICABLE_PARAMETER');
  // A verdict's `stamina` is what is left in the bar, and its `talents` are the defender's.
  const fields = { ...query, stamina: undefined, talents: hero === defender ? query.talents : undefined };
  return verdict(facts, query, readBuild(facts, hero, fields));
}
