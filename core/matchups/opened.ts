import type { Facts } from '../facts.ts';
import { isSureOrProbable } from '../likelihood.ts';
import { fighterOf, harmfulRows } from '../lookup.ts';
import { MECHANICS, type Mechanic } from '../mechanics.ts';
import { defencesOf, judgeIn, rulesFor } from '../verdicts/judge.ts';
import { aboutRows } from '../verdicts/situation.ts';
import { tableSituation } from './cells.ts';
import type { MatchupQuery } from './matchup.ts';

/** How many of the attacker's attacking moves each mechanic surely or probably answers, at least in part. */
export function answersOpened(facts: Facts, query: MatchupQuery): Record<Mechanic, number> {
  const attacker = fighterOf(facts, query.attacker);
  const whole = tableSituation(facts, query, { defender: query.defender, attacker: attacker.id });
  const attacks = attacker.moves
    .map((move) => aboutRows(whole, harmfulRows(attacker, move)))
    .filter(({ size }) => size > 0);
  const counts = {} as Record<Mechanic, number>;
  for (const mechanic of MECHANICS) {
    const rules = rulesFor(whole, mechanic);
    const defences = defencesOf(whole, rules).filter(({ result }) => result.failed.length === 0);
    const answered = defences.length === 0 ? [] : attacks.map((attack) => judgeIn(attack, mechanic, rules, defences));
    counts[mechanic] = answered.filter(isSureOrProbable).length;
  }
  return counts;
}
