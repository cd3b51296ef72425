import { applyDamageSteps } from '../../rules/damage.ts';

export interface MeterTuning {
  chargePerDamage: number;
  fullCharge: number;
  experiencePerDamage: number;
}

/** What the player has earned. It has no clock: nothing but `creditDamage` adds to it. */
export interface Meter {
  charge: number;
  experience: number;
}

/** Sets the charge as given, without the rate that turns damage into charge. */
export function setCharge(meter: Meter, charge: number): Meter {
  return { ...meter, charge };
}

/** The one step at which damage is credited: it awards the experience and the charge together. */
export function creditDamage(meter: Meter, damage: number, tuning: MeterTuning): Meter {
  const plus = (earned: number, code: string, multiplier: number): number =>
    withoutNoise(earned + applyDamageSteps(damage, [{ code, multiplier }]).unrounded);
  return {
    charge: Math.min(tuning.fullCharge, plus(meter.charge, 'CHARGE', tuning.chargePerDamage)),
    experience: plus(meter.experience, 'EXPERIENCE', tuning.experiencePerDamage),
  };
}

/** Without this, many small gains that add up to a full meter could stop a hair short of it. */
function withoutNoise(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}
