import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import { checkJourney } from '../builds/attributes.ts';
import { buildAssumptions, buildDoubts } from '../builds/build.ts';
import { requiredUnless, requiredWith } from '../errors.ts';
import type { Facts, Fighter, Move, Range } from '../facts.ts';
import { fighterOf, fighterRef, type Row, rowOf, rowsOfMove } from '../lookup.ts';
import { moveSaid, rowSaid } from '../said.ts';
import type { Damage, PartDamage } from '../shapes.ts';
import { asMetIn, checkPhase, statBlockOf } from '../stats.ts';
import { type OwnedTalents, ownedTalents, talentOf } from '../talents.ts';
import { assumptionsOf, missingOf } from './assumptions.ts';
import { absentRow } from './choices.ts';
import { critChanceOf } from './expected.ts';
import { type Harm, harmCaveats, harmsOf, killSaid, piecesOfMove, shownHazard, withHarms } from './hazards.ts';
import { caveatSaid, caveatsOf, totalCaveatsOf, typeSaid } from './notes.ts';
import { harmlessPart, shownPart } from './part.ts';
import { single, spanOf, tidy } from './ranges.ts';
import { type Sides, sidesOf } from './sides.ts';
import { type Strike, typesOf } from './strike.ts';
import type { DamageQuery } from './types.ts';
import { hitsOf, rowsOfUse } from './use.ts';
import { attackOf, dealsNothing, defenceOf, workOut } from './working.ts';

export const DAMAGE_LEFT_OUT = (['overTime', 'thrown', 'marks'] as const).map((what) =>
  message(`damage.leftOut.${what}`),
);

type Field = keyof DamageQuery;

/** Each field, then the fields of which it needs one. */
const NEEDS: [Field, ...Field[]][] = [
  ['move', 'attacker'],
  ['part', 'move'],
  ['attackerStats', 'attacker'],
  ['defenderStats', 'defender'],
  ['using', 'defender'],
  ['usingPart', 'using'],
  ['fraction', 'using'],
  ['journey', 'attacker', 'defender'],
  ['phase', 'attacker', 'defender'],
  ['enemyStatuses', 'attacker', 'defender'],
  ['weakMultiplier', 'weakPoint'],
  ['falloffMin', 'falloffMax'],
  ['falloffMax', 'falloffMin'],
  ['falloffMax', 'distance'],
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
    if (!lacks(field) && needed.every(lacks)) throw requiredWith(needed[0] ?? field, field);
  }
  for (const [figure, supplier] of SUPPLIERS) {
    if (lacks(figure) && lacks(supplier)) throw requiredUnless(supplier, figure);
  }
}

function totalOf(parts: readonly PartDamage[]): Range {
  const sum = (end: keyof Range): number =>
    tidy(parts.reduce((total, { damage, hits }) => total + (damage?.[end] ?? 0) * hits, 0));
  return { min: sum('min'), max: sum('max') };
}

/** The one stat that every strike used, if there is only one. */
function sharedStat(strikes: readonly Strike[], stat: typeof attackOf): number | null {
  const ranges = strikes.flatMap((strike) => typesOf(strike).map((type) => stat(strike, type)));
  return single(ranges.reduce((span, range) => span && range && spanOf(span, range), ranges[0] ?? null));
}

function stageAssumptions({ striker, victim, hero }: Sides, query: DamageQuery, row: Row | undefined): Message[] {
  return [striker, victim].flatMap((sheet) => {
    const { fighter, block } = sheet;
    const isNamed = (sheet === striker ? query.attackerStats : query.defenderStats) !== undefined;
    if (!fighter || !block || fighter.playable || sheet === hero || isNamed || fighter.stats.length < 2) return [];
    const move = row && block !== statBlockOf(fighter, query) ? row.move : null;
    const isOpen = query.journey === undefined || (query.phase === undefined && block.phase !== null);
    return move || isOpen ? message('damage.assumed.stats', { fighter, context: block.context, move }) : [];
  });
}

/** Left out, talents are the starting ones, and whoever asks about a move has the one that unlocks it. */
function withTalentOf(fighter: Fighter | undefined, move: Move | undefined): OwnedTalents {
  const talent = fighter && talentOf(fighter, move?.needsTalent ?? null);
  return fighter ? ownedTalents(fighter, talent ? [{ id: talent.id, level: 1 }] : 'starting') : new Map();
}

/** The damage of a move or of one part, from stored stats, a build or the caller's own figures. */
export function damage(facts: Facts, query: DamageQuery): Damage {
  checkQuery(query);
  checkJourney(query);
  const { move, part, using, usingPart = 1 } = query;
  const cast = [query.attacker, query.defender].map((key) => (key === undefined ? undefined : fighterOf(facts, key)));
  const [attacker, defender] = cast;
  checkPhase([attacker ?? [], defender ?? []].flat(), query.phase, query.encounter);
  const absent =
    (attacker && move !== undefined && absentRow(attacker, move, part)) ||
    (defender && using !== undefined && absentRow(defender, using, usingPart));
  const rows = (attacker && move !== undefined && rowsOfMove(attacker, move)) || [];
  const asked = absent ? [] : rows.filter((row) => part === undefined || row.part.number === part);
  const sides = sidesOf(facts, query, cast, rows[0]?.move);
  const { striker, victim, hero } = sides;
  const usingRow = defender && using !== undefined ? rowOf(defender, using, usingPart) : undefined;
  const strikeOf = (row?: Row): Strike => ({ row, striker, victim, using: usingRow, given: query });
  const opened = query.talents === undefined ? withTalentOf(attacker, rows[0]?.move) : striker.loadout.talents;
  const counted = attacker && part === undefined ? rowsOfUse(attacker, opened, asked, query) : asked;

  const caveats: Message[] = [];
  const strikes = move === undefined ? [strikeOf()] : asked.map(strikeOf);
  const parts = strikes.map((strike) => {
    const { row } = strike;
    if (dealsNothing(strike)) return harmlessPart(row?.part.number ?? null);
    const working = workOut(strike);
    if (working) caveats.push(...caveatsOf(strike));
    return shownPart(strike, working, !row ? 1 : counted.includes(row) ? hitsOf(row) : 0);
  });

  const whole = part === undefined && victim.fighter?.playable ? asked[0]?.move : undefined;
  const pieces = attacker && whole ? piecesOfMove(attacker, whole, query) : [];
  const harms = harmsOf(pieces, striker, victim);
  const kill = pieces.find(({ kind }) => kind === 'INSTANT_KILL');
  const lacking = parts.flatMap(({ missing, hits }) => (hits > 0 ? missing : []));
  const lacked = distinct(lacking.map(({ fact }) => fact));
  const missing = lacking.filter(({ fact }) => lacked.includes(fact));
  const hitting = strikes.filter((strike) => !dealsNothing(strike));
  const telling = hitting.length > 0 ? hitting : [strikeOf()];
  const caveat = kill
    ? message('hit.outright')
    : caveatSaid([...caveats, ...totalCaveatsOf(counted), ...harmCaveats(harms)]);
  const total = kill ? victim.stats.hp : absent || missing.length > 0 ? null : withHarms(totalOf(parts), harms);
  const [from, to] = cast.map((fighter) => fighter && asMetIn(fighter, query.encounter));
  const critChance = telling.every(({ row }) => row?.part.canCrit === false)
    ? 0
    : critChanceOf(striker, query.bleeding);
  const told = { subject: subjectOf(from, asked), defender: to, caveat };
  const answer = kill && attacker ? killSaid(attacker, kill, whole) : describe(told, strikes, parts, harms);
  return {
    summary: absent ? absent.detail : paragraph([answer, ...(hero ? buildDoubts(hero) : [])]),
    damage: total,
    caveat,
    reason: absent ? absent.reason : total ? null : 'UNKNOWN_FIGURE',
    attacker: attacker ? fighterRef(attacker, query.lang) : null,
    defender: defender ? fighterRef(defender, query.lang) : null,
    move: move ?? null,
    part: part ?? null,
    attackerStats: striker.block?.context ?? null,
    defenderStats: victim.block?.context ?? null,
    attack: sharedStat(telling, attackOf),
    defence: sharedStat(telling, defenceOf),
    critChance: critChance && tidy(critChance),
    parts,
    hazards: harms.map(shownHazard),
    missing,
    assumptions: [
      ...stageAssumptions(sides, query, rows[0]),
      ...(hero && hero.block === hero.fighter.stats[0] ? buildAssumptions(hero, query) : []),
      ...distinct(hitting.flatMap((strike) => assumptionsOf(strike))),
    ],
    leftOut: [...DAMAGE_LEFT_OUT, message('damage.leftOut.blocks')],
  };
}

function subjectOf(attacker: Fighter | undefined, [first, second]: readonly Row[]): Message {
  const move = !first ? '' : second ? moveSaid(first.move) : rowSaid(first);
  return message('damage.subject', { attacker: first && attacker, move });
}

interface Told {
  subject: Message;
  defender: Fighter | undefined;
  caveat: Message | null;
}

function describe(told: Told, strikes: readonly Strike[], all: readonly PartDamage[], harms: readonly Harm[]): Message {
  const parts = all.filter(({ hits }) => hits > 0);
  const hazards = harms.filter(({ damage }) => damage);
  if (parts.length + harms.length === 0) return message('damage.none', told);
  if (hazards.length === 0 && parts.every(({ damage }) => !damage)) {
    const lacking = strikes.flatMap((strike, index) => (all[index]?.hits ? missingOf(strike, null) : []));
    return message('damage.unknown', { ...told, facts: distinct(lacking.map(({ fact }) => fact)) });
  }
  const isFloor = parts.some(({ damage }) => !damage);
  const total = withHarms(totalOf(parts), hazards) ?? totalOf(parts);
  const types = [
    ...new Set([...parts.flatMap((part) => part.types), ...hazards.flatMap(({ piece }) => piece.damageType ?? [])]),
  ].filter((type) => type !== 'OTHER');
  const isOneHit = parts.reduce((sum, { hits }) => sum + hits, 0) <= 1;
  return message('damage.deals', {
    ...told,
    isFloor,
    amount: isFloor ? total.min : total,
    types: types.some((type) => type !== 'PHYSICAL') ? types.map(typeSaid) : null,
    parts: isOneHit ? null : parts.map(({ damage, hits }) => message('damage.ofPart', { damage, hits })),
  });
}
