import { widthOf } from '../../core/curves.ts';
import { type Facts, type Fighter, setPiecesOf, tipsOf } from '../../core/facts.ts';
import { answerSaid, isSureOrProbable, type Likelihood, likelihoodOf } from '../../core/likelihood.ts';
import { fighterOf, figureOf, harmfulRows } from '../../core/lookup.ts';
import { windowGuide } from '../../core/matchups/windows.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import { guardOf, withstands } from '../../core/rules/guard.ts';
import { factText } from '../../core/said.ts';
import type { Answers, Guide, Matchup, Verdict, WindowGuide } from '../../core/shapes.ts';
import { statBlockOf } from '../../core/stats.ts';
import { withoutAnswer } from '../../core/verdicts/summary.ts';
import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph, sentencesOf, type Value } from '../../messages/message.ts';
import type { Asked } from '../targets.ts';
import { firstFew, grouped, roundedUp, told, type Wording } from './wording.ts';

/** They say why a hero can't be at a fight. */
const ABSENCES: readonly Message['id'][] = [
  'party.notInStory',
  'party.joinsLater',
  'party.alone',
  'party.away',
  'party.recruited',
];

const MOVES_NAMED = 8;
const MOVES_TOLD = 3;

/** The tips on a status that one of the moves inflicts, or with no move those against blocking. */
function warningsOn(enemy: Fighter, numbers: readonly number[]): Message[] {
  // A warning against blocking is idle where no block holds.
  const statuses = enemy.moves.flatMap(({ number, statuses, claims }) =>
    numbers.includes(number) && claims?.blockable?.value !== false ? statuses : [],
  );
  return tipsOf(enemy)
    .filter(
      ({ move, throughGuard }) => throughGuard && (numbers.length === 0 || (!move && statuses.includes(throughGuard))),
    )
    .map(({ text }) => factText(text));
}

function workingMoves({ parts, mechanic }: Verdict, { roles }: Asked): Message | false {
  const numbers = new Set(parts.filter(isSureOrProbable).map(({ move }) => move));
  const moves = roles.attacker?.moves.filter(({ number, attacks }) => numbers.has(number) && attacks !== false) ?? [];
  const isSure = parts.every((part) => part.verdict === 'YES' || !isSureOrProbable(part));
  return moves.length > 0 && message('ask.verdict.working', { isSure, mechanic, moves: firstFew(moves, MOVES_NAMED) });
}

/** For words that fit several moves. Those with the same answer are named together. */
function severalOf(verdicts: [Verdict, ...Verdict[]], { roles }: Asked): Message {
  const { defender, attacker } = roles;
  if (!defender || !attacker || roles.moves.length < 2) return paragraph(verdicts.map(({ headline }) => headline));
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
      headline: guide.headline,
      summary: paragraph([guide.summary, withoutAnswer(verdict.headline)]),
    };
  // After "is it unblockable?" or "can he counter them all?", a plain yes or no would say the opposite of what is meant.
  const isTurned = reading?.clues.isNegated || (reading?.clues.has('every') && verdict.coverage === 'SOME');
  const stated = (whole: Message): Message => (isTurned ? withoutAnswer(whole) : whole);
  const [headline, summary] = [stated(verdict.headline), stated(verdict.summary)];
  if (!reading) return { headline, summary };
  if (verdicts.length > 1) return { headline, summary: severalOf(verdicts, reading) };
  const { outcome, timing } = verdict;
  if (reading.about?.includes('outcome') && outcome) return { headline, summary: ledBy(outcome.summary, summary) };
  const working = reading.about?.includes('moves') && workingMoves(verdict, reading);
  if (working) return { headline, summary: paragraph([headline, working]) };
  const isTimed = reading.clues.has('timing') && verdict.verdict !== 'NO' && timing;
  const { attacker, moves } = reading.roles;
  // A block that works may still be a mistake.
  const warnings =
    attacker && verdict.mechanic === 'BLOCK' && verdict.verdict !== 'NO' ? warningsOn(attacker, moves) : [];
  return { headline, summary: paragraph([isTimed ? ledBy(timing.text, summary) : summary, ...warnings]) };
}

/** The heroes by their longest invulnerability, each as a share of that dodge. */
function longestSaid(facts: Facts, { windows }: Pick<WindowGuide, 'windows'>): Message | false {
  const longestFirst = windows.filter(({ kind }) => kind === 'DODGE').sort((a, b) => widthOf(b) - widthOf(a));
  const ranking = grouped(longestFirst, ({ defender }) => defender.id).map(([id, [longest]]) =>
    message('ask.grid.percent', { hero: fighterOf(facts, id), share: widthOf(longest) }),
  );
  return ranking.length > 1 && message('ask.windows.longest', { ranking });
}

export function windowsWording(facts: Facts, found: WindowGuide, reading: Asked | undefined): Wording {
  const [headline, summary] = [found.headline, found.summary];
  if (!reading) return { headline, summary };
  const { roles, clues } = reading;
  const isUnmeasured = found.windows.length > 0 && found.windows.every(({ timing }) => timing.seconds === null);
  const remarks = [
    !clues.cast.isEnemyDefending && roles.attacker && message('ask.windows.sameForAll', { enemy: roles.attacker }),
  ];
  const lacking = isUnmeasured && clues.has('howLong', 'howMany', 'seconds') && message('ask.windows.unmeasured');
  // A dodge's headline may be of its beat-back, which is no measure against another's invulnerability.
  const isLed = found.windows.length > 0 && (roles.mechanic !== 'DODGE' || roles.defender !== undefined);
  const talents = roles.defender?.talents.filter(
    ({ id, startsUnlocked }) =>
      !startsUnlocked && found.windows.every(({ requires }) => requires.some((each) => each.id === id)),
  );
  const needs = isLed && !!talents?.length && message('ask.windows.needs', { talents });
  if (clues.cast.heroes.length < 2)
    return {
      headline,
      summary: paragraph([lacking, isLed ? headline : longestSaid(facts, found), needs, summary, ...remarks]),
    };
  const each = clues.cast.heroes.map(({ id }) =>
    windowGuide(facts, { defender: id, mechanic: roles.mechanic, rules: found.rules }),
  );
  const compared = each.flatMap((own) => (roles.mechanic === 'DODGE' ? sentencesOf(own.summary) : own.headline));
  const best = roles.mechanic === 'DODGE' && longestSaid(facts, { windows: each.flatMap(({ windows }) => windows) });
  return told(lacking, best, ...distinct(compared.toReversed()).reverse(), ...remarks);
}

export function matchupWording(table: Matchup, guide: Guide | null, reading: Asked | undefined): Wording {
  const { mechanic, defender: hero, attacker: enemy } = reading?.roles ?? {};
  const [headline, summary] = [table.headline, table.summary];
  if (guide && hero && enemy) {
    const place = guide.heroes.findIndex((each) => each.hero.id === hero.id);
    const suited = guide.heroes[place];
    const rank = message('ask.matchup.rank', { hero, enemy, place: place + 1, count: guide.heroes.length });
    // The table knows no journey, and the guide has said why a hero can't be there.
    const counts = sentencesOf(summary).filter(({ id }) => !ABSENCES.includes(id));
    const tips = guide.tips.slice(0, 2).map(({ text }) => text);
    if (suited?.available === false) return told(sentencesOf(suited.text)[0], ...tips);
    return { headline, summary: paragraph([suited && rank, suited?.text, ...tips, ...counts]) };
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

/** A block counts as an answer even where only a perfect one holds. */
function brokenGuardsSaid(facts: Facts, enemy: Fighter, { moves }: Answers, guide: Guide): Message | false {
  const heroes = moves.flatMap(({ move: number, idle, ways }) => {
    const move = idle ? undefined : enemy.moves.find((each) => each.number === number);
    const blows = move ? harmfulRows(enemy, move).flatMap((row) => figureOf(row, 'guardBreak')?.min ?? []) : [];
    return ways.flatMap(({ mechanic, defender, using }) => {
      if (mechanic !== 'BLOCK' || guide.heroes.some(({ hero, available }) => !available && hero.id === defender.id))
        return [];
      const hero = fighterOf(facts, defender.id);
      const stance = hero.moves.find((each) => each.number === using?.move);
      const part = using && stance?.parts[using.part - 1];
      const guard = stance && part ? guardOf({ move: stance, part }, statBlockOf(hero, {})) : null;
      return guard !== null && blows.some((blow) => !withstands(blow, guard)) ? hero : [];
    });
  });
  return heroes.length > 0 && message('ask.attack.breaksGuard', { heroes: [...new Set(heroes)] });
}

/** Whether a hero who can be at the fight has one of the table's answers. */
function isAnsweredThere({ moves }: Answers, { heroes }: Guide): boolean {
  return moves.some(({ ways }) =>
    ways.some(({ defender }) => heroes.some(({ hero, available }) => available && hero.id === defender.id)),
  );
}

export function answersWording(
  facts: Facts,
  tables: [Answers, ...Answers[]],
  guide: Guide | null,
  reading: Asked | undefined,
): Wording {
  const { attacker: enemy, moves = [] } = reading?.roles ?? {};
  if (guide && enemy && moves.length > 0) {
    const isMeant = ({ move }: { move: number | null }): boolean => move !== null && moves.includes(move);
    const own = guide.moves.filter(isMeant);
    const named = enemy.moves.filter(({ number }) => moves.includes(number));
    const pieces = moves.flatMap((move) => setPiecesOf(enemy, { move }));
    const isDodged = tables[0].moves.some(({ ways }) => ways.some(({ mechanic }) => mechanic === 'DODGE'));
    const isAskedIf = reading?.roles.mechanic && !reading.clues.has('how', 'timing', 'help');
    // Players who say "parry" early in the story mean Terrence's, which is a block and a counter.
    const isParryMissing = reading?.roles.mechanic === 'PARRY' && !isAnsweredThere(tables[0], guide);
    const advice = distinct([
      reading?.about?.includes('seconds') &&
        !pieces.some(({ seconds }) => seconds) &&
        message('ask.attack.unmeasured', { enemy }),
      (reading?.about?.includes('described') ||
        (named.length === 1 &&
          reading?.clues.moves.enemy?.items.some(({ move }) => move?.length === 1) &&
          !reading.roles.mechanic &&
          !reading.clues.says('asks'))) &&
        message('ask.attack.described', { enemy, moves: named }),
      isParryMissing &&
        named[0] &&
        own[0] &&
        message('ask.attack.noParrier', { move: named[0], answer: own[0].parryable.verdict }),
      ...(isAskedIf && !isParryMissing ? sentencesOf(tables[0].summary) : []),
      ...guide.tips.filter(isMeant).map(({ text }) => text),
      // The moves that fit are mostly forms of one, and share its notes.
      ...(own
        .find(({ notes, move }) => notes.length > 0 && moves.indexOf(move) < MOVES_TOLD)
        ?.notes.flatMap(sentencesOf) ?? []),
      // Beside a tip on what it calls up, "is no attack" would mislead.
      ...(isParryMissing ? tables.slice(-1) : tables.slice(0, 2))
        .filter((table) => !table.moves[0]?.idle || !reading?.tips.length)
        .flatMap((table) => [...sentencesOf(table.summary), brokenGuardsSaid(facts, enemy, table, guide)]),
      ...warningsOn(enemy, moves),
      ...own.slice(0, 1).flatMap(({ move, damage, advice }) => [
        named[0]?.number === move &&
          harmfulRows(enemy, named[0]).length > 0 &&
          message('ask.attack.hits', {
            move: named[0],
            parts: harmfulRows(enemy, named[0]).length,
            // A hazard's note has its own figure.
            damage: damage?.max && !pieces.some(({ kind }) => kind === 'HAZARD') ? roundedUp(damage) : null,
          }),
        advice ? advice.timing?.text : isDodged && message('ask.attack.dodge'),
      ]),
    ]);
    return {
      summary: paragraph(advice),
      headline: advice[0] === sentencesOf(tables[0].summary)[0] ? tables[0].headline : undefined,
    };
  }
  if (guide && !reading?.roles.mechanic) return { headline: guide.headline, summary: guide.summary };
  const isUnparried =
    reading?.roles.mechanic === 'PARRY' && !reading.roles.defender && guide && !isAnsweredThere(tables[0], guide);
  if (isUnparried)
    return told(message('ask.attack.nobodyParries'), guide.tactics, ...guide.tips.slice(0, 2).map(({ text }) => text));
  const summaries = [...tables, ...(guide ? [guide] : [])].map(({ summary }) => summary);
  return { headline: tables[0].headline, summary: paragraph(distinct(summaries.flatMap(sentencesOf))) };
}
