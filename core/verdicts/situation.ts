import { message } from '../../messages/message.ts';
import type { HeroSheet } from '../builds/read.ts';
import { excludes, InputError, outOfRange, requiredUnless, requiredWith, wrongKind } from '../errors.ts';
import type { Facts, Fighter, Trap } from '../facts.ts';
import { fighterOf, type Row, rowsOf, rowsOfMove } from '../lookup.ts';
import { type Ruleset, rulesetOf } from '../ruleset.ts';
import { checkPhase } from '../stats.ts';
import { type OwnedTalents, ownedTalents } from '../talents.ts';
import { totalRows } from '../totals/priorities.ts';
import { trapPriorities } from '../totals/traps.ts';
import type { VerdictQuery } from './types.ts';

/** A query, for any mechanic. */
export type Question = Omit<VerdictQuery, 'mechanic'>;

/** A question with its names looked up. It has an attacker or a trap, never both. */
export interface Situation {
  facts: Facts;
  query: Question;
  ruleset: Ruleset;
  defender: Fighter;
  /** The talents that an answer may need, and those that its figures rest on. They differ when the caller names none. */
  talents: OwnedTalents;
  owned: OwnedTalents;
  /** The hero's stats, if the caller gives more of a build than talents. */
  build: HeroSheet | null;
  attacker: Fighter | null;
  trap: Trap | 'any' | null;
  /** The attacker's rows that are asked about. There are none for a trap, or for a move that it lacks. */
  rows: readonly Row[];
  /** How many rows or traps are asked about. */
  size: number;
  absent: 'NO_SUCH_MOVE' | 'NO_SUCH_PART' | null;
}

export const MAX_DURATION_SECONDS = 60;

const NO_ROWS: readonly Row[] = [];

export function situationOf(facts: Facts, query: Question, build: HeroSheet | null = null): Situation {
  checkTypes(query);
  checkQuery(query);
  const defender = fighterOf(facts, query.defender);
  const attacker = query.attacker === undefined ? null : fighterOf(facts, query.attacker);
  const trap = query.trap === undefined ? null : trapOf(facts, query.trap);
  if (query.phase !== undefined) checkPhase(attacker ? [attacker, defender] : [defender], query.phase, query.encounter);

  let rows = NO_ROWS;
  let absent: Situation['absent'] = null;
  if (attacker) {
    rows = (query.move === undefined ? rowsOf(attacker) : rowsOfMove(attacker, query.move)) ?? NO_ROWS;
    if (rows.length === 0) absent = 'NO_SUCH_MOVE';
    else if (query.part !== undefined) {
      rows = rows.filter(({ part }) => part.number === query.part);
      if (rows.length === 0) absent = 'NO_SUCH_PART';
    }
  }
  const talents = ownedTalents(defender, query.talents);
  return {
    facts,
    query,
    ruleset: rulesetOf(query.rules),
    defender,
    talents,
    owned: query.talents === undefined ? ownedTalents(defender, 'starting') : talents,
    build,
    attacker,
    trap,
    rows,
    size: trap === null ? rows.length : trap === 'any' ? totalRows(trapPriorities(facts, trap)) : 1,
    absent,
  };
}

export function underRuleset(situation: Situation, ruleset: Ruleset): Situation {
  // Written out, because a spread gives each copy a new hidden class, which slows every check that reads it.
  const { facts, query, defender, talents, owned, build, attacker, trap, rows, size, absent } = situation;
  return { facts, query, ruleset, defender, talents, owned, build, attacker, trap, rows, size, absent };
}

/** The same question about other rows of the attacker. It serves to judge them; a sentence would name the query's. */
export function aboutRows(situation: Situation, rows: readonly Row[]): Situation {
  const { facts, query, ruleset, defender, talents, owned, build, attacker } = situation;
  return {
    facts,
    query,
    ruleset,
    defender,
    talents,
    owned,
    build,
    attacker,
    trap: null,
    rows,
    size: rows.length,
    absent: null,
  };
}

function trapOf(facts: Facts, id: number | 'any'): Trap | 'any' {
  const trap = id === 'any' ? id : facts.traps.find((each) => each.id === id);
  if (!trap) throw new InputError('UNKNOWN_TRAP', message('error.unknownTrapId', { id }), { parameter: 'trap' });
  return trap;
}

const FIGURES = [
  'move',
  'part',
  'using',
  'usingPart',
  'fraction',
  'duration',
  'journey',
  'phase',
  'distance',
  'bearing',
  'facing',
  'resilience',
  'stamina',
  'blockedHits',
  'priority',
  'guardBreak',
  'usingPriority',
  'usingGuard',
];
const FLAGS = ['targeted', 'shooterAlive', 'counterable', 'parryable', 'blockable', 'rebound', 'huge'];
const TYPES = new Map([
  ...FIGURES.map((name) => [name, 'number'] as const),
  ...FLAGS.map((name) => [name, 'boolean'] as const),
]);

/** Plain JavaScript may pass a form's text or a null, which would compare as something else and give a wrong answer. */
function checkTypes(query: Question): void {
  for (const name in query) {
    const value = query[name as keyof Question];
    const type = value === undefined ? undefined : TYPES.get(name);
    if (type && (typeof value !== type || Number.isNaN(value)))
      throw wrongKind(name, type === 'number' ? type : 'flag', value);
  }
}

/** Refuses what would otherwise be passed over, and so answer another question. */
function checkQuery({ attacker, trap, move, part, using, usingPart, fraction, duration }: Question): void {
  if (trap === undefined && attacker === undefined) throw requiredUnless('attacker', 'trap');
  if (trap !== undefined && attacker !== undefined) throw excludes('trap', 'attacker');
  if (trap !== undefined && move !== undefined) throw excludes('move', 'trap');
  if (part !== undefined && move === undefined) throw requiredWith('move', 'part');
  if (usingPart !== undefined && using === undefined) throw requiredWith('using', 'usingPart');
  if (fraction !== undefined && !(fraction >= 0 && fraction <= 1))
    throw outOfRange('fraction', { min: 0, max: 1 }, fraction);
  if (duration !== undefined && !(duration > 0 && duration <= MAX_DURATION_SECONDS)) {
    throw outOfRange('duration', { above: 0, max: MAX_DURATION_SECONDS }, duration);
  }
}
