import type { Status } from '../../checks.ts';
import type { Fighter, PriorityCount, Range } from '../../facts.ts';
import { type Row, rowsOf } from '../../lookup.ts';
import { outranks } from '../../rules/counter.ts';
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
import { counted, listed, possessiveOf, rowText } from '../../wording.ts';
import {
  type CheckRule,
  type Explanation,
  FROM_SKILL_DATA,
  type Gap,
  type MechanicRules,
  type Option,
  type Pair,
} from '../mechanic.ts';
import type { Situation } from '../situation.ts';
import { attackText, flaggedRows } from './common.ts';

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

function valuesText(counts: readonly PriorityCount[]): string {
  return listed(
    counts.filter(({ rows }) => rows > 0).map(({ priority }) => `${priority}`),
    'or',
  );
}

/** What the attack's priority is known to be, and on whose word. */
function describeTheirs({ situation: { facts, attacker, trap, query }, row }: Pair): Explanation {
  if (query.priority !== undefined) return { clause: `the attack has priority ${query.priority}`, source: 'request' };
  if (!attacker) {
    const one = trap !== 'any' && trap?.priority !== null ? trap : null;
    const source = (one ?? facts.traps[0])?.origins.priority ?? facts.pools.traps.source;
    return {
      clause: `${one ? 'the trap has' : 'traps have'} priority ${valuesText(trapPriorities(facts, trap ?? 'any'))}`,
      source,
    };
  }
  if (row && row.part.priority !== null) {
    return {
      clause: `${attackText(attacker, row)} has priority ${row.part.priority}`,
      source: row.part.origins.priority,
    };
  }
  const left = prioritiesLeft(facts, attacker);
  if (!left || !priorityRange(facts, attacker, row)) return { clause: "the attack's priority is not known" };
  const sharpened =
    row?.part.counterable !== false && left.toPlace > 0 && row && totalRows(left.counts) < totalRows(left.published);
  const values = valuesText(sharpened ? left.counts : left.published);
  const own = left.pool === null && values !== '';
  const subject = own
    ? `${possessiveOf(attacker)} ${sharpened ? 'remaining ' : ''}counterable parts`
    : "enemies' counterable parts";
  return {
    clause: `${subject} have priority ${values || valuesText(facts.pools.enemies.priorities)}`,
    source: left.source,
  };
}

function priorityGaps({ situation, option, row }: Pair, own: Range): Gap[] {
  const { facts, attacker, defender, query } = situation;
  const gaps: Gap[] = [];
  const known = own.min === own.max;
  const beatable =
    attacker && known
      ? prioritiesLeft(facts, attacker)?.counts.filter(({ priority }) => outranks(own.min, priority))
      : [];
  const values = attacker && priorityRange(facts, attacker, row) ? valuesText(beatable ?? []) : '';
  const ownText = `${possessiveOf(defender)} ${option ? rowText(option) : 'move'}`;
  const condition = known
    ? `its priority is ${values || `below ${own.min}`}`
    : `its priority is below that of ${ownText}`;
  if (attacker && query.priority === undefined && (row?.part.priority ?? null) === null) {
    const fact = `the priority of ${row ? attackText(attacker, row) : 'the attack'}`;
    gaps.push({ fact, parameter: 'priority', import: FROM_SKILL_DATA, condition });
  }
  if (!known)
    gaps.push({ fact: `the priority of ${ownText}`, parameter: 'usingPriority', import: FROM_SKILL_DATA, condition });
  return gaps;
}

function estimatePriority(situation: Situation, option: Option | null): Estimate | null {
  const { facts, attacker, trap } = situation;
  const own = defenderPriority(situation, option);
  if (own.min !== own.max) return null;
  if (!attacker) return shareBeaten(trapPriorities(facts, trap ?? 'any'), own.min, (all) => `the ${all} traps`);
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
    const figure =
      own.min === own.max ? ` ${own.min}` : own.max < Infinity ? ` (${own.min} to ${own.max})` : ' (not known)';
    const onlySome = situation.trap
      ? trapBounds(situation, own).min < situation.size
      : priorityStatus(situation, option, row) !== 'PASS';
    const ending = { PASS: 'is higher', FAIL: 'is not higher', UNKNOWN: 'must be higher' }[status];
    const verb = status === 'PASS' && onlySome ? 'beats at least one of those asked about' : ending;
    const clause = `${theirs.clause}, and ${possessiveOf(situation.defender)} priority${figure} ${verb}`;
    return { clause, source: theirs.source, gaps: status === 'UNKNOWN' ? priorityGaps(pair, own) : [] };
  },
};

function unbeatenText(counts: readonly PriorityCount[], own: number, uncounterable: number): string {
  const groups = counts
    .filter(({ priority, rows }) => rows > 0 && !outranks(own, priority))
    .map(({ priority, rows }) => `${rows} ${rows === 1 ? 'has' : 'have'} priority ${priority}`);
  if (uncounterable > 0) groups.push(`${uncounterable} can't be countered`);
  return groups.length === 0 ? '' : `; ${listed(groups)}`;
}

function fighterOdds(
  { facts }: Situation,
  attacker: Fighter,
  own: number,
  beats: string,
): ReturnType<typeof priorityOdds> {
  const rows = rowsOf(attacker);
  const { min, max } = counterBounds(facts, attacker, rows, own);
  if (min === max) {
    const uncounterable = rows.length - (flagCountsOf(attacker).counterable.total ?? rows.length);
    const rest = unbeatenText(priorityProfile(facts, attacker) ?? [], own, uncounterable);
    const clause = `${beats} ${min || 'none'} of ${possessiveOf(attacker)} ${counted(rows.length, 'attack part')}${rest}`;
    return { odds: { favourable: min, of: rows.length, pooled: false }, clause };
  }
  const left = prioritiesLeft(facts, attacker);
  if (!left?.pool) return null;
  const odds = { favourable: rowsBeaten(left.published, own), of: poolsLeft(facts)[left.pool].rows, pooled: true };
  const pool = left.pool === 'heroes' ? 'all heroes' : 'all enemies that have no count of their own';
  return { odds, clause: `${beats} ${odds.favourable} of the ${odds.of} attack parts pooled over ${pool}` };
}

export const priorityOdds: NonNullable<MechanicRules['odds']> = ({ situation, option }) => {
  const { facts, attacker, defender } = situation;
  const own = defenderPriority(situation, option);
  if (!option || own.min !== own.max) return null;
  const beats = `${defender.pronoun} priority ${own.min} beats`;
  if (attacker) return fighterOdds(situation, attacker, own.min, beats);
  const counts = trapPriorities(facts, 'any');
  const odds = { favourable: rowsBeaten(counts, own.min), of: totalRows(counts), pooled: false };
  return { odds, clause: `${beats} ${odds.favourable} of the ${odds.of} traps${unbeatenText(counts, own.min, 0)}` };
};
