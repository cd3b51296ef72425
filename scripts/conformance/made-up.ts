import type { Curves, Facts, Fighter, Move, Part, Talent, TalentType, Trap } from '../../core/facts.ts';
import { quirksOf } from './quirks.ts';

// Fighters that exist only to put a case to the core. Every fact is known, and nothing is switched on.

export type PartChanges = Partial<Omit<Part, 'curves'>> & { curves?: Partial<Curves> };

const NO_CURVES: Curves = { counter: [], parry: [], beatBack: [], defence: [], invulnerable: [], hand: [] };

const PLAIN_PART: Omit<Part, 'number' | 'curves'> = {
  priority: 1,
  counterable: false,
  counterRebound: false,
  keep: false,
  parryable: false,
  parryRebound: false,
  blockable: false,
  blockRebound: false,
  beatsBack: false,
  stance: 'NONE',
  projectile: null,
  unlockValue: 0,
  rate: 1,
  power: 0,
  poiseDamage: 0,
  resilienceDamage: 0,
  armour: 0,
  guard: 50,
  guardBreak: 0,
  rageOnUse: 0,
  rageOnHit: 0,
  rageCost: 0,
  staminaCost: 0,
  sanityGain: 0,
  sanityDamage: 0,
  backMultiplier: 1,
  damageReduction: 0,
  canCrit: false,
  counterExit: 1,
  note: null,
  disputes: {},
  origins: {},
};

export function madeUpMove(number: number, ...parts: PartChanges[]): Move {
  return {
    number,
    name: `Move ${number}`,
    aliases: [],
    internalName: null,
    category: null,
    needsTalent: null,
    ranged: false,
    rate: null,
    power: null,
    poiseDamage: null,
    guardBreak: null,
    statuses: [],
    note: null,
    parts: parts.map((part, index) => ({
      ...PLAIN_PART,
      ...part,
      number: index + 1,
      curves: { ...NO_CURVES, ...part.curves },
    })),
    origins: {},
  };
}

export function madeUpTalent(id: number, type: TalentType, move: number, value: number): Talent {
  return {
    id,
    name: `Talent ${id}`,
    translations: {},
    parent: null,
    startsUnlocked: true,
    maxLevel: 1,
    type,
    covers: [{ move, part: 0 }],
    value,
    valuePerLevel: 0,
    effect: null,
    dispute: null,
    origins: {},
  };
}

export function madeUpFighter(id: number, changes: Partial<Fighter>): Fighter {
  const gauges = { hp: 1000, stamina: 100, poise: 100, resilience: 70 };
  const figures = { attack: 100, defence: 50, guard: 50, critRate: 0, critDamage: 0 };
  return {
    id,
    slug: `fighter-${id}`,
    name: `Fighter ${id}`,
    kind: changes.playable ? 'HERO' : 'ENEMY',
    aliases: [],
    translations: {},
    takesArticle: false,
    pronoun: 'its',
    boss: false,
    playable: false,
    huge: false,
    location: null,
    guardStaminaRatio: 0.35,
    guardDamageRatio: 1,
    guardBreakDamageRatio: 1,
    backDamageRate: 1,
    stats: [{ context: 'made up', journey: null, phase: null, level: 1, ...gauges, ...figures, source: 0 }],
    moves: [],
    variants: [],
    talents: [],
    totals: null,
    origins: {},
    ...quirksOf(id),
    ...changes,
  };
}

export function madeUpTrap(id: number, priority: number): Trap {
  return { id, name: `Trap ${id}`, translations: {}, priority, damage: null, origins: {} };
}

export function madeUpFacts(fighters: Fighter[], traps: Trap[] = []): Facts {
  const pool = { priorities: [], unaccounted: 0, source: 0 };
  return {
    version: 'made up',
    sources: [{ layer: 'BUILT_IN', name: 'made up' }],
    fighters: fighters.toSorted((a, b) => a.id - b.id),
    traps,
    pools: { enemies: pool, heroes: pool, traps: pool },
  };
}
