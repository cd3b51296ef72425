import type { Facts } from '../../core/facts.ts';
import { firstFew } from '../../core/guides/words.ts';
import { type FighterRef, fighterOf } from '../../core/lookup.ts';
import type { MatchupTotals, MechanicTotal } from '../../core/matchups/types.ts';
import { MECHANIC_TABLE, type Mechanic } from '../../core/mechanics.ts';
import { listed, nameOf, rangeText, sentence } from '../../core/wording.ts';
import type { Clues } from '../reading/clues.ts';
import type { Asked, Query } from '../targets.ts';
import type { Wording } from './wording.ts';

const NAMED_IN_SUMMARY = 3;
const NAMED_AS_HOPELESS = 8;

export function shareText({ atLeast, atMost, of }: MechanicTotal): string {
  return `${rangeText({ min: atLeast, max: atMost })} of ${of} parts`;
}

export function isLeastFirst({ has, isNegated }: Clues): boolean {
  return (has('least', 'hard') && !(has('most') && has('and'))) !== isNegated;
}

/** A question may compare some fighters, or leave some out. */
export function squaresMeant(squares: MatchupTotals[], reading: Asked | undefined): MatchupTotals[] {
  if (!reading) return squares;
  const { heroes, enemies, excluded } = reading.clues.cast;
  const isAmong = (fighters: typeof heroes, { id }: FighterRef): boolean =>
    fighters.some((fighter) => fighter.id === id);
  const isMeant = (named: typeof heroes, ref: FighterRef): boolean =>
    (named.length < 2 || isAmong(named, ref)) && !isAmong(excluded, ref);
  return squares.filter(({ defender, attacker }) => isMeant(heroes, defender) && isMeant(enemies, attacker));
}

/** "Norwood (92%)", by the likeliest share of all the attacks in their squares. */
function heroRanking(facts: Facts, squares: readonly MatchupTotals[], mechanic: Mechanic, isLeast: boolean): string[] {
  const sums = new Map<number, { answered: number; of: number }>();
  for (const square of squares) {
    const { expected, of } = square[MECHANIC_TABLE[mechanic].field];
    const sum = sums.get(square.defender.id) ?? { answered: 0, of: 0 };
    sums.set(square.defender.id, { answered: sum.answered + expected, of: sum.of + of });
  }
  const shares = [...sums].map(([id, { answered, of }]) => ({ id, percent: Math.round((100 * answered) / (of || 1)) }));
  const shown = shares
    .filter(({ percent }) => percent > 0 || isLeast)
    .sort((a, b) => (isLeast ? a.percent - b.percent : b.percent - a.percent));
  return shown.map(({ id, percent }) => `${nameOf(fighterOf(facts, id))} (${percent}%)`);
}

function heroesSummary(facts: Facts, squares: readonly MatchupTotals[], { clues }: Asked, isLeast: boolean): string {
  const mechanics = clues.mechanic ? [clues.mechanic] : (['COUNTER', 'PARRY', 'BLOCK', 'BEAT_BACK'] as const);
  const lines = mechanics.flatMap((mechanic) => {
    const ranking = heroRanking(facts, squares, mechanic, isLeast);
    return ranking.length > 0
      ? `by the share of attacks that they can ${MECHANIC_TABLE[mechanic].verb}: ${listed(ranking)}`
      : [];
  });
  return lines.map(sentence).join(' ') || 'None of them can do that.';
}

/** The squares come sorted, with the end that was asked about first. */
export function gridWording(
  facts: Facts,
  squares: readonly MatchupTotals[],
  { mechanic = 'COUNTER', parameters, reading }: Query,
): Wording {
  const { defender, attacker, boss, sort } = parameters;
  const [first] = squares;
  if (!first) return { summary: 'No matchup fits the question.' };
  const isLeast = sort === 'LEAST';
  const isAboutEnemies =
    reading?.clues.enemy || (reading?.clues.has('bosses', 'enemies') && !reading.clues.has('heroes', 'who'));
  if (reading && !defender && !isAboutEnemies) return { summary: heroesSummary(facts, squares, reading, isLeast) };

  const { field, verb } = MECHANIC_TABLE[mechanic];
  const name = ({ id }: FighterRef): string => nameOf(fighterOf(facts, id));
  // With no hero named, each enemy is shown once, against the hero who does best.
  const isBest = (square: MatchupTotals): boolean =>
    square ===
    squares
      .filter((other) => other.attacker.id === square.attacker.id)
      .reduce((best, other) => (other[field].expected > best[field].expected ? other : best));
  const shown = defender || attacker ? squares : squares.filter(isBest);
  const withVerdict = (verdict: string): MatchupTotals[] => shown.filter((square) => square[field].verdict === verdict);
  const label = (square: MatchupTotals): string => name(attacker ? square.defender : square.attacker);
  const entry = (square: MatchupTotals): string =>
    `${label(square)} (${shareText(square[field])}${defender || attacker ? '' : `, with ${name(square.defender)}`})`;
  const share = `${withVerdict('YES').length} of the ${shown.length}`;
  const who = defender ? name(first.defender) : 'some hero';
  const count = attacker
    ? `${share} heroes can ${verb} some attack of ${name(first.attacker)}`
    : `${who} can ${verb} some attack of ${share} ${String(boss) === 'true' ? 'bosses' : 'enemies'}`;
  const [never, open] = [withVerdict('NO'), withVerdict('UNCERTAIN').length];
  if (never.length === shown.length) return { summary: sentence(count) };

  const lead = sentence(`${count}${open > 0 ? `, and for ${open} more the facts don't say` : ''}`);
  const end = (some: readonly MatchupTotals[]): string => listed(some.slice(0, NAMED_IN_SUMMARY).map(entry));
  const ranked = isLeast ? `Least: ${end(shown)}.` : `Most: ${end(shown.filter((square) => !never.includes(square)))}.`;
  const otherEnd =
    !isLeast && reading?.clues.has('least', 'rank') && shown.length > NAMED_IN_SUMMARY
      ? ` Least: ${end(shown.toReversed())}.`
      : '';
  const none =
    reading?.clues.isNegated && never.length > 0 && !attacker
      ? `${sentence(`${defender ? `${who} can't` : 'no hero can'} ${verb} any attack of ${firstFew(never.map(label), NAMED_AS_HOPELESS)}`)} `
      : '';
  const top = shown.find((square) => isLeast || !never.includes(square)) ?? first;
  const headline =
    none || attacker
      ? undefined
      : sentence(`${who} can ${verb} ${label(top)} ${isLeast ? 'least' : 'most'} (${shareText(top[field])})`);
  return { summary: `${none}${lead} ${ranked}${otherEnd}`, headline };
}
