import { COUNTER_MOVE, rowsOfMove } from '../../lookup.ts';
import { counterStagger, KEEP_IMMUNITY_SECONDS, rageGain, type Stagger, swingingHand } from '../../rules/counter.ts';
import { reboundOf } from '../../totals/flags.ts';
import { capitalised, nameOf } from '../../wording.ts';
import type { Option, Pair } from '../mechanic.ts';
import {
  attackerResilience,
  cancelledHit,
  resilienceAfter,
  rowRef,
  rowsAtStake,
  strikeText,
  strikeWith,
  sumOf,
} from '../outcome.ts';
import type { Outcome } from '../types.ts';

const STAGGER_EFFECTS: Record<Stagger, string> = {
  NONE: 'The attack has no rebound flag, so the attacker carries on.',
  HAND_BREAK: "The attacker is staggered by a hand-break, which ends early at the countering move's exit threshold.",
  HAND_WEAK: "The attacker's Resilience is empty, so it gets the hand-weak stagger: its Poise drops to 0.",
};

function staggerOf(pair: Pair, resilience: number | null): Stagger | null {
  const { attacker, query } = pair.situation;
  if (!attacker) return 'NONE';
  const rebound = query.rebound ?? reboundOf(attacker, 'counterable', rowsAtStake(pair));
  // A bar of unknown size is taken to be full, and so not empty.
  return rebound === null ? null : counterStagger(rebound, resilience ?? Infinity);
}

export function counterOutcome(pair: Pair & { option: Option }): Outcome {
  const { situation, option, row } = pair;
  const { attacker, defender, ruleset } = situation;
  const keep = option.part.keep === true;
  const carriesOn = keep && !ruleset.keepTurnsIntoCounter;
  const rows = carriesOn ? [] : (rowsOfMove(defender, COUNTER_MOVE) ?? []);
  const strike = strikeWith(situation, rows);
  const before = attackerResilience(situation);
  const stagger = staggerOf(pair, before);
  const after = attacker ? resilienceAfter(before, strike) : { resilience: null, weakened: false };

  const effects: string[] = [];
  if (attacker)
    effects.push(stagger ? STAGGER_EFFECTS[stagger] : 'The attacker is staggered if its move has the rebound flag.');
  if (keep && !carriesOn) effects.push('It is a "keep" move, so it turns into the counter without restarting.');
  if (carriesOn && stagger !== 'NONE')
    effects.push(`A staggered attacker shrugs off new hit reactions for ${KEEP_IMMUNITY_SECONDS} s.`);
  if (!carriesOn && !ruleset.counterStrikeAlwaysLands)
    effects.push('The strike must connect like any other attack; the figures assume that it does.');
  if (ruleset.counterWindowShowsMark) effects.push('A red exclamation mark shows while the window is open.');

  const name = nameOf(defender);
  const answer = carriesOn
    ? `${name} carries on with ${option.move.name}`
    : `${name} strikes back${attacker ? strikeText(strike) : ''}`;
  const weakens = attacker && after.weakened ? ` ${capitalised(nameOf(attacker))} is Weakened.` : '';
  return cancelledHit(`The hit is cancelled, and ${answer}.${weakens}`, {
    next: rows[0] ? rowRef(rows[0]) : null,
    ...strike,
    stagger,
    hand: row && stagger && stagger !== 'NONE' ? swingingHand(row.part) : null,
    ...after,
    rage: sumOf(rows.map(({ part }) => rageGain(part, ruleset))),
    sanity: sumOf(rows.map(({ part }) => part.sanityGain)),
    effects,
  });
}
