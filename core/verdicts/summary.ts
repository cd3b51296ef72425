import { distinct } from '../../messages/distinct.ts';
import { headline, type Message, message, paragraph, sentence, type Value } from '../../messages/message.ts';
import type { Window } from '../curves.ts';
import { answerSaid, likelihoodOf } from '../likelihood.ts';
import { figureOf, rowsOfMove } from '../lookup.ts';
import { ownedSaid, rowSaid, runsOf, windowSaid } from '../said.ts';
import type { Odds, Outcome, PartVerdict, TalentRef } from '../shapes.ts';
import { contested, rulingSaid } from './dispute.ts';
import type { Judgement } from './judge.ts';
import type { CheckRule, Explanation, Gap } from './mechanic.ts';
import { damageIn, spanOver } from './outcome.ts';
import type { Staging } from './set-pieces.ts';
import type { Situation } from './situation.ts';

/** What a summary is written from, besides the judgement. */
export interface Findings {
  explained: (Explanation & { check: CheckRule })[];
  window: Window | null;
  odds: { odds: Odds; clause: Message } | null;
  outcome: Outcome | null;
  requires: TalentRef[];
  basis: Message | null;
  whatIfs: Message[];
  staging: Staging | null;
}

type Sentences = Parameters<typeof paragraph>[0];

const MOVES_LISTED = 8;

/** "Terrence can counter it with Parry, which has the higher priority". */
export function deedSaid(judgement: Judgement, target: Value, using?: Value, ending?: Message): Message {
  const { mechanic, situation } = judgement;
  const likelihood = likelihoodOf(judgement);
  return message('verdict.deed', { defender: situation.defender, likelihood, mechanic, target, using, ending });
}

function answered({ verdict, chance }: Judgement, said?: Message, isBut = false): Message {
  return sentence(message('verdict.answered', { answer: answerSaid({ verdict, chance }), whatIfs: null, isBut, said }));
}

/** A verdict's headline or summary, less its opening "Yes" or "No". An answer that rests on a what-if keeps it. */
export function withoutAnswer(said: Message): Message {
  const { clause, wordings, sentences, whatIfs, said: rest } = said.args;
  if (said.id === 'common.headline') return headline((wordings as Message[]).map(withoutAnswer));
  if (said.id === 'common.sentence') return sentence(withoutAnswer(clause as Message));
  if (said.id === 'verdict.answered') return rest && !(whatIfs as Message[] | null)?.length ? (rest as Message) : said;
  if (said.id !== 'common.paragraph') return said;
  const [first, ...others] = sentences as Message[];
  const isBare = !(first?.args.clause as Message | undefined)?.args.said;
  return paragraph([first && !isBare && withoutAnswer(first), ...others]);
}

/** That the attacker lacks the move or the part, and what it has instead. */
export function absenceSaid({ attacker, defender, query, absent }: Situation): Message {
  const fighter = attacker ?? defender;
  const rows = query.move === undefined ? undefined : rowsOfMove(fighter, query.move);
  if (absent === 'NO_SUCH_PART' && rows?.[0]) {
    return message('verdict.absent.part', {
      move: ownedSaid(fighter, rows[0].move),
      part: query.part ?? 0,
      count: rows.length,
    });
  }
  const numbers = fighter.moves.map(({ number }) => number);
  if (query.move === undefined || numbers.length === 0) return message('verdict.absent.moves', { attacker: fighter });
  return message('verdict.absent.move', {
    attacker: fighter,
    move: query.move,
    count: numbers.length,
    numbers: runsOf(numbers),
  });
}

/** What was asked about: a part, a move, a fighter or a trap. */
export function targetSaid({ attacker, trap, query, rows: [first] }: Situation): Value {
  if (!attacker)
    return trap && trap !== 'any' ? message('verdict.target.trap', { trap }) : message('verdict.target.traps');
  if (query.move === undefined || !first) return attacker;
  return ownedSaid(attacker, query.part === undefined ? first.move : first);
}

/** "part 2", "parts 1 and 3-4". */
export function partsSaid(numbers: readonly number[]): Message {
  return message('verdict.parts', { count: numbers.length, numbers: runsOf(numbers) });
}

/** The parts that are known to work: "parts 1 and 3" within a move, or move by move. */
export function workingParts(parts: readonly PartVerdict[]): Message[] {
  const byMove = new Map<number, number[]>();
  for (const { move, part, verdict } of parts)
    if (verdict === 'YES') byMove.set(move, [...(byMove.get(move) ?? []), part]);
  const severalMoves = parts.some(({ move }) => move !== parts[0]?.move);
  const each = [...byMove].map(([move, working]) => {
    if (!severalMoves) return partsSaid(working);
    const isWhole = working.length === parts.filter((part) => part.move === move).length;
    return message('verdict.partsOfMove', { move, parts: isWhole ? null : partsSaid(working) });
  });
  const count = each.length - MOVES_LISTED;
  return count > 1 ? [...each.slice(0, MOVES_LISTED), message('verdict.moreMoves', { count })] : each;
}

function coverageSaid({ situation, answerable: { atLeast, atMost, of }, parts }: Judgement): Message | null {
  if (of <= 1) return null;
  const things = situation.trap ? 'TRAPS' : situation.query.move === undefined ? 'ATTACKS' : 'PARTS';
  if (atLeast === of) return message('verdict.coversAll', { count: of, things });
  const placed = parts.filter(({ verdict }) => verdict === 'YES').length;
  const known = situation.trap ? null : placed === 0 ? 'NONE' : placed === atMost ? 'ALL' : 'SOME';
  const isExact = atLeast === atMost;
  return message('verdict.coversSome', { count: atLeast, of, things, isExact, known, parts: workingParts(parts) });
}

function yesSummary(judgement: Judgement, { window, outcome, requires }: Findings): Sentences {
  const { situation, option } = judgement;
  const timed =
    window && message('verdict.ending.timed', { fraction: situation.query.fraction, window: windowSaid(window) });
  return [
    answered(
      judgement,
      deedSaid(judgement, targetSaid(situation), option ? rowSaid(option) : undefined, timed ?? undefined),
    ),
    coverageSaid(judgement),
    outcome?.summary,
    requires.length > 0 && message('verdict.takesTalents', { count: requires.length, talents: requires }),
  ];
}

function windowClause({ explained }: Findings): Message | undefined {
  return explained.find(({ check }) => check.code === 'WINDOW')?.clause;
}

function noSummary(judgement: Judgement, findings: Findings): Sentences {
  const { situation, reason } = judgement;
  const { explained, odds, outcome } = findings;
  if (situation.absent) {
    const first = windowClause(findings);
    return [
      answered(judgement, absenceSaid(situation)),
      first && !!odds?.odds.of && sentence(message('verdict.and', { first, second: odds.clause })),
    ];
  }
  const failed = explained.find(({ check }) => check.code === reason);
  if (failed?.check.about !== 'ATTACKER') return [answered(judgement, failed?.clause)];
  const [target, several] = [targetSaid(situation), situation.rows.length > 1];
  const isEveryPart = several && situation.query.move !== undefined;
  return [
    answered(judgement, deedSaid(judgement, isEveryPart ? message('verdict.target.anyPart', { target }) : target)),
    sentence(several && failed.namesRow ? message('verdict.forInstance', { clause: failed.clause }) : failed.clause),
    outcome?.summary,
  ];
}

/** "the Holy Father's Ram (move 21) hits for 120-140 with guard break 100", as far as that is known. */
function threatClause(situation: Situation): Message | null {
  const { attacker, defender, query, rows } = situation;
  if (!attacker || query.move === undefined) return null;
  const attack = targetSaid(situation);
  const hit = damageIn(situation, rows, { striker: attacker, victim: defender });
  const guardBreak = query.guardBreak === undefined ? spanOver(rows, (row) => figureOf(row, 'guardBreak')) : null;
  if (!hit?.damage.max) return guardBreak && message('verdict.breaksGuard', { attack, guardBreak });
  return message('verdict.hitsFor', { attack, damage: hit.damage, guardBreak, caveat: hit.caveat });
}

function remedySaid(gaps: readonly Gap[]): Message | null {
  if (gaps.some((gap) => gap.import === 'NOTHING')) return null;
  const inTables = gaps.filter((gap) => gap.import === 'TABLES').length;
  return message(`verdict.remedy.${inTables === gaps.length ? 'TABLES' : inTables === 0 ? 'CORRECTION' : 'MIXED'}`);
}

function uncertainSummary(judgement: Judgement, findings: Findings): Sentences {
  const { situation } = judgement;
  const { attacker, query, rows } = situation;
  const { explained, basis } = findings;
  if (judgement.reason === 'DISPUTED' && judgement.sides) {
    const { game, article } = judgement.sides;
    const [check] = contested(judgement.sides);
    return [answered(judgement), rulingSaid(game, check), rulingSaid(article, check), basis];
  }
  if (findings.staging?.kill) return [answered(judgement), basis];
  const [first, second] = [windowClause(findings), threatClause(situation)];
  const gaps = explained.flatMap(({ gaps = [] }) => gaps);
  const target =
    attacker && query.move === undefined ? message('verdict.target.anyAttack', { attacker }) : targetSaid(situation);
  return [
    answered(judgement),
    basis,
    first && sentence(second ? message('verdict.and', { first, second }) : first),
    message('verdict.yesIf', {
      target: second ? null : target,
      conditions: distinct(gaps.map(({ condition }) => condition)),
      isPerPart: rows.length > 1 && explained.some(({ check, gaps }) => check.about === 'ATTACKER' && gaps?.length),
    }),
    remedySaid(gaps),
  ];
}

const SUMMARIES = { YES: yesSummary, NO: noSummary, UNCERTAIN: uncertainSummary };

/** `closing` has the sentences to end on. */
export function summaryOf(judgement: Judgement, findings: Findings, closing: Sentences = []): Message {
  const { verdict, mechanic } = judgement;
  const why = findings.staging?.noAttack;
  const opening = why
    ? [answered(judgement, message('verdict.noAttack.headline', { mechanic, why }), verdict !== 'NO')]
    : SUMMARIES[verdict](judgement, findings);
  return paragraph([...opening, ...closing]);
}
