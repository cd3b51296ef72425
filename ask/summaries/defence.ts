import type { Facts } from '../../core/facts.ts';
import type { Guide } from '../../core/guides/types.ts';
import { firstFew, namesText, sentences } from '../../core/guides/words.ts';
import { answerText, isSureOrProbable, likelihoodOf } from '../../core/likelihood.ts';
import type { Answers, Matchup } from '../../core/matchups/types.ts';
import { type WindowGuide, windowGuide } from '../../core/matchups/windows.ts';
import { MECHANIC_TABLE } from '../../core/mechanics.ts';
import type { Verdict } from '../../core/verdicts/types.ts';
import { capitalised, nameOf, possessiveOf, sentence } from '../../core/wording.ts';
import { grouped } from '../reports/content.ts';
import type { Asked } from '../targets.ts';
import type { Wording } from './wording.ts';

const MOVES_NAMED = 8;

/** After "is it unblockable?" or "can he counter them all?", a plain yes or no would say the opposite of what is meant. */
function withoutYesOrNo(text: string): string {
  return capitalised(text.replace(/^(?:Yes(?:, at least some parts)?|No|Probably not|Probably \([^)]*\))[:.] /, ''));
}

function workingMoves({ parts, mechanic }: Verdict, { roles }: Asked): string {
  const numbers = new Set(parts.filter(isSureOrProbable).map(({ move }) => move));
  const names =
    roles.attacker?.moves
      .filter(({ number, attacks }) => numbers.has(number) && attacks !== false)
      .map(({ name }) => name) ?? [];
  const isSure = parts.every((part) => part.verdict === 'YES' || !isSureOrProbable(part));
  return names.length === 0
    ? ''
    : sentence(
        `at least one hit can ${isSure ? '' : 'probably '}be ${MECHANIC_TABLE[mechanic].participle} in ${firstFew(names, MOVES_NAMED)}`,
      );
}

/** For words that fit several moves. Those with the same answer are named together. */
function severalText(verdicts: [Verdict, ...Verdict[]], { roles }: Asked): string {
  const { defender, attacker, moves } = roles;
  if (!defender || !attacker || moves.length < 2) return verdicts.map(({ headline }) => headline).join(' ');
  const names = (some: Verdict[]): string[] =>
    some.map(({ move }) => attacker.moves.find(({ number }) => number === move)?.name ?? `move ${move}`);
  const answers = grouped(verdicts, answerText).map(
    ([answer, some]) => `${answer.toLowerCase()} for ${namesText(names(some))}`,
  );
  return `Can ${nameOf(defender)} ${MECHANIC_TABLE[verdicts[0].mechanic].verb} these attacks of ${nameOf(attacker)}? ${sentences(answers)}`;
}

export function verdictWording(
  verdicts: [Verdict, ...Verdict[]],
  guide: Guide | null,
  reading: Asked | undefined,
): Wording {
  const [verdict] = verdicts;
  const stated =
    reading?.clues.isNegated || (reading?.clues.has('every') && verdict.coverage === 'SOME')
      ? withoutYesOrNo
      : (text: string): string => text;
  const [headline, summary] = [stated(verdict.headline), stated(verdict.summary)];
  if (guide) return { headline: guide.headline, summary: `${guide.summary} ${withoutYesOrNo(verdict.headline)}` };
  if (verdicts.length > 1 && reading) return { headline, summary: severalText(verdicts, reading) };
  const outcome = verdict.outcome?.summary;
  if (reading?.about?.includes('outcome') && outcome)
    return { headline, summary: summary.includes(outcome) ? summary : `${outcome} ${summary}` };
  const working = reading?.about?.includes('moves') && workingMoves(verdict, reading);
  if (working) return { headline, summary: `${headline} ${working}` };
  const timing = reading?.clues.has('timing') && verdict.verdict !== 'NO' ? verdict.timing?.text : undefined;
  return { headline, summary: timing && !summary.includes(timing) ? `${timing} ${summary}` : summary };
}

export function windowsWording(facts: Facts, found: WindowGuide, reading: Asked | undefined): Wording {
  if (!reading) return found;
  const { roles, clues } = reading;
  const compared = clues.cast.heroes.length > 1 ? clues.cast.heroes : [];
  const each = compared.map(
    ({ id }) => windowGuide(facts, { defender: id, mechanic: roles.mechanic, rules: found.rules }).headline,
  );
  const against =
    roles.attacker && !clues.cast.isEnemyDefending
      ? ` The window is the hero's own, so it is the same against ${nameOf(roles.attacker)} as against anyone.`
      : '';
  const isUnmeasured = found.windows.length > 0 && found.windows.every(({ timing }) => timing.seconds === null);
  const wantsTime = clues.has('howLong', 'howMany', 'seconds');
  const unit =
    isUnmeasured && wantsTime ? ' No source gives the length of the animation, so frames and seconds are unknown.' : '';
  // The headline puts the first window in words, so the label that they share is said once.
  const [label = ''] = /^[^:]+: /.exec(found.headline) ?? [];
  const figures = label ? found.summary.replace(label, 'Exactly: ') : found.summary;
  const lead = found.summary.startsWith(found.headline) ? found.summary : `${found.headline} ${figures}`;
  return {
    headline: each.length > 0 ? undefined : found.headline,
    summary: `${each.length > 0 ? each.join(' ') : lead}${against}${unit}`,
  };
}

export function matchupWording(table: Matchup, guide: Guide | null, reading: Asked | undefined): Wording {
  const { mechanic, defender, attacker } = reading?.roles ?? {};
  if (guide && defender && attacker) {
    const place = guide.heroes.findIndex(({ hero }) => hero.id === defender.id);
    const rank =
      place < 0
        ? ''
        : `${capitalised(nameOf(defender))} is number ${place + 1} of the ${guide.heroes.length} heroes against ${nameOf(attacker)}. `;
    return { headline: table.headline, summary: `${rank}${guide.heroes[place]?.text ?? ''} ${table.summary}`.trim() };
  }
  if (!mechanic || !defender || !attacker) return table;
  const { field, verb } = MECHANIC_TABLE[mechanic];
  const attacks = table.moves.filter(
    ({ idle, move }) => !idle && attacker.moves.find(({ number }) => number === move)?.attacks !== false,
  );
  const named = (likelihood: string): string =>
    firstFew(
      attacks.filter((move) => likelihoodOf(move[field]) === likelihood).map(({ name }) => name),
      MOVES_NAMED,
    );
  const [never, unlikely, open] = [named('NO'), named('PROBABLY_NOT'), named('EITHER_WAY')];
  const lead = never
    ? `${nameOf(defender)} can't ${verb} ${possessiveOf(attacker)} ${never}`
    : `none of ${possessiveOf(attacker)} attacks is sure to defeat ${possessiveOf(defender)} ${MECHANIC_TABLE[mechanic].noun}`;
  return {
    summary: [lead, unlikely && `probably not ${unlikely}`, open && `it could go either way for ${open}`]
      .filter(Boolean)
      .map(sentence)
      .join(' '),
  };
}

export function answersWording(
  tables: [Answers, ...Answers[]],
  guide: Guide | null,
  reading: Asked | undefined,
): Wording {
  const [table] = tables;
  if (guide)
    return reading?.roles.mechanic ? { headline: table.headline, summary: `${table.summary} ${guide.summary}` } : guide;
  return { headline: table.headline, summary: tables.map(({ summary }) => summary).join(' ') };
}
