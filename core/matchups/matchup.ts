import type { Facts, Fighter, Move } from '../facts.ts';
import { fighterOf, fighterRef, isAttack, isIdle, type Row, rowsOfMove } from '../lookup.ts';
import { BY_REWARD, MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import { aboutRows } from '../verdicts/situation.ts';
import { asHeadline, capitalised, counted, has, listed, nameOf, possessiveOf } from '../wording.ts';
import { rankOf, type TableQuery, tableAssumptions, tableSituation, totalsOf } from './cells.ts';
import { Column } from './column.ts';
import { reachOf, reachText } from './reach.ts';
import {
  type ByMechanic,
  type Cell,
  type Matchup,
  type MatchupMove,
  type MatchupPart,
  MECHANIC_FIELDS,
  type MechanicTotal,
} from './types.ts';

type Totals = ByMechanic<MechanicTotal>;

export interface MatchupQuery extends TableQuery {
  defender: number | string;
  attacker: number | string;
}

/** Every move and part of the attacker against every mechanic of the defender. */
export function matchup(facts: Facts, query: MatchupQuery): Matchup {
  const [defender, attacker] = [fighterOf(facts, query.defender), fighterOf(facts, query.attacker)];
  const caveats: string[] = [];
  const whole = tableSituation(facts, query, { defender: defender.id, attacker: attacker.id });
  const columns = MECHANICS.map((mechanic) => new Column(whole, mechanic, caveats));

  const cellsFor = (rows: readonly Row[]): Cell[] => {
    const situation = aboutRows(whole, rows);
    return columns.map((column) => column.cellFor(situation));
  };
  const moves = attacker.moves.map((move) => {
    const rows = rowsOfMove(attacker, move.number) ?? [];
    const cells = cellsFor(rows);
    const line = withCells<MatchupMove>({ move: move.number, name: move.name, idle: isIdle(move), best: null }, cells);
    line.parts = rows.map((row) =>
      withCells<MatchupPart>({ part: row.part.number, best: null }, rows.length === 1 ? cells : cellsFor([row])),
    );
    return line;
  });
  const totals = totalsOf(whole);
  return {
    defender: fighterRef(defender, query.lang),
    attacker: fighterRef(attacker, query.lang),
    rules: whole.ruleset.name,
    headline: headlineOf(defender, attacker, moves, totals),
    summary: summaryOf(defender, attacker, totals),
    totals,
    moves,
    assumptions: tableAssumptions(query),
    caveats,
  };
}

/** Completes a line of the table with its cells, which are in the order of `MECHANICS`, and names the best. */
function withCells<Line extends MatchupMove | MatchupPart>(head: Partial<Line>, cells: readonly Cell[]): Line {
  const line = head as Line;
  let bestRank = Infinity;
  cells.forEach((cell, index) => {
    const mechanic = MECHANICS[index] as Mechanic;
    line[MECHANIC_FIELDS[mechanic]] = cell;
    const rank = cell.verdict === 'NO' ? Infinity : rankOf(mechanic, cell);
    if (rank >= bestRank) return;
    line.best = mechanic;
    bestRank = rank;
  });
  return line;
}

function headlineOf(defender: Fighter, attacker: Fighter, moves: readonly MatchupMove[], totals: Totals): string {
  const attacks = moves.filter((_, index) => isAttack(attacker.moves[index] as Move));
  if (attacks.length === 0) return asHeadline([`${has(attacker)} no attacks`]);
  const deeds = BY_REWARD.flatMap((mechanic) => {
    const { field, verb } = MECHANIC_TABLE[mechanic];
    const reach = reachOf(
      attacks.map((move) => move[field]),
      attacks.length,
    );
    // The totals can prove that some attack allows it without saying which.
    const unplaced = totals[field].verdict === 'YES' && moves.every((move) => move[field].verdict !== 'YES');
    return reach ? reachText(verb, reach) : unplaced ? `${verb} some` : [];
  });
  const lead = `of ${possessiveOf(attacker)} attacks, ${nameOf(defender)}`;
  if (deeds.length === 0) return asHeadline([`${lead} has a known answer to none`]);
  return asHeadline(deeds.map((_, dropped) => `${lead} can ${listed(deeds.slice(0, deeds.length - dropped))}`));
}

function shareText({ atLeast, atMost, of }: MechanicTotal): string {
  if (atLeast === of) return 'all';
  if (atLeast === atMost) return `${atLeast}`;
  return atLeast === 0 ? `up to ${atMost}` : `${atLeast} to ${atMost}`;
}

function summaryOf(defender: Fighter, attacker: Fighter, totals: Totals): string {
  if (totals.counter.of === 0) return `${capitalised(has(attacker))} no moves.`;
  const verbsWhere = (verdict: string): string[] =>
    MECHANICS.flatMap((mechanic) => {
      const total = totals[MECHANIC_FIELDS[mechanic]];
      if (total.verdict !== verdict) return [];
      return verdict === 'NO' ? MECHANIC_TABLE[mechanic].verb : `${MECHANIC_TABLE[mechanic].verb} ${shareText(total)}`;
    });
  const clauses = [
    ['can', listed(verbsWhere('YES'))],
    ['may be able to', listed(verbsWhere('UNCERTAIN'))],
    ["can't", verbsWhere('NO').length > 0 ? `${listed(verbsWhere('NO'), 'or')} any` : ''],
  ].flatMap(([mood, verbs]) => (verbs ? `${mood} ${verbs}` : []));
  const parts = `${possessiveOf(attacker)} ${counted(totals.counter.of, 'attack part')}`;
  return `Of ${parts}, ${nameOf(defender)} ${clauses.join('; ')}.`;
}
