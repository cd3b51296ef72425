import { answerText, LIKELIHOOD_LABELS, LIKELIHOODS, likelihoodOf } from '../../core/likelihood.ts';
import { DODGE_MOVE } from '../../core/lookup.ts';
import type { Answers, Cell, Matchup, MatchupTotals, MechanicTotal, Way } from '../../core/matchups/types.ts';
import type { FighterWindow } from '../../core/matchups/windows.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import { BANDS } from '../../core/timeline.ts';
import { shareText as whenText } from '../../core/timing.ts';
import type { PartVerdict } from '../../core/verdicts/types.ts';
import { runsText } from '../../core/wording.ts';
import type { Answered } from '../answer.ts';
import { shareText } from '../summaries/grid.ts';
import { type Content, grouped, type Section, section } from './content.ts';

const CHECK_MARKS: Record<string, string> = { PASS: '✓', FAIL: '✗', UNKNOWN: '?' };

function partsText(numbers: number[]): string {
  return `${numbers.length === 1 ? 'part' : 'parts'} ${runsText(numbers)}`;
}

/** Moves whose parts all come out alike share a line, so that a whole boss takes only a few. */
function partLines(parts: readonly PartVerdict[]): string[] {
  const byMove = (some: readonly PartVerdict[]): [string, PartVerdict[]][] => grouped(some, ({ move }) => String(move));
  const allParts = new Map(byMove(parts));
  // A question about one move is answered part by part.
  const isWhole = ([move, some]: [string, PartVerdict[]]): boolean =>
    allParts.size > 1 && some.length === allParts.get(move)?.length;
  const ranked = parts.toSorted((a, b) => LIKELIHOODS.indexOf(likelihoodOf(a)) - LIKELIHOODS.indexOf(likelihoodOf(b)));
  return grouped(ranked, (part) => LIKELIHOOD_LABELS[likelihoodOf(part)]).map(([result, alike]) => {
    const own = byMove(alike);
    const whole = own.filter(isWhole).map(([move]) => Number(move));
    const partly = own
      .filter((group) => !isWhole(group))
      .map(([move, some]) => `move ${move} ${partsText(some.map(({ part }) => part))}`);
    const wholeText = whole.length > 0 ? [`${whole.length === 1 ? 'move' : 'moves'} ${runsText(whole)}`] : [];
    return `${result}: ${[...wholeText, ...partly].join('; ')}`;
  });
}

export function verdictContent(reply: Answered): Content {
  const {
    verdict,
    chance,
    coverage,
    basis,
    timing,
    mechanic,
    defender,
    attacker,
    trap,
    move,
    part,
    fraction,
    outcome,
    summary,
  } = reply;
  const asked = [
    `${defender?.name} vs ${attacker?.name ?? (trap?.id === null ? 'traps' : trap?.name)}`,
    mechanic && MECHANIC_TABLE[mechanic].noun,
    move !== null && (reply.against?.move === move ? reply.against.name : `move ${move}`),
    part !== null && `part ${part}`,
    fraction !== null && `at ${fraction}`,
  ];
  const unsaid = (text: string | null | undefined): string | false => !!text && !summary.includes(text) && text;
  return {
    title: `${answerText({ verdict: verdict ?? 'UNCERTAIN', chance, coverage: coverage ?? undefined })}: ${asked.filter(Boolean).join(', ')}`,
    sections: [
      section('When to press', [verdict !== 'NO' && unsaid(timing?.text)]),
      section('How likely', [unsaid(basis)]),
      section(
        'Checks',
        reply.checks.map(({ status, detail }) => `${CHECK_MARKS[status]} ${detail}`),
      ),
      section('Parts', reply.parts.length > 1 ? partLines(reply.parts) : []),
      section(verdict === 'UNCERTAIN' ? 'If it works' : 'Outcome', [unsaid(outcome?.summary)]),
      section(
        'Related',
        reply.related.map(({ headline }) => headline),
      ),
      section('Caveats', reply.caveats),
      section('Assumed', reply.assumptions),
    ],
  };
}

function totalText(total: MechanicTotal): string {
  return total.verdict === 'NO' ? 'No' : `${LIKELIHOOD_LABELS[likelihoodOf(total)]}, ${shareText(total)}`;
}

function citation(caveats: readonly number[]): string {
  return caveats.length > 0 ? ` [${caveats.map((index) => index + 1).join(', ')}]` : '';
}

/** "counter", "counter (parts 1 and 3)" or "counter (probably)", with the numbers of its caveats. */
function cellText(mechanic: Mechanic, cell: Cell, parts: readonly { part: number; verdict: string }[]): string {
  const working = parts.filter((each) => each.verdict === 'YES').map(({ part }) => part);
  const some = working.length > 0 ? partsText(working) : 'some parts, unknown which';
  const remark =
    cell.verdict === 'UNCERTAIN'
      ? LIKELIHOOD_LABELS[likelihoodOf(cell)].toLowerCase()
      : cell.coverage === 'SOME' && some;
  return `${MECHANIC_TABLE[mechanic].verb}${remark ? ` (${remark})` : ''}${citation(cell.caveats)}`;
}

function notesOf({ caveats, assumptions }: { caveats: string[]; assumptions: string[] }): Section[] {
  return [
    section(
      'Caveats',
      caveats.map((caveat, index) => `[${index + 1}] ${caveat}`),
    ),
    section('Assumed', assumptions),
  ];
}

export function matchupContent(matchup: Matchup): Content {
  const totals = MECHANICS.map((mechanic) => MECHANIC_TABLE[mechanic]).map(
    ({ label, field }) => `${label}: ${totalText(matchup.totals[field])}`,
  );
  const moves = matchup.moves
    .filter(({ idle }) => !idle)
    .map((move) => {
      const ways = MECHANICS.flatMap((mechanic) => {
        const { field } = MECHANIC_TABLE[mechanic];
        const parts = move.parts.map((each) => ({ part: each.part, verdict: each[field].verdict }));
        return move[field].verdict === 'NO' ? [] : cellText(mechanic, move[field], parts);
      });
      return `${move.move} ${move.name}: ${ways.join(', ') || 'no answer'}`;
    });
  const bases = matchup.moves.flatMap((move) =>
    MECHANICS.map((mechanic) => move[MECHANIC_TABLE[mechanic].field].basis),
  );
  return {
    title: `Matchup: ${matchup.defender.name} vs ${matchup.attacker.name}`,
    sections: [section('Totals', totals), section('Moves', moves), section('How likely', bases), ...notesOf(matchup)],
  };
}

export function matchupsContent(squares: readonly MatchupTotals[], mechanic: Mechanic): Content {
  const { label, field } = MECHANIC_TABLE[mechanic];
  const entries = squares.map(
    (square) => `${square.defender.name} vs ${square.attacker.name}: ${totalText(square[field])}`,
  );
  return { title: 'Matchups', sections: [section(label, entries)] };
}

export function answersContent(answers: Answers): Content {
  const wayText = (way: Way): string => cellText(way.mechanic, way, way.parts);
  const only = answers.moves.length === 1 ? answers.moves[0] : undefined;
  const entries = only
    ? only.ways.map((way) => {
        const how =
          way.using && way.using.move !== DODGE_MOVE
            ? ` with ${way.using.name}`
            : way.mechanic === 'BEAT_BACK'
              ? ' with a perfect dodge'
              : '';
        return `${way.defender.name}: ${wayText(way)}${how}${way.window ? `; the hit must land in ${whenText(way.window)} of it` : ''}`;
      })
    : answers.moves.map(({ move, name, ways }) => {
        const byWay = grouped(ways, (way) => wayText({ ...way, caveats: [] })).map(([way, same]) => {
          return `${way}: ${same.map(({ defender, caveats }) => defender.name + citation(caveats)).join(', ')}`;
        });
        return `${move} ${name} - ${byWay.join('; ') || 'no answer'}`;
      });
  return {
    title: `Answers to ${answers.attacker.name}${only ? `: ${only.name}` : ''}`,
    sections: [
      section('Best first', entries),
      section(
        'How likely',
        answers.moves.flatMap(({ ways }) => ways.map(({ basis }) => basis)),
      ),
      ...notesOf(answers),
    ],
  };
}

export function windowsContent(windows: readonly FighterWindow[]): Content {
  const sections = grouped(windows, ({ defender }) => defender.name).map(([heading, own]) => ({
    heading,
    entries: grouped(own, ({ move, name }) => `${move} ${name}`).map(([move, ofMove]) => {
      const texts = ofMove.map(
        (each) => `part ${each.part}, ${BANDS[each.kind].label}: ${whenText(each)}${each.dispute ? ' (disputed)' : ''}`,
      );
      return `${move} - ${texts.join('; ')}`;
    }),
  }));
  return { title: 'When the hit must land', sections };
}
