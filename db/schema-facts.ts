import { integer, real, type SQLiteColumnBuilderBase, text } from 'drizzle-orm/sqlite-core';
import type { FighterFacts, MoveFacts, PartFacts, StatusFacts, TalentFacts, TrophyFacts } from '../core/facts.ts';
import type { StatFigures } from './layer.ts';

// One column for each fact. Storing, reading and merging follow from these lists.

type ColumnsOf<Facts> = Record<keyof Facts, SQLiteColumnBuilderBase>;

export const flag = () => integer({ mode: 'boolean' });
export const json = () => text({ mode: 'json' });

/** Each fact of the list as unknown, which is what the merge starts from. */
export function unknownFacts<Columns extends object>(columns: Columns): Record<keyof Columns, null> {
  return Object.fromEntries(Object.keys(columns).map((field) => [field, null])) as Record<keyof Columns, null>;
}

export const FIGHTER_FACTS = {
  name: text(),
  takesArticle: flag(),
  pronoun: text(),
  boss: flag(),
  playable: flag(),
  huge: flag(),
  location: text(),
  guardStaminaRatio: real(),
  guardDamageRatio: real(),
  guardBreakDamageRatio: real(),
  backDamageRate: real(),
  chapter: integer(),
  expansion: flag(),
  races: json(),
  weakPoint: json(),
  hasWeakPoint: flag(),
  backstabbable: flag(),
  immunities: json(),
  critResistance: real(),
  hitDistanceRate: real(),
  phases: json(),
  phasesAreStances: flag(),
  fightNote: text(),
  encounters: json(),
  attributes: json(),
  arcadeAttributes: json(),
  scaling: json(),
} satisfies ColumnsOf<FighterFacts>;

export const STAT_FACTS = {
  journey: integer(),
  phase: integer(),
  level: integer(),
  hp: real(),
  stamina: real(),
  attack: real(),
  defence: real(),
  guard: real(),
  poise: real(),
  resilience: real(),
  critRate: real(),
  critDamage: real(),
  encounter: text(),
  fireAttack: real(),
  poisonAttack: real(),
  arcaneAttack: real(),
  darkAttack: real(),
  pierceAttack: real(),
  fireResistance: real(),
  poisonResistance: real(),
  arcaneResistance: real(),
  darkResistance: real(),
  pierceResistance: real(),
} satisfies ColumnsOf<StatFigures>;

export const MOVE_FACTS = {
  name: text(),
  internalName: text(),
  category: text(),
  needsTalent: integer(),
  ranged: flag(),
  rate: json(),
  power: json(),
  poiseDamage: json(),
  guardBreak: json(),
  resilienceDamage: json(),
  startRange: json(),
  statuses: json(),
  note: text(),
  attacks: flag(),
  damageTypes: json(),
  shots: json(),
  phases: json(),
  encounters: json(),
  condition: text(),
  aiCone: real(),
  aiChance: json(),
  aiCooldown: real(),
  claims: json(),
} satisfies ColumnsOf<MoveFacts>;

export const PART_FACTS = {
  priority: integer(),
  counterable: flag(),
  counterRebound: flag(),
  keep: flag(),
  parryable: flag(),
  parryRebound: flag(),
  blockable: flag(),
  blockRebound: flag(),
  beatsBack: flag(),
  stance: text(),
  projectile: text(),
  unlockValue: real(),
  rate: real(),
  power: real(),
  poiseDamage: real(),
  resilienceDamage: real(),
  armour: real(),
  guard: real(),
  guardBreak: real(),
  rageOnUse: real(),
  rageOnHit: real(),
  rageCost: real(),
  staminaCost: real(),
  sanityGain: real(),
  sanityDamage: real(),
  backMultiplier: real(),
  damageReduction: real(),
  canCrit: flag(),
  counterExit: real(),
  note: text(),
  harmless: flag(),
  timing: json(),
  duration: real(),
  damageType: text(),
  defenceType: text(),
  falloff: json(),
  perSecond: flag(),
} satisfies ColumnsOf<PartFacts>;

export const TALENT_FACTS = {
  name: text(),
  parent: integer(),
  startsUnlocked: flag(),
  maxLevel: integer(),
  type: text(),
  covers: json(),
  value: real(),
  valuePerLevel: real(),
  effect: text(),
  dispute: text(),
  costs: json(),
  stats: json(),
} satisfies ColumnsOf<TalentFacts>;

export const TROPHY_FACTS = {
  name: text(),
  category: text(),
  otherIds: json(),
  group: integer(),
  maxPlus: integer(),
  bonuses: json(),
  effect: json(),
} satisfies ColumnsOf<TrophyFacts>;

export const STATUS_FACTS = {
  name: text(),
  group: integer(),
  effect: text(),
  stat: text(),
  flat: real(),
  perMille: real(),
  maxStacks: integer(),
  seconds: real(),
} satisfies ColumnsOf<StatusFacts>;
