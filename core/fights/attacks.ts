import { type Message, message } from '../../messages/message.ts';
import type { HeroSheet } from '../builds/read.ts';
import type { Sheet } from '../builds/sheet.ts';
import { expectedDamageOf } from '../damage/expected.ts';
import { overTimeOf } from '../damage/over-time.ts';
import { type End, exact, hitsToEmpty, opposite, usesToEmpty } from '../damage/ranges.ts';
import { BACKSTAB_MOVE, EXECUTION_MOVE, poiseDamageOf, resilienceDamageOf } from '../damage/strike.ts';
import type { DamageFigures } from '../damage/types.ts';
import { caveatOf, eachHit, rowsOfUse, type Use, useOf } from '../damage/use.ts';
import type { Facts, Fighter, Move, Range, SetPiece } from '../facts.ts';
import { figureOf, rowsOfMove } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { factText } from '../said.ts';
import type { FightAttack } from '../shapes.ts';
import { isMoveUnlocked } from '../talents.ts';
import { shownMove, type UsedMove } from './moves.ts';

const FROM_BEHIND = 180;

/** Some of these have figures in the game's table, which nobody uses them for. */
const NOT_ATTACKS = new Set(['dodge', 'guard', 'item', 'utility']);

/** Every attack of a hero's, unlocked or not, with Viola's coloured bullets. */
export const attackMoves = memoize((hero: Fighter): Move[] =>
  [...hero.moves, ...hero.variants].filter((move) => {
    if (move.attacks === false || NOT_ATTACKS.has(move.category ?? '')) return false;
    return move.category !== 'stance' || rowsOfMove(hero, move.number)?.some((row) => figureOf(row, 'power'));
  }),
);

/** One use of an attack on an enemy, or `null` if the hero can't make it. */
export function attackOn(hero: HeroSheet, move: Move, enemy: Sheet, given: DamageFigures): UsedMove | null {
  const { fighter, loadout } = hero;
  const isBackstab = move.number === BACKSTAB_MOVE;
  if (!isMoveUnlocked(fighter, loadout.talents, move) || (isBackstab && enemy.fighter?.backstabbable === false))
    return null;
  const rows = rowsOfUse(fighter, loadout.talents, rowsOfMove(fighter, move.number) ?? []);
  if (rows.length === 0) return null;
  const { blows, harms, damage } = useOf(rows, hero, enemy, isBackstab ? { ...given, bearing: FROM_BEHIND } : given);
  return { move, blows, harms, damage };
}

export function attacksOn(hero: HeroSheet, enemy: Sheet, given: DamageFigures): UsedMove[] {
  return attackMoves(hero.fighter)
    .map((move) => attackOn(hero, move, enemy, given))
    .filter((used) => used !== null);
}

/** An enemy with a `gate` is beaten through that part, so a count of hits on its body would mislead. */
export function usesToKill({ blows, damage }: Use, gate?: SetPiece): Range | null {
  return gate ? null : usesToEmpty(blows[0]?.victim.stats.hp ?? null, damage);
}

/** The Resilience that one use takes, if that of every part is known. */
export function resilienceTakenBy({ blows }: UsedMove): number | null {
  let total = 0;
  for (const { row, hits, striker, victim, given } of blows) {
    const each = resilienceDamageOf(striker, row);
    if (each === null) return null;
    total += each * hits * ((given.weakPoint && victim.fighter?.weakPoint?.resilience) || 1);
  }
  return total;
}

/** The hits that empty the enemy's Poise outside armour, going round the move. Poise comes back, so it is the fewest. */
function hitsToFlinch(used: UsedMove, { fighter, stats: { poise } }: Sheet): Range | null {
  if (!poise) return null;
  const factor = (used.blows[0]?.given.weakPoint && fighter?.weakPoint?.poise) || 1;
  const countAt = (end: End): number | null => {
    const hits = eachHit(used, ({ striker, row }) => poiseDamageOf(striker, row)?.[end]);
    return hits && Math.max(1, hitsToEmpty(poise[opposite(end)] / factor, hits).count);
  };
  const [min, max] = [countAt('max'), countAt('min')];
  return min && max ? { min, max } : null;
}

/** A move of several parts may have all of its cost on one, which need not be one that hits. */
function staminaOf(hero: Fighter, { move, blows }: UsedMove): number | null {
  const last = blows.at(-1)?.row.part.number ?? 0;
  let total: number | null = null;
  for (const { part } of rowsOfMove(hero, move.number) ?? []) {
    if (part.number <= last && part.staminaCost !== null) total = (total ?? 0) + part.staminaCost;
  }
  return total;
}

export function attackCaveat(used: UsedMove, caveat = caveatOf(used)): Message | null {
  return used.move.number === BACKSTAB_MOVE && used.damage ? message('hit.fromBehind', { caveat }) : caveat;
}

interface Circumstances {
  facts: Facts;
  /** The enemy, as an ailment meets it. */
  withoutStatuses: Sheet;
  /** The part that keeps the enemy from being Weakened. */
  gate: SetPiece | undefined;
  bleeding: boolean | undefined;
}

export function shownAttack(
  hero: HeroSheet,
  enemy: Sheet,
  used: UsedMove,
  { facts, withoutStatuses, gate, bleeding }: Circumstances,
): FightAttack {
  const { move, name, hits, damage, caveat, parts } = shownMove(used);
  const staminaCost = staminaOf(hero.fighter, used);
  const perStamina = (value: number): number => Math.round((100 * value) / (staminaCost ?? 1)) / 100;
  // An Execution needs an enemy that is Weakened already.
  const drainsGauges = !gate && move !== EXECUTION_MOVE;
  return {
    move,
    name,
    category: used.move.category,
    hits,
    damage,
    caveat:
      gate?.name && move !== EXECUTION_MOVE
        ? message('hit.onBody', { part: factText(gate.name), caveat })
        : attackCaveat(used, caveat),
    expectedDamage: expectedDamageOf(used, bleeding),
    overTime: overTimeOf(facts, used.move, hero, withoutStatuses),
    bearing: used.blows[0]?.given.bearing ?? null,
    usesToKill: usesToKill(used, gate),
    hitsToFlinch: drainsGauges ? hitsToFlinch(used, enemy) : null,
    usesToWeaken: drainsGauges ? usesToEmpty(exact(enemy.block?.resilience), exact(resilienceTakenBy(used))) : null,
    staminaCost,
    damagePerStamina: damage && staminaCost ? { min: perStamina(damage.min), max: perStamina(damage.max) } : null,
    parts,
  };
}
