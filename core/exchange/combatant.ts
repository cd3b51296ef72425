import { readBuild } from '../builds/read.ts';
import type { Sheet } from '../builds/sheet.ts';
import { namedBlock } from '../damage/choices.ts';
import { single } from '../damage/ranges.ts';
import { enemySheets, refuseBuild } from '../damage/sides.ts';
import { within } from '../errors.ts';
import type { Facts, Fighter, StatBlock } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { statBlockFor } from '../stats.ts';
import { type OwnedTalents, ownedTalents } from '../talents.ts';
import { type ExchangeQuery, type FighterState, GAUGES, type Gauge, type Gauges, type Role } from './types.ts';

const HERO_GAUGES: readonly Gauge[] = ['rage', 'sanity'];

/** A fighter in the course of an exchange. */
export interface Combatant {
  role: Role;
  /** The role as the request's fields spell it. */
  key: Lowercase<Role>;
  fighter: Fighter;
  stats: StatBlock | undefined;
  /** Its figures now. An enemy's are those of a phase in which it uses the row. */
  sheet(row?: Row): Sheet;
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

function sheetsOf(facts: Facts, fighter: Fighter, given: FighterState, query: ExchangeQuery): Combatant['sheet'] {
  const named = namedBlock(fighter, given.stats, 'stats');
  if (fighter.playable) {
    // HP and stamina are the gauges at the start, and not their size.
    const fields = { ...given, hp: undefined, stamina: undefined, casual: given.casual ?? query.casual };
    const sheet = readBuild(facts, fighter, fields, named);
    return () => sheet;
  }
  refuseBuild({ ...given, talents: undefined, statuses: undefined });
  const enemySheet = enemySheets(facts, given.statuses, 'statuses');
  return (row) => enemySheet(fighter, named ?? statBlockFor(fighter, row?.move, query));
}

export function enter(facts: Facts, fighter: Fighter, role: Role, query: ExchangeQuery): Combatant {
  const key = role === 'ATTACKER' ? 'attacker' : 'defender';
  const given = query[`${key}State`] ?? {};
  const sheets = within(`${key}State`, () => sheetsOf(facts, fighter, given, query));
  const { block, stats } = sheets();
  // A gauge can't be carried as a range. Sanity is left unknown, since attacking drains it by an unknown amount.
  const stored: Partial<Gauges> = {
    hp: single(stats.hp),
    stamina: single(stats.stamina),
    poise: single(stats.poise),
    resilience: block?.resilience,
  };
  const full = gaugesOf((gauge) => {
    const value = stored[gauge] ?? null;
    return value === null ? null : Math.max(value, given[gauge] ?? 0);
  });
  const gauges = gaugesOf((gauge) => given[gauge] ?? full[gauge]);
  return {
    role,
    key,
    fighter,
    stats: block,
    sheet(row) {
      const sheet = sheets(row);
      const health = gauges.hp !== null && full.hp ? gauges.hp / full.hp : 1;
      return { ...sheet, loadout: { ...sheet.loadout, health } };
    },
    given,
    owned: ownedTalents(fighter, given.talents),
    full,
    gauges,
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
