import { headline, type Message, message, paragraph, sentence, type Value } from '../../messages/message.ts';
import type { Facts, Fighter } from '../facts.ts';
import { fighterOf, fighterRef, type Row, rowsOfMove } from '../lookup.ts';
import { BY_REWARD, MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import type { Cell, Matchup, MatchupMove, MatchupPart, MatchupSums, MechanicTotal } from '../shapes.ts';
import { absenceIn, isNoAttack, warningsOf } from '../verdicts/set-pieces.ts';
import { aboutRows } from '../verdicts/situation.ts';
import { rankOf, type TableQuery, tableAssumptions, tableSituation, totalsOf } from './cells.ts';
import { Column } from './column.ts';
import { reachOf, reachSaid, SURELY_SOME } from './reach.ts';

export interface MatchupQuery extends TableQuery {
  defender: number | string;
  attacker: number | string;
}

/** Every move and part of the attacker against every mechanic of the defender. */
export function matchup(facts: Facts, query: MatchupQuery): Matchup {
  const [defender, attacker] = [fighterOf(facts, query.defender), fighterOf(facts, query.attacker)];
  const caveats: Message[] = [];
  const whole = tableSituation(facts, query, { defender: defender.id, attacker: attacker.id });
  const columns = MECHANICS.map((mechanic) => new Column(whole, mechanic, caveats));

  const cellsFor = (rows: readonly Row[]): Cell[] => {
    const situation = aboutRows(whole, rows);
    return columns.map((column) => column.cellFor(situation));
  };
  const moves = attacker.moves.map((move) => {
    const rows = rowsOfMove(attacker, move.number) ?? [];
    const cells = cellsFor(rows);
    const line = withCells<MatchupMove>(
      { move: move.number, name: move.name, idle: isNoAttack(attacker, move), best: null },
      cells,
    );
    line.parts = rows.map((row) =>
      withCells<MatchupPart>({ part: row.part.number, best: null }, rows.length === 1 ? cells : cellsFor([row])),
    );
    if (line.idle) for (const each of [line, ...line.parts]) each.best = null;
    return line;
  });
  const [totals, absence] = [totalsOf(whole), absenceIn(whole)];
  return {
    defender: fighterRef(defender, query.lang),
    attacker: fighterRef(attacker, query.lang),
    rules: whole.ruleset.name,
    headline: headlineOf(defender, attacker, moves, totals),
    summary: paragraph([summaryOf(defender, attacker, totals), ...warningsOf(whole), absence]),
    absence,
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
    line[MECHANIC_TABLE[mechanic].field] = cell;
    const rank = cell.verdict === 'NO' ? Infinity : rankOf(mechanic, cell);
    if (rank >= bestRank) return;
    line.best = mechanic;
    bestRank = rank;
  });
  return line;
}

function headlineOf(defender: Fighter, attacker: Fighter, moves: readonly MatchupMove[], totals: MatchupSums): Message {
  const attacks = moves.filter(({ idle }) => !idle);
  if (attacks.length === 0) return headline([message('matchup.noAttacks', { attacker })]);
  const deeds = BY_REWARD.flatMap((mechanic) => {
    const { field } = MECHANIC_TABLE[mechanic];
    const reach = reachOf(
      attacks.map((move) => move[field]),
      attacks.length,
    );
    // The totals can prove that some attack allows it without saying which.
    const unplaced = totals[field].verdict === 'YES' && moves.every((move) => move[field].verdict !== 'YES');
    return reach || unplaced ? reachSaid(mechanic, reach ?? SURELY_SOME) : [];
  });
  const shown = deeds.length === 0 ? [deeds] : deeds.map((_, dropped) => deeds.slice(0, deeds.length - dropped));
  return headline(shown.map((some) => message('matchup.headline', { attacker, defender, deeds: some })));
}

/** "all", "17", "up to 9" or "3 to 9". */
export function countSaid({ atLeast, atMost, of }: Pick<MechanicTotal, 'atLeast' | 'atMost' | 'of'>): Value {
  if (atLeast === of) return message('matchup.share', { share: 'all' });
  return atLeast === atMost ? atLeast : message('matchup.count', { min: atLeast, max: atMost });
}

function summaryOf(defender: Fighter, attacker: Fighter, totals: MatchupSums): Message {
  const count = totals.counter.of;
  if (count === 0) return sentence(message('verdict.absent.moves', { attacker }));
  const clauses = (['YES', 'UNCERTAIN', 'NO'] as const).flatMap((verdict) => {
    const deeds = MECHANICS.flatMap((mechanic) => {
      const total = totals[MECHANIC_TABLE[mechanic].field];
      if (total.verdict !== verdict) return [];
      return message('matchup.deed', { mechanic, probably: false, what: verdict === 'NO' ? null : countSaid(total) });
    });
    return deeds.length > 0 ? message('matchup.able', { verdict, deeds }) : [];
  });
  return message('matchup.summary', { attacker, defender, count, clauses });
}
