import { statusOf } from '../../checks.ts';
import type { Fighter } from '../../facts.ts';
import { isKnownShot, type Row, rowOf, rowsOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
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
import { capitalised, listed, moveText, nameOf, rounded, rowText } from '../../wording.ts';
import type { CheckRule, MechanicRules, Option, Pair } from '../mechanic.ts';
import {
  attackerResilience,
  cancelledHit,
  resilienceAfter,
  rowRef,
  rowsAtStake,
  strikeText,
  strikeWith,
  weakenedText,
} from '../outcome.ts';
import type { Situation } from '../situation.ts';
import type { Answerable, Outcome } from '../types.ts';
import { hasBoxCheck, ownsBox, talentTreeCaveats, usesBox } from './box.ts';
import { defendersOwn, flagCheck, flaggedRows, flagOdds, windowCheck } from './common.ts';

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
  const conditions = [
    ...(before === null ? [`it is at ${limit}`] : []),
    ...(rebound ? [] : ['the attack has the rebound flag']),
  ];
  const clause = `, and the attacker is staggered and Weakened if ${listed(conditions)}`;
  return { stagger: null, resilience: null, clause };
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
  // While the stagger is in doubt, a follow-up that empties the bar by itself still settles it.
  const unstaggered = resilienceAfter(attackerResilience(situation), strike);
  const after = unstaggered.weakened ? unstaggered : resilienceAfter(resilience, strike);
  const weakens = stopped.weakened ? '' : weakenedText(situation.attacker, after);
  const name = capitalised(nameOf(situation.defender));
  return {
    ...stopped,
    summary: `${stopped.summary} ${name} follows up with ${rowText(next)}${strikeText(strike)}.${weakens}`,
    next: rowRef(next),
    ...strike,
    ...after,
    rage: rageGain(next.part, situation.ruleset) ?? next.part.rageOnUse,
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

function parryCaveats({ defender, ruleset }: Situation, option: Option | null): string[] {
  const caveats = [...talentTreeCaveats(defender)];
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

function isShootingMove({ rows }: Situation): boolean {
  return rows[0]?.move === rows.at(-1)?.move && rows.some(isKnownShot);
}

function shotCaveats({ situation }: Pair, { atMost }: Answerable): string[] {
  if (atMost === 0 || !isShootingMove(situation)) return [];
  return ['This is a ranged attack. A parry stops only a melee swing, whatever the flag; for a shot, see reflect.'];
}

/** What a fighter with no parry box has that players call a parry: Terrence's move of that name. */
export function guardWithCounter(fighter: Fighter): Row | undefined {
  if (ownsBox(fighter)) return undefined;
  return rowsOf(fighter).find(({ part }) => part.stance === 'DEFENCE' && part.curves.counter?.length);
}

export const parry: MechanicRules = {
  ...MECHANIC_TABLE.PARRY,
  checks: [hasBoxCheck, facingCheck, windowCheck('CLOSE_WINDOW'), flagCheck('PARRYABLE', 'parryable')],
  isCandidate: usesBox,
  bounds: (situation, _, rows) => flaggedRows(situation, 'parryable', rows),
  odds: flagOdds('parryable'),
  talents: ({ defender }) => parryTalents(defender),
  outcome: (pair, failed) => (failed ? null : parryOutcome(pair)),
  assumptions: parryAssumptions,
  optionCaveats: parryCaveats,
  attackCaveats: shotCaveats,
  proviso: ({ situation }) => (isShootingMove(situation) ? 'but only a swing, never its shot' : null),
  postscript({ situation }) {
    const stance = guardWithCounter(situation.defender);
    if (!stance) return null;
    return {
      sentence: `${defendersOwn(situation)} ${moveText(stance.move)} is a block with a counter window.`,
      related: ['COUNTER', 'BLOCK'],
    };
  },
};
