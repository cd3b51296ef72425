import { statusOf } from '../../checks.ts';
import type { Fighter } from '../../facts.ts';
import { type Row, rowOf, rowsOf } from '../../lookup.ts';
import { rageGain, swingingHand } from '../../rules/counter.ts';
import { degreesOff } from '../../rules/geometry.ts';
import {
  areFacing,
  closeWindows,
  PARRY_FREEZE_SECONDS,
  PARRY_STAGGER_RESILIENCE,
  parryFollowUp,
  parryReaction,
  parryTalents,
} from '../../rules/parry.ts';
import { otherRuleset } from '../../ruleset.ts';
import { reboundOf } from '../../totals/flags.ts';
import { capitalised, moveText, nameOf, rounded, rowText } from '../../wording.ts';
import type { CheckRule, MechanicRules, Option, Pair } from '../mechanic.ts';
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
import type { Situation } from '../situation.ts';
import type { Outcome } from '../types.ts';
import { hasBoxCheck, hasBoxCurve, ownsBox, talentTreeCaveats } from './box.ts';
import { flagCheck, flaggedRows, flagOdds, windowCheck } from './common.ts';

const facingCheck: CheckRule = {
  code: 'FACING',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(areFacing(query.facing ?? 180)),
  explain({ situation: { query } }, status) {
    if (query.facing === undefined) return { clause: 'the two are taken to face each other' };
    const apart = `the two facings are ${rounded(degreesOff(query.facing))} degrees apart`;
    return { clause: `${apart}, ${status === 'PASS' ? 'which is' : 'and a parry needs'} more than 90` };
  },
};

/** The follow-ups that a parry may start: both variants while the attacker's size is unknown. */
function followUps({ attacker, defender, query, ruleset }: Situation, { move, part }: Option): Row[] {
  const huge = query.huge ?? attacker?.huge ?? null;
  return (huge === null ? [false, true] : [huge]).flatMap((size) => {
    const next = parryFollowUp(defender.id, { move: move.number, part: part.number }, size, ruleset);
    return (next && rowOf(defender, next.move, next.part)) ?? [];
  });
}

function reactionOf(pair: Pair): { stagger: Outcome['stagger']; resilience: number | null; clause: string } {
  const { attacker, query, ruleset } = pair.situation;
  const before = attackerResilience(pair.situation);
  const rebound = query.rebound ?? (attacker && reboundOf(attacker, 'parryable', rowsAtStake(pair)));
  const possible = parryReaction(rebound ?? true, before ?? 0, ruleset);
  const limit = `${PARRY_STAGGER_RESILIENCE} Resilience or less`;
  if (possible.stagger === 'NONE') {
    const why = rebound === false ? 'it has no rebound flag' : `that takes ${limit}, and the attacker has ${before}`;
    return { stagger: 'NONE', resilience: before, clause: `, with no stagger: ${why}` };
  }
  if (rebound && before !== null)
    return { ...possible, clause: `, and at ${limit} the attacker is staggered and Weakened` };
  return {
    stagger: null,
    resilience: null,
    clause: `; it staggers and Weakens if it has the rebound flag and the attacker ${limit}`,
  };
}

function parryOutcome(pair: Pair & { option: Option }): Outcome {
  const { situation, option, row } = pair;
  const { stagger, resilience, clause } = reactionOf(pair);
  const variants = followUps(situation, option);
  const [next, hugeVariant] = variants;
  const stopped = cancelledHit(`The swing is stopped${clause}.`, {
    stagger,
    hand: row && stagger && stagger !== 'NONE' ? swingingHand(row.part) : null,
    resilience,
    weakened: stagger && stagger !== 'NONE',
  });
  if (!next) return stopped;

  const strike = strikeWith(situation, [next]);
  const after = resilienceAfter(resilience, strike);
  const name = capitalised(nameOf(situation.defender));
  return {
    ...stopped,
    summary: `${stopped.summary} ${name} follows up with ${rowText(next)}${strikeText(strike)}.`,
    next: rowRef(next),
    ...strike,
    ...after,
    rage: sumOf([rageGain(next.part, situation.ruleset)]) ?? next.part.rageOnUse,
    freezeSeconds: PARRY_FREEZE_SECONDS,
    effects: hugeVariant ? [`Against a huge enemy the follow-up is ${rowText(hugeVariant)} instead.`] : [],
  };
}

function parryAssumptions({ situation, option }: Pair): string[] {
  const assumptions = situation.query.facing === undefined ? ['The two fighters face each other.'] : [];
  if (option && followUps(situation, option).length > 1) {
    assumptions.push("The attacker's size is not known, so the follow-up shown is the one for a normal-sized enemy.");
  }
  return assumptions;
}

function parryCaveats(pair: Pair): string[] {
  const { situation, option } = pair;
  const { ruleset } = situation;
  const caveats = [...talentTreeCaveats(situation.defender)];
  const curve = option?.part.curves.parry;
  if (curve && ruleset.interpolatesParryCurve) {
    const [inferred, stepped] = [closeWindows(curve, ruleset)[0], closeWindows(curve, otherRuleset(ruleset))[0]];
    if (inferred?.start !== stepped?.start || inferred?.end !== stepped?.end) {
      caveats.push(
        "The close window is inferred: the article takes the parry curve to rise smoothly, and the game's scripts read it as steps.",
      );
    }
  }
  return caveats;
}

/** What a fighter with no parry box has that players call a parry: Terrence's move of that name. */
export function guardWithCounter(fighter: Fighter): Row | undefined {
  if (ownsBox(fighter)) return undefined;
  return rowsOf(fighter).find(({ part }) => part.stance === 'DEFENCE' && part.curves.counter?.length);
}

export const parry: MechanicRules = {
  verb: 'parry',
  band: 'CLOSE_WINDOW',
  checks: [hasBoxCheck, facingCheck, windowCheck('CLOSE_WINDOW', 'close window'), flagCheck('PARRYABLE', 'parryable')],
  isCandidate: (defender, row) => ownsBox(defender) && hasBoxCurve(row),
  bounds: (situation, _, rows) => flaggedRows(situation, 'parryable', rows),
  odds: flagOdds('parryable'),
  talents: ({ defender }) => parryTalents(defender),
  outcome: (pair, failed) => (failed ? null : parryOutcome(pair)),
  assumptions: parryAssumptions,
  caveats: parryCaveats,
  aside({ situation: { defender } }) {
    const stance = guardWithCounter(defender);
    if (!stance) return null;
    return {
      sentence: `${capitalised(defender.pronoun)} ${moveText(stance.move)} is a block with a counter window.`,
      related: ['COUNTER', 'BLOCK'],
    };
  },
};
