import { isSame } from '../../messages/distinct.ts';
import { brief, headline, type Message, message, paragraph, sentence } from '../../messages/message.ts';
import type { Facts, Fighter, Move } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { fighterOf, fighterRef, isAttack, isIdle, playableHeroes } from '../lookup.ts';
import { BY_REWARD, MECHANICS, type Mechanic } from '../mechanics.ts';
import type { AnsweredMove, Answers, Way } from '../shapes.ts';
import { aboutRows, type Situation } from '../verdicts/situation.ts';
import { absenceSaid, targetSaid, workingParts } from '../verdicts/summary.ts';
import { rankOf, type TableQuery, tableAssumptions, tableSituation } from './cells.ts';
import { Column } from './column.ts';
import { reachOf, reachSaid, SURELY_SOME } from './reach.ts';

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
  const caveats: Message[] = [];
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

/** What one hero can do, or may be able to: "probably counter most". */
interface Deed {
  hero: number;
  deed: Message;
  isOpen: boolean;
}

function moveDeeds(ways: readonly Way[]): Deed[] {
  return ways.flatMap((way) => {
    const likelihood = likelihoodOf(way);
    if (likelihood === 'PROBABLY_NOT') return [];
    const parts = way.coverage === 'SOME' ? workingParts(way.parts) : null;
    const what = parts?.length === 0 ? message('matchup.someParts') : parts;
    const deed = message('matchup.deed', { mechanic: way.mechanic, probably: likelihood === 'PROBABLY', what });
    return { hero: way.defender.id, deed, isOpen: likelihood === 'EITHER_WAY' };
  });
}

/** What is sure or probable comes before what could go either way. */
function tableDeeds(attacks: readonly AnsweredMove[], heroes: readonly Fighter[]): Deed[] {
  const ways = attacks.flatMap((move) => move.ways);
  const [likely, open]: [Deed[], Deed[]] = [[], []];
  for (const mechanic of BY_REWARD) {
    for (const { id } of heroes) {
      const own = ways.filter((way) => way.mechanic === mechanic && way.defender.id === id);
      const reach = reachOf(own, attacks.length);
      if (reach) likely.push({ hero: id, deed: reachSaid(mechanic, reach), isOpen: false });
      else if (own.some((way) => likelihoodOf(way) === 'EITHER_WAY'))
        open.push({ hero: id, deed: reachSaid(mechanic, SURELY_SOME), isOpen: true });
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
  if (absent)
    return { headline: headline([absenceSaid(situation)]), summary: paragraph([sentence(absenceSaid(situation))]) };
  const clauses = deeds.flatMap((first) => {
    const alike = deeds.filter((other) => other.isOpen === first.isOpen && isSame(other.deed, first.deed));
    if (alike[0] !== first) return [];
    const heroes = alike.map(({ hero }) => fighterOf(facts, hero));
    const isEveryone = heroes.length === playableHeroes(facts).length;
    return message('matchup.heroesAble', { heroes, isEveryone, isOpen: first.isOpen, deed: first.deed });
  });
  const isOneMove = query.move !== undefined;
  if (clauses.length === 0) clauses.push(message('matchup.noWay', { mechanic: only, isOpen, isOneMove }));
  const upTo = (count: number): Message =>
    message(isOneMove ? 'matchup.againstMove' : 'matchup.againstAll', {
      attacker,
      move: targetSaid(situation),
      clauses: clauses.slice(0, count),
    });
  return {
    headline: headline(clauses.map((_, dropped) => brief(upTo(clauses.length - dropped)))),
    summary: paragraph([sentence(upTo(clauses.length))]),
  };
}
