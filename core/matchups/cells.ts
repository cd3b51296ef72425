import type { Facts } from '../facts.ts';
import { type Judgement, judgeIn } from '../verdicts/judge.ts';
import { caveatsOf } from '../verdicts/notes.ts';
import { type Question, type Situation, situationOf } from '../verdicts/situation.ts';
import type { Mechanic, VerdictQuery } from '../verdicts/types.ts';
import { usingOf, windowOf } from '../verdicts/verdict.ts';
import type { ByMechanic, Cell, MechanicTotal } from './types.ts';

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
export function tableAssumptions({ talents }: TableQuery): string[] {
  return [
    ...(talents === undefined ? ['A hero has every talent.'] : []),
    'Timing, range and facing are ideal, stamina is full, and a shot is aimed at the defender.',
  ];
}

export function byMechanic<Value>(make: (mechanic: Mechanic) => Value): ByMechanic<Value> {
  return {
    counter: make('COUNTER'),
    parry: make('PARRY'),
    reflect: make('REFLECT'),
    block: make('BLOCK'),
    beatBack: make('BEAT_BACK'),
    dodge: make('DODGE'),
  };
}

/** A table's cell is the single verdict's own judgement, so the two can never differ. `caveats` collects the notes. */
export function cellOf(judgement: Judgement, caveats: string[]): Cell {
  const { verdict, coverage, reason } = judgement;
  const notes = caveatsOf(judgement).map((caveat) => {
    const known = caveats.indexOf(caveat);
    return known === -1 ? caveats.push(caveat) - 1 : known;
  });
  return { verdict, coverage, reason, using: usingOf(judgement), window: windowOf(judgement), caveats: notes };
}

export function totalsOf(situation: Situation): ByMechanic<MechanicTotal> {
  return byMechanic((mechanic) => {
    const judgement = judgeIn(situation, mechanic);
    const { verdict, coverage, reason, rules } = judgement;
    const { atLeast, atMost, of } = judgement.answerable;
    return { verdict, coverage, reason, atLeast, atMost, of, odds: rules.odds?.(judgement)?.odds ?? null };
  });
}

/** Those that strike back, then those that take no damage, then the block, which may let some through. */
export const BY_PREFERENCE: readonly Mechanic[] = ['COUNTER', 'PARRY', 'REFLECT', 'BEAT_BACK', 'DODGE', 'BLOCK'];

const COVERAGE_ORDER = { ALL: 0, SOME: 1, UNKNOWN: 2, NONE: 3 };

/** Lower is better: sure of every part, sure of some, uncertain; among equals, by preference. */
export function rankOf(mechanic: Mechanic, { coverage }: Cell): number {
  return COVERAGE_ORDER[coverage] * BY_PREFERENCE.length + BY_PREFERENCE.indexOf(mechanic);
}
