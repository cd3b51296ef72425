import type { Fields } from '../../form/field.ts';
import { amount, within, words } from './fields.ts';

export const SPECIAL_GROUPS: Record<string, Fields> = {
  'The attack': {
    charge: amount('Starting charge', { blank: '0' }),
    damage: words('Damage dealt (hits, as 60 + 60)', { blank: '0' }),
    ...within('fire', { weapon: words('Weapon'), target: words('Fire at', { blank: 'Hold fire' }) }),
  },
  "The game's tuning": within('tuning', {
    chargePerDamage: amount('Charge for 1 damage'),
    fullCharge: amount('Full charge'),
    experiencePerDamage: amount('Experience for 1 damage'),
  }),
};

export const CREATURE: Fields = {
  id: words('Name'),
  kind: words('Kind'),
  x: amount('East (m)', { blank: '0' }),
  y: amount('North (m)', { blank: '0' }),
};

export const ACCIDENT: Fields = { attacker: words('Striker'), victim: words('Victim') };

export const SPECIAL_FIELDS: Fields = Object.assign(
  { creatures: words('Creature'), accidents: words('Accident'), ...CREATURE, ...ACCIDENT },
  ...Object.values(SPECIAL_GROUPS),
);
