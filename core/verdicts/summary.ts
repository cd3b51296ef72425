import type { Window } from '../curves.ts';
import { answerText } from '../likelihood.ts';
import { figureOf, rowsOfMove } from '../lookup.ts';
import {
  counted,
  has,
  listed,
  moveText,
  nameOf,
  possessiveOf,
  rangeText,
  rowText,
  runsText,
  sentence,
  windowText,
} from '../wording.ts';
import type { Judgement } from './judge.ts';
import { type CheckRule, type Explanation, FROM_TABLES, type Gap } from './mechanic.ts';
import { damageIn, spanOver } from './outcome.ts';
import type { Situation } from './situation.ts';
import type { Odds, Outcome, PartVerdict, TalentRef } from './types.ts';

/** What a summary is written from, besides the judgement. */
export interface Findings {
  explained: (Explanation & { check: CheckRule })[];
  window: Window | null;
  odds: { odds: Odds; clause: string } | null;
  outcome: Outcome | null;
  requires: TalentRef[];
  basis: string | null;
  whatIfs: string[];
}

const MOVES_LISTED = 8;

export function absenceClause({ attacker, query, absent }: Situation): string {
  if (!attacker) return '';
  const rows = query.move === undefined ? undefined : rowsOfMove(attacker, query.move);
  if (absent === 'NO_SUCH_PART' && rows?.[0]) {
    return `${possessiveOf(attacker)} ${moveText(rows[0].move)} has no part ${query.part} (it has ${counted(rows.length, 'part')})`;
  }
  if (attacker.moves.length === 0) return `${has(attacker)} no moves`;
  const numbers = runsText(attacker.moves.map(({ number }) => number));
  const moves = attacker.moves.length === 1 ? 'only move is' : 'moves are';
  return `${has(attacker)} no move ${query.move} (${attacker.pronoun} ${moves} ${numbers})`;
}

/** What was asked about: a part, a move, a fighter or a trap. */
export function targetText({ attacker, trap, query, rows: [first] }: Situation): string {
  if (!attacker) return trap === 'any' || !trap ? 'traps' : `the trap ${trap.name}`;
  if (query.move === undefined || !first) return nameOf(attacker);
  return `${possessiveOf(attacker)} ${query.part === undefined ? moveText(first.move) : rowText(first)}`;
}

/** The parts that are known to work: "parts 1 and 3" within a move, or move by move. */
export function workingPartsText(parts: readonly PartVerdict[]): string {
  const byMove = new Map<number, number[]>();
  for (const { move, part, verdict } of parts)
    if (verdict === 'YES') byMove.set(move, [...(byMove.get(move) ?? []), part]);
  const severalMoves = parts.some(({ move }) => move !== parts[0]?.move);
  const texts = [...byMove].map(([move, working]) => {
    const which = `${working.length === 1 ? 'part' : 'parts'} ${runsText(working)}`;
    if (!severalMoves) return which;
    return working.length === parts.filter((part) => part.move === move).length
      ? `move ${move}`
      : `move ${move} (${which})`;
  });
  const more = texts.length - MOVES_LISTED;
  return listed(more > 1 ? [...texts.slice(0, MOVES_LISTED), `parts of ${more} more moves`] : texts);
}

function coverageSentence({ situation, answerable: { atLeast, atMost, of }, parts }: Judgement): string {
  if (of <= 1) return '';
  const things = situation.trap ? 'traps' : situation.query.move === undefined ? 'attack parts' : 'parts';
  if (atLeast === of) return `That goes for ${of === 2 ? 'both' : `all ${of}`} ${things}.`;
  const count = `It works on ${atLeast === atMost ? '' : 'at least '}${atLeast} of the ${of} ${things}`;
  const known = parts.filter(({ verdict }) => verdict === 'YES').length;
  if (situation.trap) return `${count}.`;
  if (known === 0) return `${count}, though no source says which.`;
  return `${count}${known === atMost ? ':' : ', among them'} ${workingPartsText(parts)}.`;
}

function yesSummary(judgement: Judgement, { window, outcome, requires }: Findings): string[] {
  const { situation, option, rules } = judgement;
  const { defender, query } = situation;
  const times = window ? windowText(window) : '';
  const timing = query.fraction === undefined ? `during ${times}` : `at ${query.fraction} (the window is ${times})`;
  const using = option ? ` with ${rowText(option)} ${timing}` : '';
  const talents = listed(requires.map(({ name }) => name));
  return [
    `Yes: ${nameOf(defender)} can ${rules.verb} ${targetText(situation)}${using}.`,
    coverageSentence(judgement),
    outcome?.summary ?? '',
    talents && `It takes the ${requires.length === 1 ? 'talent' : 'talents'} ${talents}.`,
  ];
}

function noSummary({ situation, row, reason, rules }: Judgement, { explained, odds, outcome }: Findings): string[] {
  if (situation.absent) {
    const window = explained.find(({ check }) => check.code === 'WINDOW')?.clause;
    return [
      `No: ${absenceClause(situation)}.`,
      window && odds?.odds.of ? sentence(`${window}, and ${odds.clause}`) : '',
    ];
  }
  const failed = explained.find(({ check }) => check.code === reason);
  if (failed?.check.about !== 'ATTACKER') return [`No: ${failed?.clause}.`];
  const target = `${situation.rows.length > 1 && situation.query.move !== undefined ? 'any part of ' : ''}${targetText(situation)}`;
  const oneOfSeveral = row && situation.rows.length > 1 && failed.clause.includes(rowText(row));
  return [
    `No: ${nameOf(situation.defender)} can't ${rules.verb} ${target}.`,
    sentence(oneOfSeveral ? `for instance, ${failed.clause}` : failed.clause),
    outcome?.summary ?? '',
  ];
}

/** "the Holy Father's Ram (move 21) hits for 120-140 with guard break 100", as far as that is known. */
function threatClause(situation: Situation): string {
  const { attacker, defender, query, rows } = situation;
  if (!attacker || query.move === undefined) return '';
  const hit = damageIn(situation, rows, { striker: attacker, victim: defender });
  const guardBreak = query.guardBreak === undefined && spanOver(rows, (row) => figureOf(row, 'guardBreak'));
  if (!hit?.damage.max) return guardBreak ? `${targetText(situation)} has guard break ${rangeText(guardBreak)}` : '';
  const breaking = guardBreak ? ` with guard break ${rangeText(guardBreak)}` : '';
  return `${targetText(situation)} hits for ${rangeText(hit.damage)}${breaking}${hit.caveat ? `, ${hit.caveat}` : ''}`;
}

function remedySentence(gaps: readonly Gap[]): string {
  const inTables = gaps.filter((gap) => gap.import === FROM_TABLES).length;
  if (inTables === gaps.length) return "Importing the game's tables settles it.";
  if (inTables === 0) return "The game's public tables don't settle it, but a correction can.";
  return "Importing the game's tables settles some of that, and a correction the rest.";
}

function uncertainSummary(judgement: Judgement, { explained, basis }: Findings): string[] {
  const { situation } = judgement;
  const window = explained.find(({ check }) => check.code === 'WINDOW')?.clause ?? '';
  const threat = threatClause(situation);
  const gaps = explained.flatMap(({ gaps = [] }) => gaps);
  const conditions = listed([...new Set(gaps.map(({ condition }) => condition))]);
  const perPart =
    situation.rows.length > 1 && explained.some(({ check, gaps }) => check.about === 'ATTACKER' && gaps?.length);
  const anyMove = situation.attacker && situation.query.move === undefined;
  const subject = threat ? '' : ` for ${anyMove ? 'an attack of ' : ''}${targetText(situation)}`;
  return [
    `${answerText(judgement)}.`,
    basis ?? '',
    sentence(threat ? `${window}, and ${threat}` : window),
    `Yes${subject} if ${conditions}${perPart ? ' (one such part is enough)' : ''}.`,
    remedySentence(gaps),
  ];
}

export function summaryOf(judgement: Judgement, findings: Findings): string {
  const write = { YES: yesSummary, NO: noSummary, UNCERTAIN: uncertainSummary }[judgement.verdict];
  return write(judgement, findings)
    .filter((text) => text !== '')
    .join(' ');
}
