import type { Facts, Fighter, Move } from '../facts.ts';
import { fighterOf, fighterRef, isIdle, playableHeroes } from '../lookup.ts';
import { judgeIn } from '../verdicts/judge.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import type { Situation } from '../verdicts/situation.ts';
import { absenceClause, targetText, workingPartsText } from '../verdicts/summary.ts';
import { MECHANICS, type Mechanic } from '../verdicts/types.ts';
import { counted, listed, nameOf, possessiveOf, sentence } from '../wording.ts';
import { BY_PREFERENCE, cellOf, rankOf, type TableQuery, tableAssumptions, tableSituation } from './cells.ts';
import type { AnsweredMove, Answers, Way } from './types.ts';

export interface AnswersQuery extends TableQuery {
  attacker: number | string;
  move?: number;
  part?: number;
  /** One defender, instead of every playable hero. */
  defender?: number | string;
  /** One mechanic, instead of all six. */
  mechanic?: Mechanic;
  /** Whether a whole fighter's table shows its roars, idles and spawns. */
  idles?: boolean;
}

/** Every hero's ways to answer a move, or each of a fighter's moves. */
export function answers(facts: Facts, { idles = false, defender, mechanic: only, ...query }: AnswersQuery): Answers {
  const attacker = fighterOf(facts, query.attacker);
  const defenders = defender === undefined ? playableHeroes(facts) : [fighterOf(facts, defender)];
  const situationFor = (hero: Fighter, move?: number): Situation =>
    tableSituation(facts, query, { defender: hero.id, attacker: attacker.id, move, part: query.part });
  // Which rows are asked about does not depend on who defends.
  const situation = situationFor(attacker, query.move);
  const asked = [...new Set(situation.rows.map(({ move }) => move))];
  const caveats: string[] = [];

  const waysTo = (move: Move, hero: Fighter): Way[] => {
    const against = situationFor(hero, move.number);
    return (only ? [only] : MECHANICS)
      .map((mechanic) => judgeIn(against, mechanic))
      .filter(({ verdict }) => verdict !== 'NO')
      .map((judgement) => {
        const { mechanic, answerable, parts } = judgement;
        return { defender: fighterRef(hero, query.lang), mechanic, ...cellOf(judgement, caveats), answerable, parts };
      });
  };
  const moves: AnsweredMove[] = [];
  for (const move of asked.filter((move) => idles || query.move !== undefined || !isIdle(move))) {
    const ways = defenders.flatMap((hero) => waysTo(move, hero));
    ways.sort((a, b) => rankOf(a.mechanic, a) - rankOf(b.mechanic, b));
    moves.push({ move: move.number, name: move.name, idle: isIdle(move), ways });
  }

  const summary = (): string => {
    if (situation.absent) return sentence(absenceClause(situation));
    if (query.move !== undefined)
      return `Against ${targetText(situation)}: ${waysText(facts, moves[0]?.ways ?? [], only)}.`;
    return tableText(attacker, moves);
  };
  return {
    attacker: fighterRef(attacker, query.lang),
    defenders: defenders.map((hero) => fighterRef(hero, query.lang)),
    move: query.move ?? null,
    part: query.part ?? null,
    rules: situation.ruleset.name,
    reason: situation.absent,
    summary: summary(),
    moves,
    assumptions: tableAssumptions(query),
    caveats,
  };
}

function deedText({ mechanic, coverage, parts }: Way): string {
  const { verb } = MECHANIC_RULES[mechanic];
  if (coverage === 'SOME') return `can ${verb} ${workingPartsText(parts) || 'some of its parts'}`;
  return `${coverage === 'ALL' ? 'can' : 'may be able to'} ${verb}`;
}

/** Heroes who can do the same are named together. */
function waysText(facts: Facts, ways: readonly Way[], only: Mechanic | undefined): string {
  const heroesByDeed = new Map<string, string[]>();
  for (const way of ways) {
    const deed = deedText(way);
    heroesByDeed.set(deed, [...(heroesByDeed.get(deed) ?? []), nameOf(fighterOf(facts, way.defender.id))]);
  }
  const everyone = playableHeroes(facts).length;
  const clauses = [...heroesByDeed].map(
    ([deed, names]) => `${names.length === everyone ? 'every hero' : listed(names)} ${deed}`,
  );
  return clauses.join('; ') || `there is no way to ${only ? MECHANIC_RULES[only].verb : 'answer'} it`;
}

function tableText(attacker: Fighter, moves: readonly AnsweredMove[]): string {
  const counts = BY_PREFERENCE.flatMap((mechanic) => {
    const answered = moves.filter(({ ways }) => ways.some((way) => way.mechanic === mechanic && way.verdict === 'YES'));
    return answered.length === 0 ? [] : `${MECHANIC_RULES[mechanic].verb} ${answered.length}`;
  });
  const all = `${possessiveOf(attacker)} ${counted(moves.length, 'move')}`;
  return counts.length === 0
    ? `No way is known to answer any of ${all}.`
    : `Of ${all}, there is a known way to ${listed(counts)}, in whole or in part.`;
}
