import type { Damage } from '../../core/damage/types.ts';
import type { FighterWindow } from '../../core/matchups/guide.ts';
import {
  type Answers,
  type Cell,
  type Matchup,
  type MatchupTotals,
  MECHANIC_FIELDS,
  type MechanicTotal,
  type Way,
} from '../../core/matchups/types.ts';
import { BANDS } from '../../core/timeline.ts';
import { MECHANICS, type Mechanic, type PartVerdict } from '../../core/verdicts/types.ts';
import { capitalised, rangeText, rounded, runsText, windowText } from '../../core/wording.ts';
import { mechanicSlug } from '../verdicts/verdict.ts';
import type { Answered } from './answer.ts';
import { shareText } from './summaries.ts';

/** An answer as headed lists of plain text, for the command line and for chat. */
export interface Report {
  title: string;
  summary: string;
  /** None is empty. */
  sections: Section[];
}

export interface Section {
  heading: string;
  entries: string[];
}

export function reportOf(reply: Answered): Report {
  const { title, sections } = contentOf(reply);
  return { title, summary: reply.summary, sections: sections.filter(({ entries }) => entries.length > 0) };
}

type Content = Omit<Report, 'summary'>;

function contentOf(reply: Answered): Content {
  const { matchup, matchups, answers, damage, windows, understood } = reply;
  if (matchup) return matchupContent(matchup);
  if (matchups) return matchupsContent(matchups, understood?.mechanic ?? 'COUNTER');
  if (answers) return answersContent(answers);
  if (damage) return damageContent(damage);
  return windows ? windowsContent(windows.windows) : verdictContent(reply);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

function partsText(numbers: number[]): string {
  return `${numbers.length === 1 ? 'part' : 'parts'} ${runsText(numbers)}`;
}

/** Moves whose parts all come out alike share a line, so that a whole boss takes only a few. */
function partLines(parts: readonly PartVerdict[]): string[] {
  const resultOf = ({ verdict, reason }: PartVerdict): string => (reason ? `${verdict} (${reason})` : verdict);
  const byMove = (some: readonly PartVerdict[]): [string, PartVerdict[]][] => grouped(some, ({ move }) => String(move));
  const allParts = new Map(byMove(parts));
  // A question about one move is answered part by part.
  const isWhole = ([move, some]: [string, PartVerdict[]]): boolean =>
    allParts.size > 1 && some.length === allParts.get(move)?.length;
  const order = ['YES', 'UNCERTAIN', 'NO'];
  const ranked = parts.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
  return grouped(ranked, resultOf).map(([result, alike]) => {
    const own = byMove(alike);
    const whole = own.filter(isWhole).map(([move]) => Number(move));
    const partly = own
      .filter((group) => !isWhole(group))
      .map(([move, some]) => `move ${move} ${partsText(some.map(({ part }) => part))}`);
    const wholeText = whole.length > 0 ? [`${whole.length === 1 ? 'move' : 'moves'} ${runsText(whole)}`] : [];
    return `${result}: ${[...wholeText, ...partly].join('; ')}`;
  });
}

function verdictContent(reply: Answered): Content {
  const { verdict, coverage, mechanic, defender, attacker, trap, move, part, fraction, outcome } = reply;
  const asked = [
    `${defender?.name} vs ${attacker?.name ?? (trap?.id === null ? 'traps' : trap?.name)}`,
    mechanic && mechanicSlug(mechanic),
    move !== null && `move ${move}`,
    part !== null && `part ${part}`,
    fraction !== null && `at ${fraction}`,
  ];
  const lead = verdict === 'YES' && coverage === 'SOME' ? 'YES for some parts' : verdict;
  const isInSummary = outcome === null || reply.summary.includes(outcome.summary);
  return {
    title: `${lead}: ${asked.filter(Boolean).join(', ')}`,
    sections: [
      {
        heading: 'Checks',
        entries: reply.checks.map((check) => `${check.status} ${check.code}: ${check.detail} (${check.source})`),
      },
      { heading: 'Parts', entries: reply.parts.length > 1 ? partLines(reply.parts) : [] },
      { heading: verdict === 'UNCERTAIN' ? 'If it works' : 'Outcome', entries: isInSummary ? [] : [outcome.summary] },
      {
        heading: 'Related',
        entries: reply.related.map((other) => `${capitalised(mechanicSlug(other.mechanic))}. ${other.summary}`),
      },
      { heading: 'Caveats', entries: reply.caveats },
      { heading: 'Assumed', entries: reply.assumptions },
    ],
  };
}

function totalText(total: MechanicTotal): string {
  return total.verdict === 'NO' ? 'NO' : `${total.verdict}, ${shareText(total)}`;
}

function citation(caveats: readonly number[]): string {
  return caveats.length > 0 ? ` [${caveats.map((index) => index + 1).join(', ')}]` : '';
}

/** "counter", "counter (parts 1 and 3)" or "counter?", with the numbers of its caveats. */
function cellText(
  mechanic: Mechanic,
  { verdict, coverage, caveats }: Cell,
  parts: readonly { part: number; verdict: string }[],
): string {
  const working = parts.filter((each) => each.verdict === 'YES').map(({ part }) => part);
  const some = coverage === 'SOME' ? ` (${working.length > 0 ? partsText(working) : 'some parts, unknown which'})` : '';
  return `${mechanicSlug(mechanic)}${verdict === 'UNCERTAIN' ? '?' : some}${citation(caveats)}`;
}

function notesOf({ caveats, assumptions }: { caveats: string[]; assumptions: string[] }): Section[] {
  return [
    { heading: 'Caveats', entries: caveats.map((caveat, index) => `[${index + 1}] ${caveat}`) },
    { heading: 'Assumed', entries: assumptions },
  ];
}

function matchupContent(matchup: Matchup): Content {
  const totals = MECHANICS.map(
    (mechanic) => `${capitalised(mechanicSlug(mechanic))}: ${totalText(matchup.totals[MECHANIC_FIELDS[mechanic]])}`,
  );
  const moves = matchup.moves
    .filter(({ idle }) => !idle)
    .map((move) => {
      const ways = MECHANICS.flatMap((mechanic) => {
        const field = MECHANIC_FIELDS[mechanic];
        const parts = move.parts.map((each) => ({ part: each.part, verdict: each[field].verdict }));
        return move[field].verdict === 'NO' ? [] : cellText(mechanic, move[field], parts);
      });
      return `${move.move} ${move.name}: ${ways.join(', ') || 'no answer'}`;
    });
  return {
    title: `Matchup: ${matchup.defender.name} vs ${matchup.attacker.name}`,
    sections: [
      { heading: 'Totals', entries: totals },
      { heading: 'Moves (? is uncertain)', entries: moves },
      ...notesOf(matchup),
    ],
  };
}

function matchupsContent(squares: readonly MatchupTotals[], mechanic: Mechanic): Content {
  const entries = squares.map(
    (square) => `${square.defender.name} vs ${square.attacker.name}: ${totalText(square[MECHANIC_FIELDS[mechanic]])}`,
  );
  return { title: 'Matchups', sections: [{ heading: capitalised(mechanicSlug(mechanic)), entries }] };
}

function answersContent(answers: Answers): Content {
  const wayText = (way: Way): string => cellText(way.mechanic, way, way.parts);
  const only = answers.moves.length === 1 ? answers.moves[0] : undefined;
  const entries = only
    ? only.ways.map((way) => {
        const how = way.using ? ` with ${way.using.name} (move ${way.using.move})` : '';
        return `${way.defender.name}: ${wayText(way)}${how}${way.window ? `, at ${windowText(way.window)}` : ''}`;
      })
    : answers.moves.map(({ move, name, ways }) => {
        const byWay = grouped(ways, (way) => wayText({ ...way, caveats: [] })).map(([way, same]) => {
          return `${way}: ${same.map(({ defender, caveats }) => defender.name + citation(caveats)).join(', ')}`;
        });
        return `${move} ${name} - ${byWay.join('; ') || 'no answer'}`;
      });
  return {
    title: `Answers to ${answers.attacker.name}${only ? `: ${only.name}` : ''}`,
    sections: [{ heading: 'Best first (? is uncertain)', entries }, ...notesOf(answers)],
  };
}

function damageContent({ attacker, defender, parts, assumptions, leftOut }: Damage): Content {
  const entries = parts.map(({ part, raw, factor, steps, damage, missing }) => {
    const multipliers = steps.map(({ code, multiplier }) => ` x ${rounded(multiplier)} (${code})`).join('');
    const worked =
      raw &&
      factor &&
      damage &&
      `${rangeText(raw)} raw x ${rangeText(factor)} past defence${multipliers} = ${rangeText(damage)}`;
    return `Part ${part ?? 1}: ${worked || `unknown: ${missing.map(({ fact }) => fact).join('; ')}`}`;
  });
  return {
    title: `Damage: ${attacker?.name} to ${defender?.name}`,
    sections: [
      { heading: 'Parts', entries },
      { heading: 'Assumed', entries: assumptions },
      { heading: 'Left out', entries: leftOut.length > 0 ? [capitalised(leftOut.join('; '))] : [] },
    ],
  };
}

function windowsContent(windows: readonly FighterWindow[]): Content {
  const sections = grouped(windows, ({ defender }) => defender.name).map(([heading, own]) => ({
    heading,
    entries: grouped(own, ({ move, name }) => `${move} ${name}`).map(([move, ofMove]) => {
      const texts = ofMove.map(
        (each) => `part ${each.part} ${BANDS[each.kind].label} ${windowText(each)}${each.dispute ? ' (disputed)' : ''}`,
      );
      return `${move}: ${texts.join('; ')}`;
    }),
  }));
  return { title: 'Windows', sections };
}
