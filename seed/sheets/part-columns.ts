import { DAMAGE_TYPES, type PartFacts, PROJECTILE_KINDS, STANCES } from '../../core/facts.ts';
import { type CellReader, choice, decimal, flag, refuse, text, whole } from './cells.ts';

/** Only the game's tables give these. */
type SheetFact = Exclude<keyof PartFacts, 'timing' | 'defenceType' | 'falloff' | 'perSecond'>;

type Readers = { [Field in keyof PartFacts]: CellReader<NonNullable<PartFacts[Field]>> };

/** How to read each fact about a part, in the built-in files and in corrections alike. */
export const PART_COLUMNS: Readers & Required<Pick<Readers, SheetFact>> = {
  priority: whole,
  counterable: flag,
  counterRebound: flag,
  keep: flag,
  parryable: flag,
  parryRebound: flag,
  blockable: flag,
  blockRebound: flag,
  beatsBack: flag,
  stance: choice(STANCES),
  projectile: choice(PROJECTILE_KINDS),
  unlockValue: whole,
  rate: decimal,
  power: whole,
  poiseDamage: whole,
  resilienceDamage: whole,
  armour: whole,
  guard: whole,
  guardBreak: whole,
  rageOnUse: decimal,
  rageOnHit: decimal,
  rageCost: decimal,
  staminaCost: decimal,
  sanityGain: decimal,
  sanityDamage: decimal,
  backMultiplier: decimal,
  damageReduction: whole,
  canCrit: flag,
  counterExit: whole,
  harmless: flag,
  damageType: choice(DAMAGE_TYPES),
  duration: (cell) => decimal(cell) || refuse(cell, 'is not above 0 seconds'),
  note: text,
};
