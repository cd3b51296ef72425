import { grouped } from '../../ask/summaries/wording.ts';
import { answerSaid, LIKELIHOODS, likelihoodOf } from '../../core/likelihood.ts';
import {
  type CellModel,
  caveatsOf,
  cellOf,
  cellOfWay,
  citationSaid,
  countSaid,
  howSaid,
  partsSaid,
} from '../../core/matchups/claims.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import type { Answers, Guide, Matchup, MatchupTotals, PartVerdict, Way } from '../../core/replies.ts';
import { runsOf } from '../../core/said.ts';
import { shareSaid } from '../../core/timing.ts';
import { type Message, message } from '../../messages/message.ts';
import { attackSection } from './advice.ts';
import { type Content, entry, type Labelled, namesOf, type Reply, section } from './content.ts';

const CHECK_MARKS: Record<string, string> = { PASS: '✓', FAIL: '✗', UNKNOWN: '?' };

/** Moves whose parts all come out alike share a line, so that a whole boss takes only a few. */
function partLines(parts: readonly PartVerdict[]): Labelled[] {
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
  const { verdict, chance = null, coverage, mechanic, defender, attacker, trap, against, part, fraction } = reply;
  const { move = null, checks = [], parts = [], related = [], caveats = [], assumptions = [] } = reply;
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
      section(verdict === 'UNCERTAIN' ? 'ifItWorks' : 'outcome', [reply.outcome?.summary]),
      section('parts', parts.length > 1 ? partLines(parts) : []),
    ],
    details: [
      section('basis', [reply.basis]),
      section(
        'checks',
        checks.map(({ status, detail }) => `${CHECK_MARKS[status]} ${detail}`),
      ),
      section(
        'related',
        related.map(({ headline }) => headline),
      ),
      section('caveats', caveats),
      section('assumed', assumptions),
    ],
  };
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

interface Works {
  move: { name: string };
  hero: string;
  mechanic: Mechanic;
  cell: CellModel<unknown>;
}

/** "Block as Terrence or Norwood: every attack but Burning grab", the surest first. */
function byWhatToDo(moves: readonly { name: string }[], all: readonly Works[], namesHeroes: boolean): Labelled[] {
  const ranked = all.toSorted(
    (a, b) => LIKELIHOODS.indexOf(a.cell.likelihood) - LIKELIHOODS.indexOf(b.cell.likelihood),
  );
  const own = grouped(ranked, ({ hero, mechanic, cell }) => JSON.stringify([hero, mechanic, cell.claims[0]?.answer]));
  const lines = own.map(([, alike]) => {
    const { hero, mechanic, cell } = alike[0];
    const whole = alike.filter((each) => !each.cell.claims[0]?.scope).map(({ move }) => move);
    const rest = moves.filter((move) => !whole.includes(move));
    const partly = grouped(alike, (each) => JSON.stringify(each.cell.claims[0]?.scope)).map(([, same]) => {
      const scope = same[0].cell.claims[0]?.scope;
      return scope && message('label.labelled', { label: scope, text: namesOf(same.map(({ move }) => move)) });
    });
    const most =
      rest.length === 0
        ? message('report.everyAttack')
        : message('report.everyAttackBut', { moves: rest.map(({ name }) => name) });
    const claims = cell.claims.map((claim) => ({ ...claim, scope: null }));
    const way = waySaid(mechanic, { ...cell, claims, caveats: caveatsOf(alike.map((each) => each.cell)) });
    const texts = [whole.length > 0 && (rest.length < whole.length ? most : namesOf(whole)), ...partly];
    return { hero, way, texts };
  });
  const open = moves.filter((move) => !all.some((each) => each.move === move));
  const shared = grouped(lines, ({ way, texts }) => JSON.stringify([way, texts])).map(([, same]) => {
    const { way, texts } = same[0];
    return entry(namesHeroes ? message('report.wayOf', { way, heroes: same.map(({ hero }) => hero) }) : way, ...texts);
  });
  if (open.length === 0) return shared;
  return [...shared, entry(message('common.capital', { value: message('report.noAnswer') }), namesOf(open))];
}

export function matchupContent(matchup: Matchup): Content {
  const attacks = matchup.moves.filter(({ idle }) => !idle);
  const cells = attacks.flatMap((move) =>
    MECHANICS.map((mechanic) => ({ move, hero: matchup.defender.name, mechanic, cell: cellOf(move, mechanic) })),
  );
  const working = cells.filter(({ cell }) => cell.likelihood !== 'NO');
  const bases = cells.map(({ cell }) => cell.whole.basis);
  return {
    title: message('report.title.matchup', { defender: matchup.defender.name, attacker: matchup.attacker.name }),
    sections: [section('advice', byWhatToDo(attacks, working, false))],
    details: [section('basis', bases), ...notesOf(matchup)],
  };
}

export function matchupsContent(squares: readonly MatchupTotals[], mechanic: Mechanic): Content {
  const entries = squares.map((square) => {
    const pair = message('report.pair', { defender: square.defender.name, attacker: square.attacker.name });
    const total = square[MECHANIC_TABLE[mechanic].field];
    return entry(pair, message(`term.likelihood.${likelihoodOf(total)}`), total.verdict !== 'NO' && countSaid(total));
  });
  return {
    title: message('report.title.matchups'),
    sections: [{ heading: message(`term.mechanic.${mechanic}`), entries }],
  };
}

/** "Dodge as Terrence or Viola: the first quarter of it", best first. */
function sharedWays(ways: readonly Way[]): Labelled[] {
  const saidOf = (way: Way): Message => waySaid(way.mechanic, cellOfWay(way));
  return grouped(ways, (way) => JSON.stringify([saidOf(way), howSaid(way)])).map(([, same]) => {
    const heroes = same.map(({ defender }) => defender.name);
    return entry(message('report.wayOf', { way: saidOf(same[0]), heroes }), howSaid(same[0]));
  });
}

export function answersContent(answers: Answers, guide?: Guide | null): Content {
  const { attacker, moves } = answers;
  const only = moves.length === 1 ? moves[0] : undefined;
  const working = moves.flatMap((move) =>
    move.ways.map((way) => ({ move, hero: way.defender.name, mechanic: way.mechanic, cell: cellOfWay(way) })),
  );
  const ways = only ? section('bestFirst', sharedWays(only.ways)) : section('advice', byWhatToDo(moves, working, true));
  const advised = guide?.moves.find(({ move }) => move === answers.move);
  const bases = moves.flatMap((move) => move.ways.map(({ basis }) => basis));
  return {
    title: message('report.title.answers', { attacker: attacker.name, move: only?.name }),
    sections: guide && advised ? [attackSection(guide, advised), ways] : [ways],
    details: [section('basis', bases), ...notesOf(answers)],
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
      entry(`${move} ${ofMove[0].name}`, ...ofMove.map(windowSaid)),
    ),
  }));
  return { title: message('report.title.windows'), sections };
}
