import { missingParameter } from '../errors.ts';
import type { Facts, Range } from '../facts.ts';
import { fighterOf, fighterRef, rowOf, rowsOfMove } from '../lookup.ts';
import { critChance } from '../rules/damage.ts';
import { checkPhase } from '../stats.ts';
import { listed, moveText, nameOf, possessiveOf, rangeText, rowText, sentence } from '../wording.ts';
import { absentRow, chosenStats } from './choices.ts';
import { partDamage, tidy } from './part.ts';
import type { Damage, DamageQuery, PartDamage } from './types.ts';

export const DAMAGE_LEFT_OUT = [
  'trophies',
  'statuses',
  'damage talents (give bonus)',
  'elemental attack and resistance',
  'fall-off with distance',
  'weak points',
];

type Field = keyof DamageQuery;

/** Each field, then the fields of which it needs one. */
const NEEDS: [Field, ...Field[]][] = [
  ['move', 'attacker'],
  ['part', 'move'],
  ['attackerStats', 'attacker'],
  ['defenderStats', 'defender'],
  ['using', 'defender'],
  ['usingPart', 'using'],
  ['journey', 'attacker', 'defender'],
  ['phase', 'attacker', 'defender'],
];

/** Each figure, and what else can supply it. */
const SUPPLIERS: [Field, Field][] = [
  ['attack', 'attacker'],
  ['defence', 'defender'],
  ['rate', 'move'],
  ['power', 'move'],
];

function checkQuery(query: DamageQuery): void {
  const lacks = (field: Field): boolean => query[field] === undefined;
  for (const [field, ...needed] of NEEDS) {
    if (!lacks(field) && needed.every(lacks)) throw missingParameter(needed[0] ?? field, `with ${field}`);
  }
  for (const [figure, supplier] of SUPPLIERS) {
    if (lacks(figure) && lacks(supplier)) throw missingParameter(supplier, `unless ${figure} is given`);
  }
}

function totalOf(parts: readonly PartDamage[]): Range {
  const sum = (end: keyof Range): number => parts.reduce((total, { damage }) => total + (damage?.[end] ?? 0), 0);
  return { min: sum('min'), max: sum('max') };
}

/** The damage of a move or of one part, from stored stats or the caller's own. */
export function damage(facts: Facts, query: DamageQuery): Damage {
  checkQuery(query);
  const { move, part, using, usingPart = 1 } = query;
  const [attacker, defender] = [query.attacker, query.defender].map((key) =>
    key === undefined ? undefined : fighterOf(facts, key),
  );
  checkPhase([attacker ?? [], defender ?? []].flat(), query.phase);
  const striker = attacker && chosenStats(attacker, query, query.attackerStats, 'attackerStats');
  const victim = defender && chosenStats(defender, query, query.defenderStats, 'defenderStats');
  const attack = query.attack ?? striker?.attack ?? null;
  const defence = query.defence ?? victim?.defence ?? null;
  const absent =
    (attacker && move !== undefined && absentRow(attacker, move, part)) ||
    (defender && using !== undefined && absentRow(defender, using, usingPart));
  const rows = (attacker && move !== undefined && rowsOfMove(attacker, move)) || [undefined];
  const asked = absent ? [] : rows.filter((row) => part === undefined || row?.part.number === part);
  const assumptions = new Set<string>();
  const parts = asked.map((row) =>
    partDamage({
      row,
      attack,
      defence,
      critDamage: striker?.critDamage ?? null,
      victim: defender,
      using: defender && using !== undefined ? rowOf(defender, using, usingPart) : undefined,
      casual: query.casual,
      given: query,
      assumptions,
    }),
  );
  const missing = [...new Map(parts.flatMap((each) => each.missing).map((each) => [each.fact, each])).values()];
  const [first] = asked;
  const critRate = striker?.critRate ?? null;
  const cannotCrit = first && asked.every((row) => row?.part.canCrit === false);
  const subject =
    attacker && first
      ? `${possessiveOf(attacker)} ${asked.length > 1 ? moveText(first.move) : rowText(first)}`
      : 'the hit';
  return {
    summary: sentence(absent ? absent.clause : describe(subject, defender ? ` to ${nameOf(defender)}` : '', parts)),
    damage: absent || missing.length > 0 ? null : totalOf(parts),
    reason: absent ? absent.reason : missing.length > 0 ? 'UNKNOWN_FIGURE' : null,
    attacker: attacker ? fighterRef(attacker, query.lang) : null,
    defender: defender ? fighterRef(defender, query.lang) : null,
    move: move ?? null,
    part: part ?? null,
    attackerStats: striker?.context ?? null,
    defenderStats: victim?.context ?? null,
    attack,
    defence,
    critChance: cannotCrit ? 0 : critRate === null ? null : tidy(critChance(critRate)),
    parts,
    missing,
    assumptions: [...assumptions],
    leftOut: [...DAMAGE_LEFT_OUT, 'blocks'],
  };
}

function describe(subject: string, toWhom: string, parts: readonly PartDamage[]): string {
  const parameters = [...new Set(parts.flatMap(({ missing }) => missing.map(({ parameter }) => parameter)))];
  if (parts.every(({ damage }) => !damage))
    return `the damage of ${subject}${toWhom} is unknown: give ${listed(parameters)}`;
  const each = parts.map(({ damage }) => (damage ? rangeText(damage) : 'unknown'));
  const total = totalOf(parts);
  const amount = parameters.length > 0 ? `at least ${total.min}` : rangeText(total);
  return `${subject} deals ${amount} damage${toWhom}${parts.length > 1 ? ` (by part: ${each.join(', ')})` : ''}`;
}
