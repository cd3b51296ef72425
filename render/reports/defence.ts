import { grouped } from '../../ask/summaries/wording.ts';
import { answerSaid, LIKELIHOODS, likelihoodOf } from '../../core/likelihood.ts';
import {
  type CellModel,
  cellOf,
  cellOfWay,
  citationSaid,
  countSaid,
  howSaid,
  partsSaid,
} from '../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import type { Answers, Matchup, MatchupTotals, MechanicTotal, PartVerdict } from '../../core/replies.ts';
import { runsOf } from '../../core/said.ts';
import { shareSaid } from '../../core/timing.ts';
import { type Message, message, type Value } from '../../messages/message.ts';
import { type Content, entry, moveEntry, type Reply, section } from './content.ts';

const CHECK_MARKS: Record<string, string> = { PASS: '✓', FAIL: '✗', UNKNOWN: '?' };

/** Moves whose parts all come out alike share a line, so that a whole boss takes only a few. */
function partLines(parts: readonly PartVerdict[]): Message[] {
  const allParts = new Map(grouped(parts, ({ move }) => move));
  // A question about one move is answered part by part.
  const isWhole = ([move, some]: [number, PartVerdict[]]): boolean =>
    allParts.size > 1 && some.length === allParts.get(move)?.length;
  const ranked = parts.toSorted((a, b) => LIKELIHOODS.indexOf(likelihoodOf(a)) - LIKELIHOODS.indexOf(likelihoodOf(b)));
  return grouped(ranked, likelihoodOf).map(([likelihood, alike]) => {
    const own = grouped(alike, ({ move }) => move);
    const whole = own.filter(isWhole).map(([move]) => move);
    const partly = own
      .filter((group) => !isWhole(group))
      .map(([move, some]) => message('report.partsOfMove', { move, parts: partsSaid(some.map(({ part }) => part)) }));
    const moves = whole.length > 0 && message('report.moves', { count: whole.length, numbers: runsOf(whole) });
    return entry(message(`term.likelihood.${likelihood}`), moves, ...partly);
  });
}

export function verdictContent(reply: Reply): Content {
  const { verdict, chance, coverage, mechanic, defender, attacker, trap, against, move, part, fraction } = reply;
  const title = message('report.title.verdict', {
    answer: answerSaid({ verdict: verdict ?? 'UNCERTAIN', chance, coverage: coverage ?? undefined }),
    defender: defender?.name ?? '',
    attacker: attacker?.name ?? (trap?.id ? trap.name : null),
    mechanic: message(`term.noun.${mechanic ?? 'COUNTER'}`),
    move:
      move === null ? null : against?.move === move ? against.name : message('common.moveNumber', { move, part: null }),
    part,
    fraction,
  });
  return {
    title,
    sections: [
      section('timing', [verdict !== 'NO' && reply.timing?.text]),
      section('basis', [reply.basis]),
      section(
        'checks',
        reply.checks.map(({ status, detail }) => `${CHECK_MARKS[status]} ${detail}`),
      ),
      section('parts', reply.parts.length > 1 ? partLines(reply.parts) : []),
      section(verdict === 'UNCERTAIN' ? 'ifItWorks' : 'outcome', [reply.outcome?.summary]),
      section(
        'related',
        reply.related.map(({ headline }) => headline),
      ),
      section('caveats', reply.caveats),
      section('assumed', reply.assumptions),
    ],
  };
}

function totalEntry(label: Value, total: MechanicTotal): Message {
  return entry(label, message(`term.likelihood.${likelihoodOf(total)}`), total.verdict !== 'NO' && countSaid(total));
}

/** "Counter", "Counter (parts 1 and 3)" or "Counter (probably)", with the numbers of its caveats. */
function waySaid(mechanic: Mechanic, { likelihood, claims: [best], caveats }: CellModel<unknown>): Message {
  return message('report.way', {
    mechanic: message(`term.mechanic.${mechanic}`),
    remarks: [likelihood !== 'YES' && best?.answer, best?.scope].flatMap((remark) => remark || []),
    citation: caveats.length > 0 ? citationSaid(caveats) : null,
  });
}

function notesOf({ caveats, assumptions }: Matchup | Answers): Content['sections'] {
  return [
    section(
      'caveats',
      caveats.map((caveat, index) => `[${index + 1}] ${caveat}`),
    ),
    section('assumed', assumptions),
  ];
}

function waysEntry({ move, name }: { move: number; name: string }, ways: Message[]): Message {
  return moveEntry(move, name, ways.length > 0 ? ways : [message('report.noAnswer')]);
}

export function matchupContent(matchup: Matchup): Content {
  const totals = MECHANICS.map((each) =>
    totalEntry(message(`term.mechanic.${each}`), matchup.totals[MECHANIC_TABLE[each].field]),
  );
  const attacks = matchup.moves.filter(({ idle }) => !idle);
  const moves = attacks.map((move) => {
    const working = MECHANICS.filter((each) => move[MECHANIC_TABLE[each].field].verdict !== 'NO');
    return waysEntry(
      move,
      working.map((each) => waySaid(each, cellOf(move, each))),
    );
  });
  const bases = attacks.flatMap((move) => MECHANICS.map((each) => move[MECHANIC_TABLE[each].field].basis));
  return {
    title: message('report.title.matchup', { defender: matchup.defender.name, attacker: matchup.attacker.name }),
    sections: [section('totals', totals), section('moves', moves), section('basis', bases), ...notesOf(matchup)],
  };
}

export function matchupsContent(squares: readonly MatchupTotals[], mechanic: Mechanic): Content {
  const entries = squares.map((square) => {
    const pair = message('report.pair', { defender: square.defender.name, attacker: square.attacker.name });
    return totalEntry(pair, square[MECHANIC_TABLE[mechanic].field]);
  });
  return {
    title: message('report.title.matchups'),
    sections: [{ heading: message(`term.mechanic.${mechanic}`), entries }],
  };
}

export function answersContent(answers: Answers): Content {
  const only = answers.moves.length === 1 ? answers.moves[0] : undefined;
  const entries = only
    ? only.ways.map((way) => entry(way.defender.name, waySaid(way.mechanic, cellOfWay(way)), howSaid(way)))
    : answers.moves.map((move) => {
        const alike = grouped(move.ways, (way) => JSON.stringify(waySaid(way.mechanic, cellOfWay(way))));
        const ways = alike.map(([, same]) => {
          const heroes = same.map(({ defender }) => defender.name);
          return message('report.wayOf', { way: waySaid(same[0].mechanic, cellOfWay(same[0])), heroes });
        });
        return waysEntry(move, ways);
      });
  const bases = answers.moves.flatMap(({ ways }) => ways.map(({ basis }) => basis));
  return {
    title: message('report.title.answers', { attacker: answers.attacker.name, move: only?.name }),
    sections: [section('bestFirst', entries), section('basis', bases), ...notesOf(answers)],
  };
}

export function windowsContent(windows: NonNullable<Reply['windows']>['windows']): Content {
  const windowSaid = (each: (typeof windows)[number]): Message =>
    message('report.window', {
      part: each.part,
      band: message(`term.band.${each.kind}`),
      share: shareSaid(each),
      isDisputed: each.dispute !== null,
    });
  const sections = grouped(windows, ({ defender }) => defender.name).map(([heading, own]) => ({
    heading,
    entries: grouped(own, ({ move }) => move).map(([move, ofMove]) =>
      moveEntry(move, ofMove[0].name, ofMove.map(windowSaid)),
    ),
  }));
  return { title: message('report.title.windows'), sections };
}
