export { type Creature, PLAYER, provoke } from './creatures.ts';
export {
  type Encounter,
  type EncounterResult,
  playEncounter,
  SPECIAL_EVENTS,
  SPECIALS,
  type SpecialTuning,
} from './encounter.ts';
export { creditDamage, type Meter, setCharge } from './meter.ts';
export type { Registry, Special, Weapon } from './registry.ts';
