import { isSame } from '../../messages/distinct.ts';
import { brief, headline, type Message, message, paragraph, sentence } from '../../messages/message.ts';
import type { Facts, Fighter, Move } from '../facts.ts';
import { likelihoodOf } from '../likelihood.ts';
import { fighterOf, fighterRef, playableHeroes } from '../lookup.ts';
import { BY_REWARD, MECHANICS, type Mechanic } from '../mechanics.ts';
import type { AnsweredMove, Answers, Way } from '../shapes.ts';
import { outsideStory } from '../story/arrival.ts';
import { absenceIn, escapesOf, isNoAttack, stagingOf, warningsOf } from '../verdicts/set-pieces.ts';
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

  // Asked for no one hero, it leads with those who can be there.
  const away = defender === undefined ? defenders.filter((hero) => absenceIn(situation, hero)) : [];
  const present = defenders.filter((hero) => !away.includes(hero));
  const isAway = (way: Way): number => Number(away.some(({ id }) => id === way.defender.id));
  const missed = away.filter((hero) => !outsideStory(facts, hero));
  const absence =
    missed.length > 0
      ? message('matchup.away', { heroes: missed })
      : defender === undefined
        ? null
        : absenceIn(situation);

  const waysTo = (move: Move): Way[] => {
    const rows = situation.rows.filter((row) => row.move === move);
    const ways = heroes.flatMap(({ ref, own, columns }) =>
      columns.flatMap((column) => {
        const judgement = column.judge(aboutRows(own, rows));
        const { mechanic, verdict, answerable, parts } = judgement;
        return verdict === 'NO' ? [] : { defender: ref, mechanic, ...column.cellOf(judgement), answerable, parts };
      }),
    );
    return ways.sort((a, b) => isAway(a) - isAway(b) || rankOf(a.mechanic, a) - rankOf(b.mechanic, b));
  };
  const asked = [...new Set(situation.rows.map(({ move }) => move))];
  const shown = asked.filter((move) => idles || query.move !== undefined || !isNoAttack(attacker, move));
  const moves = shown.map((move) => ({
    move: move.number,
    name: move.name,
    idle: isNoAttack(attacker, move),
    ways: waysTo(move),
  }));
  const attacks = moves.filter(({ idle }) => !idle);
  const ways = moves.flatMap((move) => move.ways).filter((way) => !isAway(way));
  const deeds = query.move === undefined ? tableDeeds(attacks, present) : moveDeeds(ways);
  const clauses = deeds.length > 0 ? clausesOf(facts, deeds, present) : [noWay(situation, only, ways.length > 0)];
  return {
    attacker: fighterRef(attacker, query.lang),
    defenders: heroes.map(({ ref }) => ref),
    move: query.move ?? null,
    part: query.part ?? null,
    rules: situation.ruleset.name,
    reason: situation.absent,
    ...sentencesOf(situation, attacker, clauses, absence),
    absence,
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

/** Heroes who can do the same are named together, and once for all that they can do in a row. */
function clausesOf(facts: Facts, deeds: readonly Deed[], present: readonly Fighter[]): Message[] {
  const groups: { heroes: Fighter[]; isOpen: boolean; deed: Message[] }[] = [];
  for (const first of deeds) {
    const alike = deeds.filter((other) => other.isOpen === first.isOpen && isSame(other.deed, first.deed));
    if (alike[0] !== first) continue;
    const [heroes, last] = [alike.map(({ hero }) => fighterOf(facts, hero)), groups.at(-1)];
    if (last?.isOpen === first.isOpen && isSame(last.heroes, heroes)) last.deed.push(first.deed);
    else groups.push({ heroes, isOpen: first.isOpen, deed: [first.deed] });
  }
  const isEveryone = ({ length }: Fighter[]): boolean => length > 2 && length === present.length;
  return groups.map((group) => message('matchup.heroesAble', { ...group, isEveryone: isEveryone(group.heroes) }));
}

function noWay({ query }: Situation, mechanic: Mechanic | undefined, isOpen: boolean): Message {
  return message('matchup.noWay', { mechanic, isOpen, isOneMove: query.move !== undefined });
}

function sentencesOf(
  situation: Situation,
  attacker: Fighter,
  clauses: Message[],
  absence: Message | null,
): Pick<Answers, 'headline' | 'summary'> {
  const staging = stagingOf(situation);
  const alone = situation.absent ? absenceSaid(situation) : staging?.noAttack;
  if (alone)
    return { headline: headline([situation.absent ? alone : brief(alone)]), summary: paragraph([sentence(alone)]) };
  const move = targetSaid(situation);
  const id = situation.query.move === undefined ? 'matchup.againstAll' : 'matchup.againstMove';
  const upTo = (count: number): Message => message(id, { attacker, move, clauses: clauses.slice(0, count) });
  const [ways, warnings] = [sentence(upTo(clauses.length)), warningsOf(situation, staging)];
  if (!staging?.kill) {
    return {
      headline: headline(clauses.map((_, dropped) => brief(upTo(clauses.length - dropped)))),
      summary: paragraph([ways, ...warnings, absence]),
    };
  }
  const kills = message('matchup.kills', {
    move,
    escapes: escapesOf(staging.kill),
    inTurn: staging.kill.answers?.[0] === 'BREAK',
  });
  return { headline: headline([brief(kills)]), summary: paragraph([...warnings, absence]) };
}
