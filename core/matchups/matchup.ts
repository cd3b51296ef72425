import type { Facts, Fighter } from '../facts.ts';
import { fighterOf, fighterRef, harmfulRows, isIdle, type Row, rowsOfMove } from '../lookup.ts';
import { BY_REWARD, MECHANIC_TABLE, MECHANICS } from '../mechanics.ts';
import { aboutRows } from '../verdicts/situation.ts';
import { asHeadline, capitalised, counted, has, listed, nameOf, possessiveOf } from '../wording.ts';
import { rankOf, type TableQuery, tableAssumptions, tableSituation, totalsOf } from './cells.ts';
import { Column } from './column.ts';
import { reachOf, reachText } from './reach.ts';
import {
  type ByMechanic,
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

  /** Adds a cell for each mechanic to a line of the table, and names the best. */
  const withCells = <Line extends MatchupMove | MatchupPart>(head: Partial<Line>, rows: readonly Row[]): Line => {
    const [line, situation] = [head as Line, aboutRows(whole, rows)];
    let bestRank = Infinity;
    for (const column of columns) {
      const cell = column.cellOf(column.judge(situation));
      line[MECHANIC_FIELDS[column.mechanic]] = cell;
      const rank = cell.verdict === 'NO' ? Infinity : rankOf(column.mechanic, cell);
      if (rank < bestRank) [line.best, bestRank] = [column.mechanic, rank];
    }
    return line;
  };
  const moves = attacker.moves.map((move) => {
    const rows = rowsOfMove(attacker, move.number) ?? [];
    const line = withCells<MatchupMove>({ move: move.number, name: move.name, idle: isIdle(move), best: null }, rows);
    line.parts = rows.map((row) => withCells<MatchupPart>({ part: row.part.number, best: null }, [row]));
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

function headlineOf(defender: Fighter, attacker: Fighter, moves: readonly MatchupMove[], totals: Totals): string {
  const harmful = attacker.moves.map((move) => harmfulRows(attacker, move).length > 0);
  const attacks = moves.filter((_, index) => harmful[index]);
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
