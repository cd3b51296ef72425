import type { Facts } from '../../core/facts.ts';
import { answerSaid, isSureOrProbable, type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { windowGuide } from '../../core/matchups/windows.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import type { Answers, Guide, Matchup, Verdict, WindowGuide } from '../../core/shapes.ts';
import { withoutAnswer } from '../../core/verdicts/summary.ts';
import { type Message, message, paragraph, sentencesOf, type Value } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { firstFew, grouped, said, told, type Wording } from './wording.ts';

const MOVES_NAMED = 8;

function workingMoves({ parts, mechanic }: Verdict, { roles }: Asked): Message | false {
  const numbers = new Set(parts.filter(isSureOrProbable).map(({ move }) => move));
  const moves = roles.attacker?.moves.filter(({ number, attacks }) => numbers.has(number) && attacks !== false) ?? [];
  const isSure = parts.every((part) => part.verdict === 'YES' || !isSureOrProbable(part));
  return moves.length > 0 && message('ask.verdict.working', { isSure, mechanic, moves: firstFew(moves, MOVES_NAMED) });
}

/** For words that fit several moves. Those with the same answer are named together. */
function severalOf(verdicts: [Verdict, ...Verdict[]], { roles }: Asked): Message {
  const { defender, attacker } = roles;
  if (!defender || !attacker || roles.moves.length < 2)
    return paragraph(verdicts.map(({ headline }) => said(headline)));
  const answers = grouped(verdicts, (verdict) => `${likelihoodOf(verdict)} ${verdict.coverage === 'SOME'}`).map(
    ([, some]) => {
      const moves = attacker.moves.filter(({ number }) => some.some(({ move }) => move === number));
      return message('ask.verdict.sameAnswer', { answer: answerSaid(some[0]), moves });
    },
  );
  return paragraph([
    message('ask.verdict.several', { defender, attacker, mechanic: verdicts[0].mechanic }),
    ...answers,
  ]);
}

/** The summary with one of its sentences, or one that it lacks, put first. */
function ledBy(lead: Message, summary: Message): Message {
  return paragraph([...new Set([...sentencesOf(lead), ...sentencesOf(summary)])]);
}

export function verdictWording(
  verdicts: [Verdict, ...Verdict[]],
  guide: Guide | null,
  reading: Asked | undefined,
): Wording {
  const [verdict] = verdicts;
  if (guide)
    return {
      headline: said(guide.headline),
      summary: paragraph([said(guide.summary), withoutAnswer(said(verdict.headline))]),
    };
  // After "is it unblockable?" or "can he counter them all?", a plain yes or no would say the opposite of what is meant.
  const isTurned = reading?.clues.isNegated || (reading?.clues.has('every') && verdict.coverage === 'SOME');
  const stated = (whole: Message): Message => (isTurned ? withoutAnswer(whole) : whole);
  const [headline, summary] = [stated(said(verdict.headline)), stated(said(verdict.summary))];
  if (!reading) return { headline, summary };
  if (verdicts.length > 1) return { headline, summary: severalOf(verdicts, reading) };
  const { outcome, timing } = verdict;
  if (reading.about?.includes('outcome') && outcome)
    return { headline, summary: ledBy(said(outcome.summary), summary) };
  const working = reading.about?.includes('moves') && workingMoves(verdict, reading);
  if (working) return { headline, summary: paragraph([headline, working]) };
  const isTimed = reading.clues.has('timing') && verdict.verdict !== 'NO' && timing;
  return { headline, summary: isTimed ? ledBy(said(timing.text), summary) : summary };
}

export function windowsWording(facts: Facts, found: WindowGuide, reading: Asked | undefined): Wording {
  const [headline, summary] = [said(found.headline), said(found.summary)];
  if (!reading) return { headline, summary };
  const { roles, clues } = reading;
  const isUnmeasured = found.windows.length > 0 && found.windows.every(({ timing }) => timing.seconds === null);
  const remarks = [
    !clues.cast.isEnemyDefending && roles.attacker && message('ask.windows.sameForAll', { enemy: roles.attacker }),
    isUnmeasured && clues.has('howLong', 'howMany', 'seconds') && message('ask.windows.unmeasured'),
  ];
  if (clues.cast.heroes.length < 2)
    return { headline, summary: paragraph([found.windows.length > 0 && headline, summary, ...remarks]) };
  const each = clues.cast.heroes.map(({ id }) =>
    windowGuide(facts, { defender: id, mechanic: roles.mechanic, rules: found.rules }),
  );
  return told(...each.map((own) => said(own.headline)), ...remarks);
}

export function matchupWording(table: Matchup, guide: Guide | null, reading: Asked | undefined): Wording {
  const { mechanic, defender: hero, attacker: enemy } = reading?.roles ?? {};
  const [headline, summary] = [said(table.headline), said(table.summary)];
  if (guide && hero && enemy) {
    const place = guide.heroes.findIndex((each) => each.hero.id === hero.id);
    const suited = guide.heroes[place];
    const rank = message('ask.matchup.rank', { hero, enemy, place: place + 1, count: guide.heroes.length });
    return { headline, summary: paragraph([suited && rank, suited && said(suited.text), summary]) };
  }
  if (!mechanic || !hero || !enemy) return { headline, summary };
  const { field } = MECHANIC_TABLE[mechanic];
  const named = (likelihood: Likelihood): readonly Value[] => {
    const rows = table.moves.filter((row) => !row.idle && likelihoodOf(row[field]) === likelihood);
    const moves = enemy.moves.filter(
      ({ number, attacks }) => attacks !== false && rows.some(({ move }) => move === number),
    );
    return firstFew(moves, MOVES_NAMED);
  };
  const [never, unlikely, open] = [named('NO'), named('PROBABLY_NOT'), named('EITHER_WAY')];
  return told(
    message(never.length > 0 ? 'ask.matchup.never' : 'ask.matchup.noneNever', { hero, enemy, mechanic, moves: never }),
    unlikely.length > 0 && message('ask.matchup.unlikely', { moves: unlikely }),
    open.length > 0 && message('ask.eitherWay', { moves: open }),
  );
}

export function answersWording(
  tables: [Answers, ...Answers[]],
  guide: Guide | null,
  reading: Asked | undefined,
): Wording {
  if (guide && !reading?.roles.mechanic) return { headline: said(guide.headline), summary: said(guide.summary) };
  const summaries = [...tables, ...(guide ? [guide] : [])].map(({ summary }) => said(summary));
  return { headline: said(tables[0].headline), summary: paragraph(summaries) };
}
