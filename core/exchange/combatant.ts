import { chosenStats } from '../damage/choices.ts';
import type { Fighter, StatBlock } from '../facts.ts';
import { type OwnedTalents, ownedTalents } from '../talents.ts';
import { type ExchangeQuery, type FighterState, GAUGES, type Gauge, type Gauges, type Role } from './types.ts';

const CASUAL_POISE = 130;
const HERO_GAUGES: readonly Gauge[] = ['rage', 'sanity'];

/** A fighter in the course of an exchange. */
export interface Combatant {
  role: Role;
  /** The role as the request's fields spell it. */
  key: Lowercase<Role>;
  fighter: Fighter;
  stats: StatBlock | undefined;
  given: FighterState;
  owned: OwnedTalents;
  full: Gauges;
  gauges: Gauges;
  change: Gauges;
  weakened: boolean | null;
  /** The move in which it has blocked each of the last `hits` hits. */
  blocking: { move: number; hits: number } | null;
  invulnerableUntil: number | null;
  reflectionTimes: number[];
  reflectionStreak: boolean;
}

function gaugesOf(value: (gauge: Gauge) => number | null): Gauges {
  return Object.fromEntries(GAUGES.map((gauge) => [gauge, value(gauge)])) as Gauges;
}

export function enter(fighter: Fighter, role: Role, query: ExchangeQuery): Combatant {
  const key = role === 'ATTACKER' ? 'attacker' : 'defender';
  const given = query[`${key}State`] ?? {};
  const stats = chosenStats(fighter, query, given.stats, `${key}State.stats`);
  const stored: Partial<Gauges> = { ...stats, ...(query.casual && fighter.playable && { poise: CASUAL_POISE }) };
  const full = gaugesOf((gauge) => {
    const value = stored[gauge] ?? null;
    return value === null ? null : Math.max(value, given[gauge] ?? 0);
  });
  return {
    role,
    key,
    fighter,
    stats,
    given,
    owned: ownedTalents(fighter, given.talents),
    full,
    gauges: gaugesOf((gauge) => given[gauge] ?? full[gauge]),
    // No source says whether an enemy has Rage or Sanity.
    change: gaugesOf((gauge) =>
      fighter.playable || given[gauge] !== undefined || !HERO_GAUGES.includes(gauge) ? 0 : null,
    ),
    weakened: false,
    blocking: null,
    invulnerableUntil: null,
    reflectionTimes: [],
    reflectionStreak: false,
  };
}

/** How many hits in a row the fighter has just blocked in a move. */
export function blockedHits({ blocking }: Combatant, move: number | undefined): number {
  return blocking && blocking.move === move ? blocking.hits : 0;
}
