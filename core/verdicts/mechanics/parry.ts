import { type Message, message, paragraph } from '../../../messages/message.ts';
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
import { moveSaid, rowSaid } from '../../said.ts';
import type { Answerable, Outcome } from '../../shapes.ts';
import { reboundOf } from '../../totals/flags.ts';
import type { CheckRule, MechanicRules, Option, Pair } from '../mechanic.ts';
import {
  attackerResilience,
  cancelledHit,
  resilienceAfter,
  rowRef,
  rowsAtStake,
  strikeFigures,
  strikeWith,
  weakenedSaid,
} from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { hasBoxCheck, ownsBox, talentTreeCaveats, usesBox } from './box.ts';
import { flagCheck, flaggedRows, flagOdds, windowCheck } from './common.ts';

const facingCheck: CheckRule = {
  code: 'FACING',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(areFacing(query.facing ?? 180)),
  explain({ situation: { query } }, status) {
    if (query.facing === undefined) return { clause: message('verdict.parry.takenToFace') };
    return {
      clause: message('verdict.parry.facings', { degrees: degreesOff(query.facing), holds: status === 'PASS' }),
    };
  },
};

/** The follow-ups that a parry may start: both variants while the attacker's size is unknown. */
function followUps({ attacker, defender, query, ruleset }: Situation, { move, part }: Option): Row[] {
  const huge = query.huge ?? attacker?.huge ?? null;
  return (huge === null ? [false, true] : [huge]).flatMap((size) => {
    const next = parryFollowUp(defender, { move: move.number, part: part.number }, size, ruleset);
    return (next && rowOf(defender, next.move, next.part)) ?? [];
  });
}

function reactionOf(pair: Pair): Pick<Outcome, 'stagger' | 'resilience' | 'summary'> {
  const { attacker, query, ruleset } = pair.situation;
  const before = attackerResilience(pair.situation);
  const rebound = query.rebound ?? (attacker && reboundOf(attacker, 'parryable', rowsAtStake(pair)));
  const possible = parryReaction(rebound ?? true, before ?? 0, ruleset);
  const limit = PARRY_STAGGER_RESILIENCE;
  if (possible.stagger === 'NONE') {
    const summary =
      rebound === false
        ? message('verdict.outcome.noRebound')
        : message('verdict.outcome.tooResilient', { limit, resilience: before ?? 0 });
    return { stagger: 'NONE', resilience: before, summary };
  }
  if (rebound && before !== null) return { ...possible, summary: message('verdict.outcome.staggered', { limit }) };
  const open = rebound ? 'RESILIENCE' : before === null ? 'BOTH' : 'REBOUND';
  return { stagger: null, resilience: null, summary: message('verdict.outcome.staggeredIf', { limit, open }) };
}

function parryOutcome(pair: Pair & { option: Option }): Outcome {
  const { situation, option, row } = pair;
  const { stagger, resilience, summary } = reactionOf(pair);
  const variants = followUps(situation, option);
  const [next, hugeVariant] = variants;
  const stopped = cancelledHit(summary, {
    stagger,
    hand: row && stagger && stagger !== 'NONE' ? swingingHand(row.part) : null,
    resilience,
    weakened: stagger && stagger !== 'NONE',
    effects: situation.ruleset.weighsBoth && stagger !== 'NONE' ? [message('verdict.sides.stagger')] : [],
  });
  if (!next) return stopped;

  const strike = strikeWith(situation, [next]);
  // While the stagger is in doubt, a follow-up that empties the bar by itself still settles it.
  const unstaggered = resilienceAfter(attackerResilience(situation), strike);
  const after = unstaggered.weakened ? unstaggered : resilienceAfter(resilience, strike);
  const followUp = { defender: situation.defender, move: rowSaid(next), figures: strikeFigures(strike) };
  return {
    ...stopped,
    summary: paragraph([
      summary,
      message('verdict.outcome.followsUp', followUp),
      !stopped.weakened && weakenedSaid(situation.attacker, after),
    ]),
    next: rowRef(next),
    ...strike,
    ...after,
    rage: rageGain(next.part, situation.ruleset) ?? next.part.rageOnUse,
    freezeSeconds: PARRY_FREEZE_SECONDS,
    effects: [
      ...stopped.effects,
      ...(hugeVariant ? [message('verdict.effect.hugeFollowUp', { move: rowSaid(hugeVariant) })] : []),
      ...(situation.ruleset.weighsBoth ? [message('verdict.sides.followUp')] : []),
    ],
  };
}

function parryAssumptions({ situation, option }: Pair): Message[] {
  const assumptions = situation.query.facing === undefined ? [message('verdict.assumed.facing')] : [];
  if (option && followUps(situation, option).length > 1) {
    assumptions.push(message('verdict.assumed.size'));
  }
  return assumptions;
}

function parryCaveats({ defender, ruleset }: Situation, option: Option | null): Message[] {
  const caveats = [...talentTreeCaveats(defender)];
  const curve = option?.part.curves.parry;
  if (curve && ruleset.interpolatesParryCurve) {
    const [inferred, stepped] = [closeWindows(curve, ruleset)[0], closeWindows(curve, otherRuleset(ruleset))[0]];
    if (inferred?.start !== stepped?.start || inferred?.end !== stepped?.end) {
      caveats.push(message('verdict.caveat.inferredWindow'));
    }
  }
  return caveats;
}

function isShootingMove({ rows }: Situation): boolean {
  return rows[0]?.move === rows.at(-1)?.move && rows.some(isKnownShot);
}

function shotCaveats({ situation }: Pair, { atMost }: Answerable): Message[] {
  if (atMost === 0 || !isShootingMove(situation)) return [];
  return [message('verdict.caveat.ranged')];
}

/** What a fighter with no parry box has that players call a parry: Terrence's move of that name. */
export function guardWithCounter(fighter: Fighter): Row | undefined {
  if (ownsBox(fighter)) return undefined;
  return rowsOf(fighter).find(({ part }) => part.stance === 'DEFENCE' && part.curves.counter?.length);
}

export const parry: MechanicRules = {
  ...MECHANIC_TABLE.PARRY,
  checks: [hasBoxCheck, facingCheck, windowCheck('CLOSE_WINDOW'), flagCheck('PARRYABLE', 'parryable')],
  variesByRuleset: ({ defender }) => ownsBox(defender),
  isCandidate: usesBox,
  bounds: (situation, _, rows) => flaggedRows(situation, 'parryable', rows),
  odds: flagOdds('parryable'),
  talents: ({ defender }) => parryTalents(defender),
  outcome: (pair, failed) => (failed ? null : parryOutcome(pair)),
  assumptions: parryAssumptions,
  optionCaveats: parryCaveats,
  attackCaveats: shotCaveats,
  proviso: ({ situation }) => (isShootingMove(situation) ? message('verdict.ending.swingOnly') : null),
  postscript({ situation: { defender, absent } }) {
    const stance = guardWithCounter(defender);
    if (!stance) return null;
    const clause = message('verdict.parry.isBlock', { defender, move: moveSaid(stance.move), isNamed: !!absent });
    return { clause, related: ['COUNTER', 'BLOCK'] };
  },
};
