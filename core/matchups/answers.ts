import type { Facts, Fighter, Move } from '../facts.ts';
import { fighterOf, fighterRef, isIdle } from '../lookup.ts';
import { judge } from '../verdicts/judge.ts';
import { MECHANIC_RULES } from '../verdicts/mechanics/index.ts';
import { situationOf } from '../verdicts/situation.ts';
import { absenceClause, targetText } from '../verdicts/summary.ts';
import { MECHANICS, type Mechanic } from '../verdicts/types.ts';
import { counted, listed, nameOf, possessiveOf, sentence } from '../wording.ts';
import { BY_PREFERENCE, cellOf, rankOf, type TableQuery, tableAssumptions } from './cells.ts';
import type { AnsweredMove, Answers, Way } from './types.ts';

export interface AnswersQuery extends TableQuery {
  attacker: number | string;
  move?: number;
  part?: number;
  /** One defender, instead of every playable hero. */
  defender?: number | string;
  /** Whether a whole fighter's table shows its roars, idles and spawns. */
  idles?: boolean;
}

/** Every hero's ways to answer a move, or each of a fighter's moves. */
export function answers(facts: Facts, { idles = false, defender, ...query }: AnswersQuery): Answers {
  const attacker = fighterOf(facts, query.attacker);
  const defenders =
    defender === undefined ? facts.fighters.filter(({ playable }) => playable) : [fighterOf(facts, defender)];
  const situation = situationOf(facts, { ...query, mechanic: 'DODGE', defender: attacker.id });
  const asked = [...new Set(situation.rows.map(({ move }) => move))];
  const caveats: string[] = [];

  const waysTo = (move: Move, hero: Fighter): Way[] =>
    MECHANICS.flatMap((mechanic) => {
      const judgement = judge(facts, { ...query, mechanic, defender: hero.id, move: move.number });
      if (judgement.verdict === 'NO') return [];
      const { answerable, parts } = judgement;
      return { defender: fighterRef(hero, query.lang), mechanic, ...cellOf(judgement, caveats), answerable, parts };
    });
  const moves = asked
    .filter((move) => idles || query.move !== undefined || !isIdle(move))
    .map((move): AnsweredMove => {
      const ways = defenders.flatMap((hero) => waysTo(move, hero));
      ways.sort((a, b) => rankOf(a.mechanic, a) - rankOf(b.mechanic, b));
      return { move: move.number, name: move.name, idle: isIdle(move), ways };
    });

  const summary = (): string => {
    if (situation.absent) return sentence(absenceClause(situation));
    if (query.move !== undefined) return `Against ${targetText(situation)}: ${waysText(facts, moves[0]?.ways ?? [])}.`;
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

const MOODS = { ALL: 'can', SOME: 'can', UNKNOWN: 'may be able to' } as const;

function waysText(facts: Facts, ways: readonly Way[]): string {
  const clause = (coverage: keyof typeof MOODS, mechanic: Mechanic): string[] => {
    const heroes = ways.filter((way) => way.coverage === coverage && way.mechanic === mechanic);
    if (heroes.length === 0) return [];
    const names = listed(heroes.map(({ defender }) => nameOf(fighterOf(facts, defender.id))));
    return [
      `${names} ${MOODS[coverage]} ${MECHANIC_RULES[mechanic].verb}${coverage === 'SOME' ? ' some of its parts' : ''}`,
    ];
  };
  const clauses = (['ALL', 'SOME', 'UNKNOWN'] as const).flatMap((coverage) =>
    BY_PREFERENCE.flatMap((mechanic) => clause(coverage, mechanic)),
  );
  return clauses.join('; ') || 'nothing works';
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
