import { between, type End } from '../damage/ranges.ts';
import type { Fighter, Range, StatName, Status, Trophy, TrophyBonus } from '../facts.ts';
import { perMille, roundDamage } from '../rules/damage.ts';
import { type OwnedTalents, statTalentValue, talentsOfType, talentValue } from '../talents.ts';

export interface WornTrophy {
  trophy: Trophy;
  plus: number;
  /** The player's own values of the stats that are rolled at random. */
  rolls?: Partial<Record<StatName, number>>;
}

export interface ActiveStatus {
  status: Status;
  stacks: number;
  /** A consumable gives it, so a talent such as Improved Effect strengthens it. */
  isFromItem: boolean;
}

/** All that changes a fighter's figures, apart from attributes. */
export interface Loadout {
  talents: OwnedTalents;
  trophies: readonly WornTrophy[];
  statuses: readonly ActiveStatus[];
  casual: boolean;
  abnormal: boolean;
  egg: boolean;
  /** The share of HP that is left. */
  health: number;
  typed: Partial<Record<StatName, number>>;
}

export const NO_LOADOUT: Loadout = {
  talents: new Map(),
  trophies: [],
  statuses: [],
  casual: false,
  abnormal: false,
  egg: false,
  health: 1,
  typed: {},
};

/** The game's numbers for the trophy effects that the rules read. */
export const TROPHY_EFFECTS = {
  attack: { fullHealth: 104, halfHealth: 105, abnormal: 121 },
  defence: { fullHealth: 128, halfHealth: 118, abnormal: 122 },
  resistance: { fullHealth: 127, halfHealth: 126, abnormal: 123 },
  other: { pierceImmunity: 115, alwaysAbnormal: 119 },
} as const;

export function trophyEffect(trophies: readonly WornTrophy[], type: number, end: End = 'max'): number {
  let sum = 0;
  for (const { trophy } of trophies) if (trophy.effect?.type === type) sum += trophy.effect.value[end];
  return sum;
}

/** The multiplier from the trophies whose condition holds. */
export function trophyBoost(
  { trophies, health, abnormal }: Loadout,
  of: 'attack' | 'defence' | 'resistance',
  end: End,
): number {
  if (trophies.length === 0) return 1;
  const effects = TROPHY_EFFECTS[of];
  const boost = (holds: boolean, type: number): number => (holds ? perMille(trophyEffect(trophies, type, end)) : 1);
  return (
    boost(health >= 1, effects.fullHealth) *
    boost(health <= 0.5, effects.halfHealth) *
    boost(abnormal, effects.abnormal)
  );
}

export function bonusAt({ values, roll }: TrophyBonus, plus: number, end: End): number {
  if (roll) return roll[end];
  const known = end === 'min' ? values.slice(0, plus + 1).reverse() : values.slice(plus);
  return known.find((value) => value !== null) ?? Number.NaN;
}

/** What one trophy adds to a stat. NaN where that is unknown. */
export function bonusOf({ trophy, plus, rolls }: WornTrophy, stat: StatName, end: End): number {
  let sum = 0;
  for (const bonus of trophy.bonuses) if (bonus.stat === stat) sum += rolls?.[stat] ?? bonusAt(bonus, plus, end);
  return sum;
}

const CASUAL = { poise: 130, stamina: 1.2 };

function abnormalChange(fighter: Fighter, talents: OwnedTalents, stat: StatName, base: number): number {
  const { abnormalPoise, abnormalRates } = fighter.traits ?? {};
  if (abnormalPoise && stat === 'poise') {
    return abnormalPoise + statTalentValue(fighter, talents, 'SanPropertyChangeValue', stat);
  }
  const change = abnormalRates?.[stat] ?? 0;
  const rate = statTalentValue(fighter, talents, 'SanPropertyChangeRate', stat);
  return ((base * change) / 1000) * perMille(change > 0 ? rate : -rate);
}

function statusChange(fighter: Fighter, talents: OwnedTalents, active: ActiveStatus, base: number): number {
  const { status, stacks, isFromItem } = active;
  const type = 'ItemStatusValueAdd';
  const boost = isFromItem ? talentValue(fighter, talents, type, talentsOfType(fighter, type)) : 0;
  const size = roundDamage(((status.flat ?? 0) + (base * (status.perMille ?? 0)) / 1000) * perMille(boost)) * stacks;
  return status.effect === 'LOWER' ? -size : size;
}

/** NaN where a trophy's value is unknown. */
function statAt(fighter: Fighter, loadout: Loadout, stat: StatName, grown: number, end: End): number {
  let base = grown;
  if (loadout.casual && stat === 'poise') base += CASUAL.poise;
  if (loadout.casual && stat === 'stamina') base *= CASUAL.stamina;
  base *= perMille(statTalentValue(fighter, loadout.talents, 'PropertyAdd', stat));
  for (const worn of loadout.trophies) base += bonusOf(worn, stat, end);
  let total = loadout.abnormal ? base + abnormalChange(fighter, loadout.talents, stat, base) : base;
  for (const active of loadout.statuses)
    if (active.status.stat === stat) total += statusChange(fighter, loadout.talents, active, base);
  return roundDamage(total);
}

/** A stat as the game shows it, from what the attributes alone give. */
export function finalStat(fighter: Fighter, loadout: Loadout, stat: StatName, grown: Range | null): Range | null {
  const typed = loadout.typed[stat];
  if (typed !== undefined) return { min: typed, max: typed };
  if (!grown) return null;
  const range = between(
    statAt(fighter, loadout, stat, grown.min, 'min'),
    statAt(fighter, loadout, stat, grown.max, 'max'),
  );
  return Number.isNaN(range.min) ? null : range;
}
