import { type Message, message } from '../../../messages/message.ts';
import type { Status } from '../../checks.ts';
import type { Fighter, PriorityCount, Range } from '../../facts.ts';
import { type Row, rowsOf } from '../../lookup.ts';
import { outranks } from '../../rules/counter.ts';
import { ownedSaid } from '../../said.ts';
import { counterBounds } from '../../totals/counter-bounds.ts';
import { flagCountsOf } from '../../totals/flags.ts';
import {
  poolsLeft,
  prioritiesLeft,
  priorityProfile,
  priorityRange,
  rowsBeaten,
  totalRows,
} from '../../totals/priorities.ts';
import { type Estimate, priorityEstimate, shareBeaten } from '../../totals/shares.ts';
import { trapPriorities } from '../../totals/traps.ts';
import type { CheckRule, Explanation, Gap, MechanicRules, Option, Pair } from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import { attackSaid, flaggedRows } from './common.ts';

const ANY_PRIORITY: Range = { min: 0, max: Infinity };

function exactly(priority: number): Range {
  return { min: priority, max: priority };
}

/** The totals count only counterable rows, so they bound the defender's own row only if it is one. */
function defenderPriority({ facts, defender, query }: Situation, option: Option | null): Range {
  const known = query.usingPriority ?? option?.part.priority ?? null;
  if (known !== null) return exactly(known);
  return (option?.part.counterable && priorityRange(facts, defender, option)) || ANY_PRIORITY;
}

export function priorityKey({ query }: Situation, { part }: Option): unknown {
  return query.usingPriority ?? part.priority ?? part.counterable;
}

function compare(own: Range, theirs: Range): Status {
  if (outranks(own.min, theirs.max)) return 'PASS';
  return outranks(own.max, theirs.min) ? 'UNKNOWN' : 'FAIL';
}

/** How many of the traps asked about a priority beats. */
function trapBounds({ facts, query, trap, size }: Situation, own: Range): Range {
  const counts =
    query.priority === undefined ? trapPriorities(facts, trap ?? 'any') : [{ priority: query.priority, rows: size }];
  const [min, max] = [rowsBeaten(counts, own.min), rowsBeaten(counts, own.max)];
  return trap === 'any' ? { min, max } : { min: Number(min === totalRows(counts)), max: Number(max > 0) };
}

export const priorityBounds: NonNullable<MechanicRules['bounds']> = (situation, option, rows) => {
  const { facts, attacker, query } = situation;
  const own = defenderPriority(situation, option);
  if (!attacker) return trapBounds(situation, own);
  if (query.priority !== undefined) {
    const { min, max } = flaggedRows(situation, 'counterable', rows);
    return { min: outranks(own.min, query.priority) ? min : 0, max };
  }
  const least = counterBounds(facts, attacker, rows, own.min);
  // A row that is only said to be counterable is outside the totals, so they set no ceiling.
  if (query.counterable) return { min: least.min, max: rows.length };
  const { max } = own.max === own.min ? least : counterBounds(facts, attacker, rows, own.max);
  return { min: least.min, max: Math.min(max, flaggedRows(situation, 'counterable', rows).max) };
};

function priorityStatus(situation: Situation, option: Option | null, row: Row | null): Status {
  const { facts, attacker, query } = situation;
  const own = defenderPriority(situation, option);
  if (query.priority !== undefined) return compare(own, exactly(query.priority));
  if (attacker) return compare(own, priorityRange(facts, attacker, row) ?? ANY_PRIORITY);
  const { min, max } = trapBounds(situation, own);
  return min > 0 ? 'PASS' : max > 0 ? 'UNKNOWN' : 'FAIL';
}

function valuesOf(counts: readonly PriorityCount[]): number[] {
  return counts.filter(({ rows }) => rows > 0).map(({ priority }) => priority);
}

/** What the attack's priority is known to be, and on whose word. */
function describeTheirs(pair: Pair): Explanation {
  const { situation, row } = pair;
  const { facts, attacker, trap, query } = situation;
  if (query.priority !== undefined) {
    const clause = message('verdict.priority.of', { attack: message('verdict.theAttack'), priority: query.priority });
    return { clause, source: 'request' };
  }
  if (!attacker) {
    const one = trap !== 'any' && trap?.priority !== null ? trap : null;
    return {
      clause: message('verdict.priority.ofTraps', {
        isOne: !!one,
        values: valuesOf(trapPriorities(facts, trap ?? 'any')),
      }),
      source: (one ?? facts.traps[0])?.origins.priority ?? facts.pools.traps.source,
    };
  }
  if (row && row.part.priority !== null) {
    const clause = message('verdict.priority.of', { attack: attackSaid(pair), priority: row.part.priority });
    return { clause, namesRow: true, source: row.part.origins.priority };
  }
  const left = prioritiesLeft(facts, attacker);
  if (!left || !priorityRange(facts, attacker, row)) return { clause: message('verdict.priority.unknown') };
  const isRest =
    !!row && row.part.counterable !== false && left.toPlace > 0 && totalRows(left.counts) < totalRows(left.published);
  const values = valuesOf(isRest ? left.counts : left.published);
  const clause = message('verdict.priority.ofParts', {
    attacker: left.pool === null && values.length > 0 ? attacker : null,
    values: values.length > 0 ? values : valuesOf(facts.pools.enemies.priorities),
    isRest,
  });
  return { clause, source: left.source };
}

function priorityGaps(pair: Pair, own: Range): Gap[] {
  const { situation, option, row } = pair;
  const { facts, attacker, defender, query } = situation;
  const known = own.min === own.max;
  const counts = (attacker && priorityRange(facts, attacker, row) && prioritiesLeft(facts, attacker)?.counts) || [];
  const values = valuesOf(counts).filter((priority) => outranks(own.min, priority));
  const move = option ? ownedSaid(defender, option) : message('verdict.priority.anyMove', { defender });
  const low =
    values.length > 0
      ? message('verdict.whatIf.priority', { values })
      : message('verdict.priority.below', { priority: own.min });
  const condition = known ? low : message('verdict.priority.belowMove', { move });
  const gap = (whose: Message, parameter: Gap['parameter']): Gap => ({
    fact: message('verdict.priority.valueFact', { move: whose }),
    parameter,
    import: 'SKILL_DATA',
    condition,
  });
  const isTheirsOpen = attacker && query.priority === undefined && (row?.part.priority ?? null) === null;
  return [...(isTheirsOpen ? [gap(attackSaid(pair), 'priority')] : []), ...(known ? [] : [gap(move, 'usingPriority')])];
}

function estimatePriority(situation: Situation, option: Option | null): Estimate | null {
  const { facts, attacker, trap } = situation;
  const own = defenderPriority(situation, option);
  if (own.min !== own.max) return null;
  if (!attacker)
    return shareBeaten(trapPriorities(facts, trap ?? 'any'), own.min, (share) =>
      message('verdict.chance.trapPriority', share),
    );
  const left = prioritiesLeft(facts, attacker);
  return left && priorityEstimate(attacker, left, own.min);
}

export const priorityCheck: CheckRule = {
  code: 'PRIORITY',
  about: 'ATTACKER',
  status: priorityStatus,
  estimate: estimatePriority,
  explain(pair, status) {
    const { situation, option, row } = pair;
    const own = defenderPriority(situation, option);
    const theirs = describeTheirs(pair);
    const onlySome = situation.trap
      ? trapBounds(situation, own).min < situation.size
      : priorityStatus(situation, option, row) !== 'PASS';
    const clause = message('verdict.priority.compared', {
      theirs: theirs.clause,
      defender: situation.defender,
      min: own.min,
      max: own.max,
      known: own.min === own.max ? 'EXACT' : own.max < Infinity ? 'RANGE' : null,
      status: status === 'PASS' && onlySome ? 'SOME' : status,
    });
    return {
      clause,
      namesRow: theirs.namesRow,
      source: theirs.source,
      gaps: status === 'UNKNOWN' ? priorityGaps(pair, own) : [],
    };
  },
};

function unbeaten(counts: readonly PriorityCount[], own: number, uncounterable = 0): Message[] {
  const groups = counts
    .filter(({ priority, rows }) => rows > 0 && !outranks(own, priority))
    .map(({ priority, rows }) => message('verdict.priority.unbeaten', { count: rows, priority }));
  return uncounterable > 0 ? [...groups, message('verdict.priority.uncounterable', { count: uncounterable })] : groups;
}

function fighterOdds(
  { facts, defender }: Situation,
  attacker: Fighter,
  priority: number,
): ReturnType<typeof priorityOdds> {
  const rows = rowsOf(attacker);
  const { min, max } = counterBounds(facts, attacker, rows, priority);
  if (min === max) {
    const of = rows.length;
    const rest = unbeaten(
      priorityProfile(facts, attacker) ?? [],
      priority,
      of - (flagCountsOf(attacker).counterable.total ?? of),
    );
    const clause = message('verdict.priority.beatsParts', { defender, attacker, priority, count: min, of, rest });
    return { odds: { favourable: min, of, pooled: false }, clause };
  }
  const left = prioritiesLeft(facts, attacker);
  if (!left?.pool) return null;
  const [count, of] = [rowsBeaten(left.published, priority), poolsLeft(facts)[left.pool].rows];
  const clause = message('verdict.priority.beatsPooled', { defender, priority, count, of, pool: left.pool });
  return { odds: { favourable: count, of, pooled: true }, clause };
}

export const priorityOdds: NonNullable<MechanicRules['odds']> = ({ situation, option }) => {
  const { facts, attacker, defender } = situation;
  const { min: priority, max } = defenderPriority(situation, option);
  if (!option || priority !== max) return null;
  if (attacker) return fighterOdds(situation, attacker, priority);
  const counts = trapPriorities(facts, 'any');
  const [count, of] = [rowsBeaten(counts, priority), totalRows(counts)];
  const clause = message('verdict.priority.beatsTraps', {
    defender,
    priority,
    count,
    of,
    rest: unbeaten(counts, priority),
  });
  return { odds: { favourable: count, of, pooled: false }, clause };
};
