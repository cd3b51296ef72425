import { COUNTER_MOVE, rowsOfMove } from '../../lookup.ts';
import { counterStagger, KEEP_IMMUNITY_SECONDS, rageGain, type Stagger, swingingHand } from '../../rules/counter.ts';
import { reboundOf } from '../../totals/flags.ts';
import { nameOf } from '../../wording.ts';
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
  weakenedText,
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

  const effects: string[] = [];
  if (attacker)
    effects.push(stagger ? STAGGER_EFFECTS[stagger] : 'The attacker is staggered if its move has the rebound flag.');
  if (keep && !carriesOn) effects.push('It is a "keep" move, so it turns into the counter without restarting.');
  if (carriesOn && stagger !== 'NONE')
    effects.push(`A staggered attacker shrugs off new hit reactions for ${KEEP_IMMUNITY_SECONDS} s.`);
  if (attacker && !carriesOn && !ruleset.counterStrikeAlwaysLands)
    effects.push('The strike must connect like any other attack; the figures assume that it does.');
  if (ruleset.counterWindowShowsMark && defender.playable)
    effects.push('A red exclamation mark shows while the window is open.');

  const name = nameOf(defender);
  const next = rows[0] ? rowRef(rows[0]) : null;
  if (!attacker) {
    const summary = `The hit is cancelled, and ${name} strikes back, with no attacker to hit.`;
    return cancelledHit(summary, { next, strike: strike.strike, effects });
  }

  const after = resilienceAfter(before, strike);
  const answer = carriesOn ? `carries on with ${option.move.name}` : `strikes back${strikeText(strike)}`;
  return cancelledHit(`The hit is cancelled, and ${name} ${answer}.${weakenedText(attacker, after)}`, {
    next,
    ...strike,
    stagger,
    hand: row && stagger && stagger !== 'NONE' ? swingingHand(row.part) : null,
    ...after,
    rage: sumOf(rows.map(({ part }) => rageGain(part, ruleset))),
    sanity: sumOf(rows.map(({ part }) => part.sanityGain)),
    effects,
  });
}
