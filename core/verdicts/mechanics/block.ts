import { type Message, message } from '../../../messages/message.ts';
import { type Status, statusOf } from '../../checks.ts';
import { type Window, windowAt, windowsAbove } from '../../curves.ts';
import type { Fighter, Part } from '../../facts.ts';
import { isWholeMoveFigure, type Row, rowsOf } from '../../lookup.ts';
import { MECHANIC_TABLE } from '../../mechanics.ts';
import { memoize } from '../../memo.ts';
import { degreesOff, isBehind } from '../../rules/geometry.ts';
import { guardWindows, holds, withstands } from '../../rules/guard.ts';
import { ownedSaid } from '../../said.ts';
import type { CheckRule, Explanation, Gap, MechanicRules, Option, Pair } from '../mechanic.ts';
import { rowsAtStake } from '../outcome.ts';
import { type Situation, situationOf } from '../situation.ts';
import { blockOutcome, blocksOf, guardBreakOf, guardStrength, isPerfect } from './block-outcome.ts';
import {
  explainAvailability,
  flagCheck,
  flaggedRows,
  flagOdds,
  isAvailable,
  unknownWhether,
  windowCheck,
  windowName,
} from './common.ts';

/** The wiki's figure for "unblockable". The game has a flag for that, and the two don't always agree. */
export const UNBLOCKABLE_GUARD_BREAK = 999;

/** The sources list every hero's guard moves, and no enemy's. */
function mayBeStance(defender: Fighter, { move, part }: Row): boolean {
  return part.stance === null && (defender.kind === 'ENEMY' || move.category === 'guard');
}

const mayHaveStance = memoize((defender: Fighter): boolean =>
  rowsOf(defender).some((row) => mayBeStance(defender, row)),
);

/** The Axeman's opening part never does: only his holding loop blocks. */
function raisesGuard(part: Part): boolean {
  return part.stance === 'DEFENCE' && guardWindows(part)?.length !== 0;
}

function hasGuard(situation: Situation, option: Option | null): boolean | null {
  const { defender, query } = situation;
  if (!option) return query.using === undefined && mayHaveStance(defender) ? null : false;
  if (!isAvailable(situation, option)) return false;
  return mayBeStance(defender, option) ? null : option.part.stance !== null && option.part.stance !== 'NONE';
}

const hasGuardCheck: CheckRule = {
  code: 'HAS_GUARD',
  about: 'DEFENDER',
  status: (situation, option) => statusOf(hasGuard(situation, option)),
  explain({ situation, option }, status) {
    const { defender } = situation;
    const move = option && ownedSaid(defender, option);
    const stance = move && message('verdict.block.stance', { move, holds: status !== 'FAIL' });
    if (status === 'UNKNOWN') {
      // With no stance to test, this is the only condition that the summary gives.
      const condition = stance ?? message('verdict.block.stanceCondition', { defender });
      return unknownWhether(message('verdict.block.stanceFact', { defender, move }), condition);
    }
    if (!stance || !isAvailable(situation, option)) return explainAvailability(situation, option, 'BLOCK');
    return { clause: stance, source: option?.part.origins.stance };
  },
};

const guardWindow = windowCheck('GUARD', windowName('GUARD'));
const perfectWindow = windowCheck('PERFECT_GUARD', windowName('PERFECT_GUARD'));

function perfectWindows(situation: Situation, option: Option): Window[] | null {
  return isPerfect(situation, option) ? guardWindows(option.part, 1) : null;
}

const stanceWindowCheck: CheckRule = {
  ...guardWindow,
  status: (situation, option) =>
    !option && hasGuard(situation, null) === null ? 'UNKNOWN' : guardWindow.status(situation, option, null),
  explain(pair, status) {
    const { situation, option, row } = pair;
    if (!option && status === 'UNKNOWN')
      return { clause: message('verdict.block.unknownTiming', { defender: situation.defender }) };
    // An answer that rests on a perfect guard does not hold for the rest of the stance.
    const windows = option && perfectWindows(situation, option);
    return windows
      ? perfectWindow.explain({ situation, option: { ...option, windows }, row }, status)
      : guardWindow.explain(pair, status);
  },
};

const facingCheck: CheckRule = {
  code: 'FACING',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(!isBehind(query.bearing ?? 0)),
  explain({ situation: { query } }, status) {
    if (query.bearing === undefined) return { clause: message('verdict.block.takenInFront') };
    const clause = message('verdict.block.bearing', { degrees: degreesOff(query.bearing), holds: status === 'PASS' });
    return { clause, source: 'game-scripts' };
  },
};

const staminaCheck: CheckRule = {
  code: 'STAMINA',
  about: 'DEFENDER',
  status: ({ query }) => statusOf(query.stamina !== 0),
  explain: ({ situation: { defender } }, status) => ({
    clause: message('verdict.block.stamina', { defender, holds: status === 'PASS' }),
    source: 'game-scripts',
  }),
};

function guardHolds(situation: Situation, option: Option | null, row: Row | null): Status {
  if (!option) return 'UNKNOWN';
  if (isPerfect(situation, option)) return 'PASS';
  const rows = row ? [row] : [];
  const [guard, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, rows)];
  if (guard === null || !guardBreak) return 'UNKNOWN';
  if (!withstands(guardBreak.min, guard)) return 'FAIL';
  // One hit can't empty the player's full bar, and no other fighter's is known.
  if (situation.query.stamina === undefined) return withstands(guardBreak.max, guard) ? 'PASS' : 'UNKNOWN';
  const blocks = blocksOf(situation, option, rows);
  if (!blocks?.damage) return 'UNKNOWN';
  const [light, heavy] = blocks.ends;
  return holds(heavy.result) ? 'PASS' : holds(light.result) ? 'UNKNOWN' : 'FAIL';
}

/** Where the totals guarantee a block without naming the row, only the rows that the guard stands up to are at stake. */
function rowsBlocked(pair: Pair): readonly Row[] {
  const rows = rowsAtStake(pair);
  const held = rows.filter((row) => guardHolds(pair.situation, pair.option, row) === 'PASS');
  return held.length > 0 ? held : rows;
}

function explainHolding(pair: Pair, status: Status): Explanation {
  const { situation, option, row } = pair;
  const { defender, query } = situation;
  if (!option) return { clause: message('verdict.block.noGuard') };
  if (isPerfect(situation, option)) return { clause: message('verdict.block.perfect') };
  const [guard, guardBreak] = [guardStrength(situation, option), guardBreakOf(situation, rowsBlocked(pair))];
  const source =
    query.guardBreak === undefined ? (row?.part.origins.guardBreak ?? row?.move.origins.guardBreak) : 'request';
  const sides = {
    guard: message('verdict.block.guard', { defender, guard }),
    blow: message('verdict.block.blow', { guardBreak }),
  };
  if (status === 'PASS') return { clause: message('verdict.block.stands', sides), source };
  const strongEnough = guard !== null && guardBreak !== null && withstands(guardBreak.max, guard);
  if (status === 'FAIL') {
    if (query.stamina === 0) return { clause: message('verdict.block.noStamina') };
    const overpowered = guard !== null && guardBreak !== null && !withstands(guardBreak.min, guard);
    const clause = overpowered
      ? message('verdict.block.overpowered', sides)
      : message('verdict.block.exhausted', { stamina: query.stamina ?? 0 });
    return { clause, source };
  }
  const condition = strongEnough
    ? message('verdict.block.staminaCondition')
    : message('verdict.block.guardCondition', sides);
  const gap = (fact: Message, parameter: Gap['parameter']): Gap => ({
    fact,
    parameter,
    import: 'SKILL_DATA',
    condition,
  });
  const gaps = guard === null ? [gap(sides.guard, 'usingGuard')] : [];
  if (strongEnough) gaps.push(gap(message('verdict.block.damageFact'), null));
  else if (!guardBreak || guardBreak.min < guardBreak.max)
    gaps.push(gap(message('verdict.block.guardBreakFact'), 'guardBreak'));
  return { clause: message('verdict.block.mayStand', sides), source, gaps };
}

function blockCaveats(pair: Pair): Message[] {
  const { situation, option, row } = pair;
  const { query } = situation;
  if (!option || !row || query.guardBreak !== undefined) return [];
  const caveats: Message[] = [];
  if (
    guardBreakOf(situation, [row])?.min === UNBLOCKABLE_GUARD_BREAK &&
    (query.blockable ?? row.part.blockable ?? row.move.claims?.blockable ?? null) === null
  ) {
    caveats.push(message('verdict.caveat.guardBreak999'));
  }
  if (!isPerfect(situation, option) && isWholeMoveFigure(row, 'guardBreak')) {
    caveats.push(message('verdict.caveat.wholeMoveGuardBreak'));
  }
  return caveats;
}

export const block: MechanicRules = {
  ...MECHANIC_TABLE.BLOCK,
  checks: [
    hasGuardCheck,
    stanceWindowCheck,
    facingCheck,
    staminaCheck,
    flagCheck('BLOCKABLE', 'blockable'),
    { code: 'GUARD_HOLDS', about: 'ATTACKER', status: guardHolds, explain: explainHolding },
  ],
  // A stance's holding loop is always up, and would hide the timing of the part that raises it.
  isCandidate: (_, { move, part }) =>
    part.stance === 'DEFENCE' || (part.stance === 'DEFENCE_LOOP' && !move.parts.some(raisesGuard)),
  // Only the stamina that a block costs differs, and a full bar never runs out.
  variesByRuleset: ({ query }) => query.stamina !== undefined,
  attackKey: (_, option) => option,
  bounds(situation, option, rows) {
    const held = rows.filter((row) => guardHolds(situation, option, row) === 'PASS');
    return { min: flaggedRows(situation, 'blockable', held).min, max: flaggedRows(situation, 'blockable', rows).max };
  },
  odds: flagOdds('blockable'),
  bestWindows: perfectWindows,
  // A guard that breaks or fails still has its cost.
  outcome: (pair, failed) =>
    failed === null || failed === 'GUARD_HOLDS' ? blockOutcome(pair, rowsBlocked(pair)) : null,
  assumptions: ({ situation: { query, defender } }) => [
    ...(query.bearing === undefined ? [message('verdict.assumed.front')] : []),
    ...(query.stamina === undefined ? [message('verdict.assumed.stamina', { defender })] : []),
  ],
  attackCaveats: blockCaveats,
  postscript({ situation: { facts, defender, query, absent, build }, option }) {
    const windows = windowsAbove(option?.part.curves.counter ?? []);
    const open = query.fraction === undefined ? windows.length > 0 : windowAt(windows, query.fraction);
    if (!option || !open || absent) return null;
    return {
      clause: message('verdict.block.counterFirst', { defender }),
      related: ['COUNTER'],
      situation: situationOf(facts, { ...query, using: option.move.number, usingPart: option.part.number }, build),
    };
  },
};
