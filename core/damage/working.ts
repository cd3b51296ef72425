import { trophyBoost } from '../builds/loadout.ts';
import { type DamageType, isHarmless, type Range } from '../facts.ts';
import {
  type AppliedDamage,
  applyDamageSteps,
  type BaseDamage,
  baseDamage,
  type DamageStep,
  type DamageStepCode,
  damageSteps,
} from '../rules/damage.ts';
import { between, type End, opposite } from './ranges.ts';
import {
  chosenFigure,
  critDamageOf,
  defenceTypeOf,
  falloffOf,
  isCritical,
  modifiersOf,
  raceBonus,
  type Strike,
  typedAttack,
  typedDefence,
  typesOf,
  weakMultiplierOf,
} from './strike.ts';

/** The formula, worked through with one value for each figure. */
export interface Reckoning {
  type: DamageType;
  attack: number;
  /** With the trophies whose condition holds. */
  defence: number;
  base: BaseDamage;
  applied: AppliedDamage<DamageStepCode>;
  damage: number;
}

/** The lightest and the heaviest hit that the figures allow. */
export type Working = Record<End, Reckoning>;

/** An unknown elemental stat has the physical one stand in for it, which `caveatsOf` then says. */
export function attackOf(strike: Strike, type: DamageType): Range | null {
  return typedAttack(strike, type) ?? strike.striker.stats.attack;
}

export function defenceOf(strike: Strike, type: DamageType): Range | null {
  return typedDefence(strike, defenceTypeOf(strike, type)) ?? strike.victim.stats.defence;
}

function defenceBoost(strike: Strike, type: DamageType, end: End): number {
  const meets = defenceTypeOf(strike, type);
  return meets === 'PIERCE'
    ? 1
    : trophyBoost(strike.victim.loadout, meets === 'PHYSICAL' ? 'defence' : 'resistance', end);
}

type Steps = readonly DamageStep<DamageStepCode>[];

function finish(type: DamageType, steps: Steps, base: BaseDamage, attack: number, defence: number): Reckoning {
  const applied = applyDamageSteps(base.damage, steps);
  return { type, attack, defence, base, applied, damage: applied.damage };
}

type Figures = Record<'rate' | 'power' | 'attack' | 'defence', Range>;

function reckon(strike: Strike, type: DamageType, end: End, figures: Figures, steps: Steps): Reckoning {
  const { rate, power } = figures;
  const attack = figures.attack[end];
  const defence = figures.defence[opposite(end)] * defenceBoost(strike, type, opposite(end));
  const base = baseDamage({
    attack,
    rate: rate[end],
    power: power[end],
    defence,
    raceBonus: raceBonus(strike, end),
    boost: trophyBoost(strike.striker.loadout, 'attack', end),
    falloff: falloffOf(strike),
  });
  return finish(type, steps, base, attack, defence);
}

/** Whether both ends are the same hit, as most are. A trophy or a critical hit may bring a range of its own. */
function hasOneEnd({ striker, victim, given }: Strike, { rate, power, attack, defence }: Figures): boolean {
  const isExact =
    rate.min === rate.max && power.min === power.max && attack.min === attack.max && defence.min === defence.max;
  return isExact && !given.critical && striker.loadout.trophies.length + victim.loadout.trophies.length === 0;
}

function lacksMultiplier(strike: Strike): boolean {
  return (
    (isCritical(strike) && !critDamageOf(strike)) || (!!strike.given.weakPoint && weakMultiplierOf(strike) === null)
  );
}

/** Whether the part can't hit. The caller's own rate or power says that it does. */
export function dealsNothing({ row, given }: Pick<Strike, 'row' | 'given'>): boolean {
  return !!row && given.rate === undefined && given.power === undefined && isHarmless(row.move, row.part) === true;
}

/** One hit, or `null` if a figure is unknown. Every damage figure in Riposte comes from here. */
export function workOut(strike: Strike): Working | null {
  const rate = chosenFigure(strike.row, 'rate', strike.given.rate);
  const power = chosenFigure(strike.row, 'power', strike.given.power);
  if (!rate || !power || lacksMultiplier(strike)) return null;
  let working: Working | null = null;
  for (const type of typesOf(strike)) {
    const attack = attackOf(strike, type);
    const defence = defenceOf(strike, type);
    if (!attack || !defence) return null;
    const figures = { rate, power, attack, defence };
    const steps = damageSteps(modifiersOf(strike, type, 'min'));
    // Of the multipliers, only a critical's can be a range.
    const highest = strike.given.critical ? damageSteps(modifiersOf(strike, type, 'max')) : steps;
    const min = reckon(strike, type, 'min', figures, steps);
    const max = hasOneEnd(strike, figures) ? min : reckon(strike, type, 'max', figures, highest);
    working ??= { min, max };
    if (min.damage < working.min.damage) working.min = min;
    if (max.damage > working.max.damage) working.max = max;
  }
  return working;
}

/** A hit whose damage after defence the caller gives, as for a trap. */
export function workOutFrom(strike: Strike, afterDefence: number): Working | null {
  if (lacksMultiplier(strike)) return null;
  const base = { raw: afterDefence, factor: 1, damage: afterDefence };
  const [type = 'PHYSICAL'] = typesOf(strike);
  const at = (end: End): Reckoning => finish(type, damageSteps(modifiersOf(strike, type, end)), base, 0, 0);
  const min = at('min');
  return { min, max: strike.given.critical ? at('max') : min };
}

export function damageOf({ min, max }: Working): Range {
  return { min: min.damage, max: max.damage };
}

/** The damage after defence, and before any multiplier. */
export function baseOf({ min, max }: Working): Range {
  return between(min.base.damage, max.base.damage);
}
