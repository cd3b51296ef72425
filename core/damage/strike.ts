import { TROPHY_EFFECTS, trophyEffect } from '../builds/loadout.ts';
import type { Sheet } from '../builds/sheet.ts';
import type { DamageType, Element, Fighter, Range, StatName } from '../facts.ts';
import { figureOf, type MoveFigure, type Row } from '../lookup.ts';
import { type DamageModifiers, falloffShare, perMille } from '../rules/damage.ts';
import { isBehind } from '../rules/geometry.ts';
import { rowTalentValue, talentsOfType, talentValue } from '../talents.ts';
import { type End, exact, single, tidy } from './ranges.ts';
import type { DamageFigures } from './types.ts';

// What goes into one hit: for each figure the caller's own, else the facts'.

export const BACKSTAB_MOVE = 107;
export const EXECUTION_MOVE = 108;
const USUAL_BACK_MULTIPLIER = 1.25;

export interface Strike {
  row?: Row;
  striker: Sheet;
  victim: Sheet;
  /** The row that the victim is in. */
  using?: Row;
  /** The share that gets through a block. */
  blocked?: number;
  given: DamageFigures;
}

export const ELEMENTS_BY_TYPE: Partial<Record<DamageType, { element: Element; resistance: StatName }>> = {
  FIRE: { element: 'fire', resistance: 'fireResistance' },
  POISON: { element: 'poison', resistance: 'poisonResistance' },
  ARCANE: { element: 'arcane', resistance: 'arcaneResistance' },
  DARK: { element: 'dark', resistance: 'darkResistance' },
  PIERCE: { element: 'pierce', resistance: 'pierceResistance' },
};

const PHYSICAL: readonly DamageType[] = ['PHYSICAL'];
const NONE: Range = { min: 0, max: 0 };

export function chosenFigure(row: Row | undefined, figure: MoveFigure, given: number | undefined): Range | null {
  return exact(given) ?? (row ? figureOf(row, figure) : null);
}

/** The types that the hit may have, or `null` if they are unknown. Heroes have only physical attack. */
export function knownTypes({ row, striker, given }: Strike): readonly DamageType[] | null {
  const own = given.damageType ?? row?.part.damageType;
  if (own) return [own];
  if (row?.move.damageTypes?.length) return row.move.damageTypes;
  return !row || striker.fighter?.playable ? PHYSICAL : null;
}

export function typesOf(strike: Strike): readonly DamageType[] {
  return knownTypes(strike) ?? PHYSICAL;
}

/** The type of resistance that a hit meets. A few parts name another than their own. */
export function defenceTypeOf({ row, given }: Strike, type: DamageType): DamageType {
  return given.damageType ?? row?.part.defenceType ?? type;
}

/** The striker's attack stat of a type, if it is known. */
export function typedAttack({ striker: { fighter, block, stats }, given }: Strike, type: DamageType): Range | null {
  if (given.attack !== undefined) return exact(given.attack);
  const element = ELEMENTS_BY_TYPE[type]?.element;
  if (!element) return type === 'OTHER' ? NONE : stats.attack;
  return exact(block?.attacks?.[element]) ?? (fighter?.playable ? NONE : null);
}

export function typedDefence({ victim: { stats }, given }: Strike, type: DamageType): Range | null {
  if (given.defence !== undefined) return exact(given.defence);
  return type === 'OTHER' ? NONE : stats[ELEMENTS_BY_TYPE[type]?.resistance ?? 'defence'];
}

/** Against a victim whose races are unknown, the least is no bonus and the most is every bonus. */
export function raceBonus({ striker: { stats }, victim }: Strike, end: End): number {
  const races = victim.fighter?.races;
  if (!races && end === 'min') return 0;
  return (
    (races?.includes('HUMAN') === false ? 0 : (stats.vsHuman?.[end] ?? 0)) +
    (races?.includes('BEAST') === false ? 0 : (stats.vsBeast?.[end] ?? 0)) +
    (races?.includes('SENDRIL') === false ? 0 : (stats.vsSendril?.[end] ?? 0))
  );
}

export function falloffRange({ row, given: { falloffMin: min, falloffMax: max } }: Strike): Range | null {
  return min !== undefined && max !== undefined ? { min, max } : (row?.part.falloff ?? null);
}

export function falloffOf(strike: Strike): number {
  const { given, victim } = strike;
  const range = given.distance === undefined ? null : falloffRange(strike);
  return range ? falloffShare((given.distance ?? 0) * (victim.fighter?.hitDistanceRate ?? 1), range) : 1;
}

export function canCrit(row: Row | undefined): boolean {
  return row?.part.canCrit !== false && !row?.part.perSecond;
}

export function isCritical({ row, given }: Strike): boolean {
  return !!given.critical && canCrit(row);
}

/** Per mille. Above 0, it multiplies the bonus of a critical hit on the fighter. */
export function critResistanceOf(fighter: Fighter | undefined): number | null {
  const factor = fighter?.setPieces?.find(({ subject }) => subject === 'CRITICAL_BONUS')?.factor;
  return fighter?.critResistance ?? (factor ? factor.max * 1000 : null);
}

/** Per mille that the hit gains by being critical. */
export function critBonusOf(strike: Strike, end: End): number | null {
  const own = critDamageOf(strike);
  return own && (own[end] * (critResistanceOf(strike.victim.fighter) || 1000)) / 1000;
}

export function critDamageOf({ striker, given }: Strike): Range | null {
  return exact(given.critDamage) ?? striker.stats.critDamage;
}

export function weakMultiplierOf({ victim, given }: Strike): number | null {
  return given.weakMultiplier ?? victim.fighter?.weakPoint?.damage ?? null;
}

/** A move protects only inside its armour window. Where that or the moment is unknown, it is taken to. */
function reductionOf({ victim: { fighter, loadout }, using, given }: Strike): number | undefined {
  if (given.reduction !== undefined || !using || !fighter) return given.reduction;
  const { fraction } = given;
  const armoured = using.part.timing?.armour.some(
    ({ start, end }) => fraction === undefined || (fraction >= start && (fraction < end || end >= 1)),
  );
  if (armoured === false) return 0;
  return (using.part.damageReduction ?? 0) + rowTalentValue(fighter, loadout.talents, 'SkillDamageSubAdd', using);
}

function executionBonus({ row, victim }: Strike): number {
  if (row?.move.number !== EXECUTION_MOVE) return 0;
  const status = victim.loadout.statuses.find(({ status }) => status.effect === 'EXECUTION')?.status;
  const own = victim.fighter?.setPieces?.find(({ kind, phases }) => kind === 'EXECUTION' && !phases)?.factor;
  return status?.perMille ?? (own ? (own.min - 1) * 1000 : 0);
}

function lowHealthBonus({ fighter, loadout: { abnormal, health, talents } }: Sheet): number {
  const bonus = fighter?.traits?.lowHealthBonus;
  if (!bonus || !abnormal || health >= 0.5) return 0;
  const type = 'SanHpLowDamageAddRate';
  const boost = health < 0.3 ? talentValue(fighter, talents, type, talentsOfType(fighter, type)) : 0;
  return bonus * perMille(boost);
}

function backMultiplier({ row, victim, given }: Strike): number {
  const multiplier = given.backMultiplier ?? row?.part.backMultiplier ?? USUAL_BACK_MULTIPLIER;
  return multiplier * (given.backDamageRate ?? victim.fighter?.backDamageRate ?? 1);
}

function talentBonus({ fighter, loadout }: Sheet, row: Row | undefined): number {
  return row && fighter ? rowTalentValue(fighter, loadout.talents, 'SkillDamageAdd', row) : 0;
}

/** The Resilience that one hit takes, with the striker's talents. */
export function resilienceDamageOf({ fighter, loadout }: Sheet, row: Row): number | null {
  const bonus = fighter ? rowTalentValue(fighter, loadout.talents, 'SkillWeaknessSubAdd', row) : 0;
  const own = row.part.resilienceDamage ?? single(row.move.resilienceDamage ?? null);
  return own && tidy(own * perMille(bonus));
}

/** The Poise that one hit takes, with the striker's talents. */
export function poiseDamageOf({ fighter, loadout }: Sheet, row: Row): Range | null {
  const bonus = fighter ? rowTalentValue(fighter, loadout.talents, 'SkillToughnessSubAdd', row) : 0;
  const own = figureOf(row, 'poiseDamage');
  return own && { min: own.min + bonus, max: own.max + bonus };
}

export function modifiersOf(strike: Strike, type: DamageType, end: End): DamageModifiers {
  const { row, striker, victim, given } = strike;
  // Damage by the second skips all that turns on the moment of a hit.
  const instant = !row?.part.perSecond;
  return {
    critDamage: isCritical(strike) ? (critBonusOf(strike, end) ?? 0) : undefined,
    behind: instant && given.bearing !== undefined && isBehind(given.bearing) ? backMultiplier(strike) : undefined,
    blocked: instant ? strike.blocked : undefined,
    reduction: instant ? reductionOf(strike) : 0,
    execution: instant ? executionBonus(strike) : 0,
    lowHealth: lowHealthBonus(striker),
    bonus: given.bonus ?? talentBonus(striker, row),
    weakPoint: given.weakPoint ? (weakMultiplierOf(strike) ?? 1) : undefined,
    shields: given.shields,
    casual: victim.loadout.casual,
    egg: victim.loadout.egg,
    immune: type === 'PIERCE' && trophyEffect(victim.loadout.trophies, TROPHY_EFFECTS.other.pierceImmunity) > 0,
  };
}

/** For a reflected shot that takes on the parrier's attack stat, and none of the talents of the parrier's own moves. */
export function borrowedFigures({ stats }: Sheet): DamageFigures {
  return { attack: stats.attack?.min, bonus: 0 };
}
