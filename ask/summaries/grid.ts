import type { Facts, Fighter } from '../../core/facts.ts';
import { type FighterRef, fighterOf } from '../../core/lookup.ts';
import { MECHANIC_TABLE, type Mechanic } from '../../core/mechanics.ts';
import { optionalText } from '../../core/said.ts';
import type { MatchupTotals } from '../../core/shapes.ts';
import { type Message, message, opening, paragraph } from '../../messages/message.ts';
import type { Asked, Query } from '../targets.ts';
import { fighterWording } from './fighter.ts';
import { modeAsked, modeSaid } from './story.ts';
import { firstFew, grouped, told, type Wording } from './wording.ts';

const NAMED_IN_SUMMARY = 3;
const NAMED_AS_HOPELESS = 8;
const RANKED_MECHANICS = ['COUNTER', 'PARRY', 'BLOCK', 'BEAT_BACK'] as const;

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
function heroRanking(facts: Facts, squares: readonly MatchupTotals[], mechanic: Mechanic, isLeast: boolean): Message[] {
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
  return shown.map(({ id, percent }) =>
    message('ask.grid.percent', { hero: fighterOf(facts, id), share: percent / 100 }),
  );
}

function shareIn(squares: readonly MatchupTotals[], mechanic: Mechanic): number {
  const totals = squares.map((square) => square[MECHANIC_TABLE[mechanic].field]);
  return totals.reduce((sum, { expected }) => sum + expected, 0) / (totals.reduce((sum, { of }) => sum + of, 0) || 1);
}

function worthOf(squares: readonly MatchupTotals[]): number {
  return RANKED_MECHANICS.reduce(
    (sum, mechanic) => sum + MECHANIC_TABLE[mechanic].reward * shareIn(squares, mechanic),
    0,
  );
}

/** The heroes with the best answers to the bosses, first to last. */
function overallOf(facts: Facts, squares: readonly MatchupTotals[]): Fighter[] {
  return grouped(
    squares.filter(({ boss }) => boss),
    ({ defender }) => defender.id,
  )
    .sort(([, a], [, b]) => worthOf(b) - worthOf(a))
    .map(([id]) => fighterOf(facts, id));
}

function overallSaid([first, ...others]: readonly Fighter[]): Message[] {
  return first && others.length > 0
    ? [message('ask.grid.overall', { first, others }), message('ask.lacking.ranking')]
    : [];
}

function styleSaid(hero: Fighter): Message {
  return optionalText(hero.traits?.style) ?? message('ask.profile.noStyle', { hero });
}

function heroesWording(facts: Facts, squares: readonly MatchupTotals[], reading: Asked, isLeast: boolean): Wording {
  const { clues } = reading;
  const mechanics = clues.mechanic ? [clues.mechanic] : RANKED_MECHANICS;
  const lines = mechanics.flatMap((mechanic) => {
    // The overall ranking goes by the bosses, and so do the shares that bear it out.
    const ranking = heroRanking(
      facts,
      squares.filter(({ boss }) => boss || clues.mechanic),
      mechanic,
      isLeast,
    );
    return ranking.length > 0 ? message('ask.grid.heroes', { mechanic, ranking }) : [];
  });
  const overall = clues.mechanic ? [] : overallOf(facts, squares);
  return told(
    ...overallSaid(overall),
    modeSaid(modeAsked(facts, reading)),
    ...(isLeast ? [] : overall.slice(0, 2).map(styleSaid)),
    ...lines,
    lines.length === 0 && message('ask.grid.noHero'),
  );
}

/** What a hero can do about the bosses, and whom they suit. */
function profileOf(facts: Facts, hero: Fighter, all: readonly MatchupTotals[]): Message {
  const squares = all.filter(({ boss, defender }) => boss && defender.id === hero.id);
  const shares = RANKED_MECHANICS.flatMap((mechanic) => {
    const share = shareIn(squares, mechanic);
    return share > 0 ? message('ask.profile.share', { mechanic, share }) : [];
  });
  const bosses = squares
    .sort((a, b) => worthOf([b]) - worthOf([a]))
    .map(({ attacker }) => fighterOf(facts, attacker.id));
  return paragraph([
    styleSaid(hero),
    message('ask.profile.answers', { hero, shares }),
    message('ask.profile.ends', { hero, best: bosses.slice(0, 2), worst: bosses.slice(-2) }),
    fighterWording(facts, hero.id, null, undefined).summary,
  ]);
}

/** The squares come sorted, with the end that was asked about first. */
export function gridWording(
  facts: Facts,
  squares: readonly MatchupTotals[],
  { mechanic = 'COUNTER', parameters, reading }: Query,
): Wording {
  const { defender, attacker, boss, sort } = parameters;
  const [first] = squares;
  if (!first) return told(message('ask.grid.empty'));
  if (reading?.about?.includes('profile'))
    return told(
      ...overallSaid(overallOf(facts, squares)),
      ...reading.clues.cast.heroes.map((hero) => profileOf(facts, hero, squares)),
    );
  const isLeast = sort === 'LEAST';
  const isAboutEnemies =
    reading?.clues.enemy ||
    (reading?.clues.has('bosses', 'enemies') &&
      !reading.clues.has('heroes', 'who') &&
      reading.clues.cast.heroes.length < 2);
  if (reading && !defender && !isAboutEnemies) return heroesWording(facts, squares, reading, isLeast);

  if (reading && !defender && !reading.clues.enemy && !reading.clues.mechanic) {
    const ranked = fighterWording(facts, first.attacker.id, null, { ...reading, about: ['attack', 'hp'] });
    return told(message('ask.lacking.difficulty'), ranked.summary);
  }

  const { field } = MECHANIC_TABLE[mechanic];
  const fighter = ({ id }: FighterRef): Fighter => fighterOf(facts, id);
  // With no hero named, each enemy is shown once, against the hero who does best.
  const isBest = (square: MatchupTotals): boolean =>
    square ===
    squares
      .filter((other) => other.attacker.id === square.attacker.id)
      .reduce((best, other) => (other[field].expected > best[field].expected ? other : best));
  const shown = defender || attacker ? squares : squares.filter(isBest);
  const withVerdict = (verdict: string): MatchupTotals[] => shown.filter((square) => square[field].verdict === verdict);
  const label = (square: MatchupTotals): Fighter => fighter(attacker ? square.defender : square.attacker);
  const shareOf = ({ [field]: { atLeast, atMost, of } }: MatchupTotals): Message =>
    message('ask.grid.share', { parts: { min: atLeast, max: atMost }, of });
  const entry = (square: MatchupTotals): Message =>
    defender || attacker
      ? message('ask.figureOf', { name: label(square), figure: shareOf(square) })
      : message('ask.grid.withHero', { enemy: label(square), share: shareOf(square), hero: fighter(square.defender) });
  const hero = defender ? fighter(first.defender) : null;
  const never = withVerdict('NO');
  const counts = {
    able: withVerdict('YES').length,
    open: withVerdict('UNCERTAIN').length,
    count: shown.length,
    mechanic,
  };
  const lead = attacker
    ? message('ask.grid.heroesAble', { ...counts, enemy: fighter(first.attacker) })
    : message('ask.grid.enemiesOpen', { ...counts, hero, areBosses: String(boss) === 'true' });
  if (never.length === shown.length) return told(lead);

  const end = (id: 'most' | 'least', some: readonly MatchupTotals[]): Message =>
    message(`ask.grid.${id}`, { entries: some.slice(0, NAMED_IN_SUMMARY).map(entry) });
  const ranked = isLeast ? shown : shown.filter((square) => !never.includes(square));
  const wantsBothEnds = !isLeast && reading?.clues.has('least', 'rank') && shown.length > NAMED_IN_SUMMARY;
  const hopeless =
    reading?.clues.isNegated &&
    never.length > 0 &&
    !attacker &&
    message('ask.grid.hopeless', { hero, mechanic, enemies: firstFew(never.map(label), NAMED_AS_HOPELESS) });
  const [top = first] = ranked;
  const best = message('ask.grid.top', { hero, mechanic, enemy: label(top), isLeast, share: shareOf(top) });
  return {
    summary: paragraph([
      hopeless,
      lead,
      end(isLeast ? 'least' : 'most', ranked),
      wantsBothEnds && end('least', shown.toReversed()),
    ]),
    headline: hopeless || attacker ? undefined : opening(best),
  };
}
