import type { Facts, Fighter, Move } from '../facts.ts';
import { type Likelihood, likelihoodOf } from '../likelihood.ts';
import { fighterOf, fighterRef, isAttack, isIdle, playableHeroes } from '../lookup.ts';
import { BY_REWARD, MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import { aboutRows, type Situation } from '../verdicts/situation.ts';
import { absenceClause, targetText, workingPartsText } from '../verdicts/summary.ts';
import { asHeadline, listed, nameOf, possessiveOf, sentence, withoutNumbers } from '../wording.ts';
import { rankOf, type TableQuery, tableAssumptions, tableSituation } from './cells.ts';
import { Column } from './column.ts';
import { reachOf, reachText } from './reach.ts';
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
  const situationFor = (hero: Fighter): Situation =>
    tableSituation(facts, query, { defender: hero.id, attacker: attacker.id, move: query.move, part: query.part });
  // Which rows are asked about does not depend on who defends.
  const situation = situationFor(defenders[0] ?? attacker);
  const caveats: string[] = [];
  const heroes = defenders.map((hero) => {
    const own = situationFor(hero);
    const columns = (only ? [only] : MECHANICS).map((mechanic) => new Column(own, mechanic, caveats));
    return { ref: fighterRef(hero, query.lang), own, columns };
  });

  const waysTo = (move: Move): Way[] => {
    const rows = situation.rows.filter((row) => row.move === move);
    const ways = heroes.flatMap(({ ref, own, columns }) =>
      columns.flatMap((column) => {
        const judgement = column.judge(aboutRows(own, rows));
        const { mechanic, verdict, answerable, parts } = judgement;
        return verdict === 'NO' ? [] : { defender: ref, mechanic, ...column.cellOf(judgement), answerable, parts };
      }),
    );
    return ways.sort((a, b) => rankOf(a.mechanic, a) - rankOf(b.mechanic, b));
  };
  const asked = [...new Set(situation.rows.map(({ move }) => move))];
  const shown = asked.filter((move) => idles || query.move !== undefined || !isIdle(move));
  const moves = shown.map((move) => ({ move: move.number, name: move.name, idle: isIdle(move), ways: waysTo(move) }));
  const attacks = moves.filter((_, index) => isAttack(shown[index] as Move));
  const deeds = query.move === undefined ? tableDeeds(attacks, defenders) : moveDeeds(moves[0]?.ways ?? []);
  return {
    attacker: fighterRef(attacker, query.lang),
    defenders: heroes.map(({ ref }) => ref),
    move: query.move ?? null,
    part: query.part ?? null,
    rules: situation.ruleset.name,
    reason: situation.absent,
    ...sentencesOf(
      situation,
      attacker,
      deeds,
      only,
      moves.some(({ ways }) => ways.length > 0),
    ),
    moves,
    assumptions: tableAssumptions(query),
    caveats,
  };
}

/** What one hero can do: "can probably counter". */
type Deed = [hero: number, text: string];

const MOODS: Record<Likelihood, string | null> = {
  YES: 'can',
  PROBABLY: 'can probably',
  EITHER_WAY: 'may be able to',
  PROBABLY_NOT: null,
  NO: null,
};

function moveDeeds(ways: readonly Way[]): Deed[] {
  return ways.flatMap((way): Deed[] => {
    const mood = MOODS[likelihoodOf(way)];
    const which = way.coverage === 'SOME' ? ` ${workingPartsText(way.parts) || 'at least some of its parts'}` : '';
    return mood ? [[way.defender.id, `${mood} ${MECHANIC_TABLE[way.mechanic].verb}${which}`]] : [];
  });
}

/** What is sure or probable comes before what could go either way. */
function tableDeeds(attacks: readonly AnsweredMove[], heroes: readonly Fighter[]): Deed[] {
  const ways = attacks.flatMap((move) => move.ways);
  const [likely, open]: [Deed[], Deed[]] = [[], []];
  for (const mechanic of BY_REWARD) {
    const { verb } = MECHANIC_TABLE[mechanic];
    for (const { id } of heroes) {
      const own = ways.filter((way) => way.mechanic === mechanic && way.defender.id === id);
      const reach = reachOf(own, attacks.length);
      if (reach) likely.push([id, `can ${reachText(verb, reach)}`]);
      else if (own.some((way) => likelihoodOf(way) === 'EITHER_WAY'))
        open.push([id, `${MOODS.EITHER_WAY} ${verb} some`]);
    }
  }
  return [...likely, ...open];
}

/** Heroes who can do the same are named together. */
function sentencesOf(
  situation: Situation,
  attacker: Fighter,
  deeds: readonly Deed[],
  only: Mechanic | undefined,
  isOpen: boolean,
): Pick<Answers, 'headline' | 'summary'> {
  const { facts, absent, query } = situation;
  if (absent) return { headline: asHeadline([absenceClause(situation)]), summary: sentence(absenceClause(situation)) };
  const clauses = [...new Set(deeds.map(([, text]) => text))].map((deed) => {
    const names = deeds.filter(([, text]) => text === deed).map(([hero]) => nameOf(fighterOf(facts, hero)));
    return `${names.length === playableHeroes(facts).length ? 'every hero' : listed(names)} ${deed}`;
  });
  const oneMove = query.move !== undefined;
  if (clauses.length === 0)
    clauses.push(
      `there is no ${isOpen ? 'likely ' : ''}way to ${only ? MECHANIC_TABLE[only].verb : 'answer'} ${oneMove ? 'it' : 'any'}`,
    );
  const lead = oneMove ? `Against ${targetText(situation)}:` : `Of ${possessiveOf(attacker)} attacks,`;
  const shortened = clauses.map((_, dropped) => `${lead} ${clauses.slice(0, clauses.length - dropped).join('; ')}`);
  return { headline: asHeadline(shortened.map(withoutNumbers)), summary: `${shortened[0]}.` };
}
