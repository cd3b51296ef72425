import { type Message, message, paragraph } from '../../../messages/message.ts';
import { COUNTER_MOVE, rowsOfMove } from '../../lookup.ts';
import { counterStagger, KEEP_IMMUNITY_SECONDS, rageGain, type Stagger, swingingHand } from '../../rules/counter.ts';
import type { Outcome } from '../../shapes.ts';
import { reboundOf } from '../../totals/flags.ts';
import type { Option, Pair } from '../mechanic.ts';
import {
  attackerResilience,
  cancelledHit,
  resilienceAfter,
  rowRef,
  rowsAtStake,
  strikeFigures,
  strikeWith,
  sumOf,
  weakenedSaid,
} from '../outcome.ts';

function staggerOf(pair: Pair, resilience: number | null): Stagger | null {
  const { attacker, query } = pair.situation;
  if (!attacker) return 'NONE';
  const rebound = query.rebound ?? reboundOf(attacker, 'counterable', rowsAtStake(pair));
  // A bar of unknown size is taken to be full, and so not empty.
  return rebound === null ? null : counterStagger(rebound, resilience ?? Infinity);
}

/** What the article and the scripts each say, where they differ on what follows a counter. */
function bothSidesOf({ situation: { attacker, defender } }: Pair, carriesOn: boolean): Message[] {
  const strikes = attacker && !carriesOn;
  const rage = sumOf((rowsOfMove(defender, COUNTER_MOVE) ?? []).map(({ part }) => part.rageOnHit));
  return [
    carriesOn && message('verdict.sides.keep'),
    strikes && message('verdict.sides.strike'),
    strikes && !!rage && message('verdict.sides.rage', { rage }),
    defender.playable && message('verdict.sides.mark'),
  ].filter((said) => !!said);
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

  const effects: Message[] = [];
  if (attacker) effects.push(message(`verdict.effect.${stagger ?? 'mayStagger'}`));
  if (keep && !carriesOn) effects.push(message('verdict.effect.keep'));
  if (carriesOn && stagger !== 'NONE')
    effects.push(message('verdict.effect.immunity', { seconds: KEEP_IMMUNITY_SECONDS }));
  if (ruleset.weighsBoth) effects.push(...bothSidesOf(pair, carriesOn));
  else if (attacker && !carriesOn && !ruleset.counterStrikeAlwaysLands)
    effects.push(message('verdict.effect.mustConnect'));
  if (ruleset.counterWindowShowsMark && defender.playable) effects.push(message('verdict.effect.mark'));

  const next = rows[0] ? rowRef(rows[0]) : null;
  if (!attacker)
    return cancelledHit(message('verdict.outcome.strikesNobody', { defender }), {
      next,
      strike: strike.strike,
      effects,
    });

  const after = resilienceAfter(before, strike);
  const answer = carriesOn
    ? message('verdict.outcome.carriesOn', { defender, move: option.move })
    : message('verdict.outcome.strikesBack', { defender, figures: strikeFigures(strike) });
  return cancelledHit(paragraph([answer, weakenedSaid(attacker, after)]), {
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
