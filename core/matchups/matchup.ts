import type { Facts, Fighter } from '../facts.ts';
import { fighterOf, fighterRef, isIdle } from '../lookup.ts';
import { rulesetOf } from '../ruleset.ts';
import { judgeIn } from '../verdicts/judge.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import type { Situation } from '../verdicts/situation.ts';
import { MECHANICS, type Mechanic } from '../verdicts/types.ts';
import { capitalised, counted, has, listed, nameOf, possessiveOf } from '../wording.ts';
import {
  BY_PREFERENCE,
  byMechanic,
  cellOf,
  rankOf,
  type TableQuery,
  tableAssumptions,
  tableSituation,
  totalsOf,
} from './cells.ts';
import { type ByMechanic, type Cell, type Matchup, MECHANIC_FIELDS, type MechanicTotal } from './types.ts';

export interface MatchupQuery extends TableQuery {
  defender: number | string;
  attacker: number | string;
}

/** Every move and part of the attacker against every mechanic of the defender. */
export function matchup(facts: Facts, query: MatchupQuery): Matchup {
  const [defender, attacker] = [fighterOf(facts, query.defender), fighterOf(facts, query.attacker)];
  const caveats: string[] = [];
  const situationFor = (move?: number, part?: number): Situation =>
    tableSituation(facts, query, { defender: defender.id, attacker: attacker.id, move, part });
  const rowOfCells = (situation: Situation): ByMechanic<Cell> & { best: Mechanic | null } => {
    const cells = byMechanic((mechanic) => cellOf(judgeIn(situation, mechanic), caveats));
    return { best: bestOf(cells), ...cells };
  };
  const moves: Matchup['moves'] = [];
  for (const move of attacker.moves) {
    const whole = rowOfCells(situationFor(move.number));
    const parts = move.parts.map(({ number: part }) => ({
      part,
      ...(move.parts.length === 1 ? whole : rowOfCells(situationFor(move.number, part))),
    }));
    moves.push({ move: move.number, name: move.name, idle: isIdle(move), ...whole, parts });
  }
  const totals = totalsOf(situationFor());
  return {
    defender: fighterRef(defender, query.lang),
    attacker: fighterRef(attacker, query.lang),
    rules: rulesetOf(query.rules).name,
    summary: summaryOf(defender, attacker, totals),
    totals,
    moves,
    assumptions: tableAssumptions(query),
    caveats,
  };
}

function bestOf(cells: ByMechanic<Cell>): Mechanic | null {
  const rank = (mechanic: Mechanic): number => rankOf(mechanic, cells[MECHANIC_FIELDS[mechanic]]);
  const best = BY_PREFERENCE.reduce((leader, mechanic) => (rank(mechanic) < rank(leader) ? mechanic : leader));
  return cells[MECHANIC_FIELDS[best]].verdict === 'NO' ? null : best;
}

function shareText({ atLeast, atMost, of }: MechanicTotal): string {
  if (atLeast === of) return 'all';
  if (atLeast === atMost) return `${atLeast}`;
  return atLeast === 0 ? `up to ${atMost}` : `${atLeast} to ${atMost}`;
}

function summaryOf(defender: Fighter, attacker: Fighter, totals: ByMechanic<MechanicTotal>): string {
  if (totals.counter.of === 0) return `${capitalised(has(attacker))} no moves.`;
  const verbsWhere = (verdict: string): string[] =>
    MECHANICS.flatMap((mechanic) => {
      const total = totals[MECHANIC_FIELDS[mechanic]];
      if (total.verdict !== verdict) return [];
      return verdict === 'NO' ? MECHANIC_RULES[mechanic].verb : `${MECHANIC_RULES[mechanic].verb} ${shareText(total)}`;
    });
  const clauses = [
    ['can', listed(verbsWhere('YES'))],
    ['may be able to', listed(verbsWhere('UNCERTAIN'))],
    ["can't", verbsWhere('NO').length > 0 ? `${listed(verbsWhere('NO'), 'or')} any` : ''],
  ].flatMap(([mood, verbs]) => (verbs ? `${mood} ${verbs}` : []));
  const parts = `${possessiveOf(attacker)} ${counted(totals.counter.of, 'attack part')}`;
  return `Of ${parts}, ${nameOf(defender)} ${clauses.join('; ')}.`;
}
