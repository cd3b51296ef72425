import { type Message, message } from '../../messages/message.ts';
import type { Facts } from '../facts.ts';
import { LIKELIHOODS, likelihoodOf } from '../likelihood.ts';
import { BY_REWARD, type ByMechanic, MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import type { Cell, MechanicTotal } from '../shapes.ts';
import { judgeIn } from '../verdicts/judge.ts';
import { type Question, type Situation, situationOf } from '../verdicts/situation.ts';
import type { VerdictQuery } from '../verdicts/types.ts';

/** What every verdict of a table shares. */
export type TableQuery = Pick<VerdictQuery, 'talents' | 'rules' | 'lang'>;

/** One row of a table: a defender against a fighter, a move or a part. */
export function tableSituation(
  facts: Facts,
  { talents, rules, lang }: TableQuery,
  { defender, attacker, move, part }: Pick<Question, 'defender' | 'attacker' | 'move' | 'part'>,
): Situation {
  return situationOf(facts, { defender, attacker, move, part, talents, rules, lang });
}

/** What a table assumes, since it has no one moment or position to ask about. */
export function tableAssumptions({ talents }: TableQuery): Message[] {
  return [...(talents === undefined ? [message('matchup.neededTalents')] : []), message('matchup.ideal')];
}

export function byMechanic<Value>(make: (mechanic: Mechanic) => Value): ByMechanic<Value> {
  const values = {} as ByMechanic<Value>;
  for (const mechanic of MECHANICS) values[MECHANIC_TABLE[mechanic].field] = make(mechanic);
  return values;
}

export function totalsOf(situation: Situation): ByMechanic<MechanicTotal> {
  return byMechanic((mechanic) => {
    const judgement = judgeIn(situation, mechanic);
    const { verdict, chance, coverage, reason, rules, parts } = judgement;
    const { atLeast, atMost, of } = judgement.answerable;
    const sum = parts.reduce((total, part) => total + (part.chance ?? Number(part.verdict === 'YES')), 0);
    const expected = Math.min(atMost, Math.max(atLeast, Math.round(sum)));
    const odds = rules.odds?.(judgement)?.odds ?? null;
    return { verdict, chance, coverage, reason, atLeast, atMost, expected, of, odds };
  });
}

/** Lower is better: sure of every part, sure of some, then the likelier; among equals, the more rewarding. */
export function rankOf(mechanic: Mechanic, cell: Cell): number {
  const sureness = cell.coverage === 'ALL' ? 0 : 1 + LIKELIHOODS.indexOf(likelihoodOf(cell));
  return sureness * BY_REWARD.length + BY_REWARD.indexOf(mechanic);
}
