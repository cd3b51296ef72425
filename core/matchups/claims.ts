import { type Message, message } from '../../messages/message.ts';
import { answerSaid, type Judged, LIKELIHOODS, type Likelihood, likelihoodOf, tenthsOf } from '../likelihood.ts';
import { DODGE_MOVE } from '../lookup.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../mechanics.ts';
import type { Cell, MatchupMove, MechanicTotal, Way } from '../replies.ts';
import { runsOf } from '../said.ts';
import { shareSaid } from '../timing.ts';

// What a cell of a matchup claims, for every presenter: pages, exports, pictures and chat. It takes replies, as
// a client gets them, and says the sections `cell` and `term`.

/** An answer, and the parts of a move that it holds for. */
export interface Claim<About> {
  /** The first of those parts, or the move where more can be said of it than of any one part. */
  about: About;
  /** "Yes", "Probably (9 in 10)". */
  answer: Message;
  /** "parts 1-3". It is `null` when the answer holds for the whole move. */
  scope: Message | null;
  detail: Message | null;
}

export interface CellModel<About = Cell> {
  whole: About;
  likelihood: Likelihood;
  /** Part by part, best first. The first has the answer of the whole. */
  claims: Claim<About>[];
  /** Those of the move and of its parts, as indexes into the table's caveats. */
  caveats: number[];
}

/** What a presenter shows beside an answer. Parts that differ in it get claims of their own. */
type DetailOf<About> = (about: About) => Message | null;

type Reasoned = Judged & Pick<Cell, 'reason'>;

export function cellOf(move: MatchupMove, mechanic: Mechanic, detailOf?: DetailOf<Cell>): CellModel {
  const { field } = MECHANIC_TABLE[mechanic];
  const parts = move.parts.map((part) => ({ ...part[field], part: part.part }));
  return modelOf(move[field], parts, caveatsOf([move[field], ...parts]), detailOf);
}

export function cellOfWay(way: Way, detailOf?: DetailOf<Reasoned>): CellModel<Reasoned> {
  return modelOf<Reasoned>(way, way.parts, way.caveats, detailOf);
}

export function cellOfPart(part: Cell, detailOf?: DetailOf<Cell>): CellModel {
  return modelOf(part, [], part.caveats, detailOf);
}

function modelOf<About extends Judged>(
  whole: About,
  parts: readonly (About & { part: number })[],
  caveats: number[],
  detailOf: DetailOf<About> = () => null,
): CellModel<About> {
  const claimOn = (about: About, scope: Message | null): Claim<About> => ({
    about,
    answer: cellAnswer(about),
    scope,
    detail: detailOf(about),
  });
  const rank = (part: About): number => LIKELIHOODS.indexOf(likelihoodOf(part));
  const groups = new Map<string, { about: About; numbers: number[] }>();
  for (const part of parts.toSorted((a, b) => rank(a) - rank(b))) {
    const key = JSON.stringify([answerKey(part), detailOf(part)]);
    const group = groups.get(key) ?? { about: part, numbers: [] };
    group.numbers.push(part.part);
    groups.set(key, group);
  }
  let claims = [...groups.values()].map(({ about, numbers }) =>
    claimOn(about, groups.size > 1 ? partsSaid(numbers) : null),
  );
  // The totals can settle a move and none of its parts.
  if (!claims[0] || answerKey(claims[0].about) !== answerKey(whole)) {
    const scope = whole.verdict !== 'NO' && parts.length > 1 ? message('cell.somePart') : null;
    claims = [claimOn(whole, scope), ...claims.filter(({ about }) => about.verdict === 'NO' && scope)];
  }
  return { whole, likelihood: likelihoodOf(whole), claims, caveats };
}

/** Equal for answers that read the same. */
function answerKey(judged: Judged): string {
  const likelihood = likelihoodOf(judged);
  return likelihood === 'PROBABLY' ? `${tenthsOf(judged.chance ?? 0)}` : likelihood;
}

/** The answer without its coverage: a table says by itself which parts are meant. */
export function cellAnswer({ verdict, chance }: Judged, form?: 'answerInSentence'): Message {
  return answerSaid({ verdict, chance }, form);
}

/** Whether some mechanic answers a move's parts differently, or with different moves. */
export function partsDiffer(move: MatchupMove): boolean {
  return MECHANICS.some((mechanic) => {
    const cells = move.parts.map((part) => part[MECHANIC_TABLE[mechanic].field]);
    return new Set(cells.map((cell) => `${likelihoodOf(cell)} ${cell.verdict === 'NO' || cell.using?.move}`)).size > 1;
  });
}

export function caveatsOf(cells: readonly { caveats: readonly number[] }[]): number[] {
  return [...new Set(cells.flatMap((cell) => cell.caveats))];
}

/** "[1, 3]", counted from 1. */
export function citationSaid(caveats: readonly number[]): Message {
  return message('cell.citation', { marks: caveats.toSorted((a, b) => a - b).map((index) => index + 1) });
}

/** "part 2", "parts 1-3 and 5". */
export function partsSaid(numbers: readonly number[]): Message {
  return message('cell.parts', { count: numbers.length, numbers: runsOf(numbers) });
}

/** "priority too high", "priority unknown". */
export function reasonSaid({ verdict, reason }: Reasoned): Message | null {
  return reason && message(`cell.reason.${reason}`, { sure: verdict === 'NO' });
}

/** "with “Revenge”". A dodge needs no move named. */
export function usingSaid(mechanic: Mechanic, using: Cell['using']): Message | null {
  if (!using) return null;
  if (using.move !== DODGE_MOVE) return message('cell.withMove', { move: using.name });
  return mechanic === 'DODGE' ? null : message('cell.withDodge');
}

/** The defender's move and when to be hit in it: "Dodge, the first quarter of it". */
export function howSaid({ using, window }: Pick<Cell, 'using' | 'window'>): Message | null {
  if (!using) return null;
  const part = using.part > 1 ? using.part : null;
  return message('cell.how', { move: using.name, part, share: window && shareSaid(window) });
}

/** How many of an attacker's parts can be answered: "17 of 56 parts", "3-9 of 56 parts". */
export function countSaid({ atLeast, atMost, of }: Pick<MechanicTotal, 'atLeast' | 'atMost' | 'of'>): Message {
  return message('cell.count', { count: { min: atLeast, max: atMost }, of });
}

/** Why not, or else how many parts. */
export function totalSaid(total: MechanicTotal): Message {
  return (total.verdict === 'NO' && reasonSaid(total)) || countSaid(total);
}

/** A move's name in a table. */
export function moveLabel({ name, idle }: { name: string; idle: boolean }): Message {
  return message('cell.move', { name, idle });
}
