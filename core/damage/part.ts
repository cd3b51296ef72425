import type { Fighter, Range } from '../facts.ts';
import { figureOf, isWholeMoveFigure, type MoveFigure, type Row } from '../lookup.ts';
import { applyDamageSteps, baseDamage, type DamageModifiers, damageSteps } from '../rules/damage.ts';
import { isBehind } from '../rules/geometry.ts';
import { moveText, rowText } from '../wording.ts';
import type { DamageFigures, MissingFigure, PartDamage } from './types.ts';

const USUAL_BACK_MULTIPLIER = 1.25;

/** One hit: what the facts say of it, and the caller's own figures. */
export interface Strike {
  row?: Row;
  attack: number | null;
  defence: number | null;
  critDamage: number | null;
  victim?: Fighter;
  /** The row that the victim is in. */
  using?: Row;
  casual?: boolean;
  /** The share that gets through a block. */
  blocked?: number;
  given: DamageFigures;
  /** What is taken for granted gets added here. */
  assumptions: Set<string>;
}

/** The caller's figure, else the row's. */
export function chosenFigure(
  { row, assumptions }: Pick<Strike, 'row' | 'assumptions'>,
  figure: MoveFigure,
  given: number | undefined,
): Range | null {
  if (given !== undefined) return { min: given, max: given };
  if (!row) return null;
  if (isWholeMoveFigure(row, figure)) {
    assumptions.add(
      `The figures for all of ${moveText(row.move)} hold for each part, though some may deal less or none.`,
    );
  }
  return figureOf(row, figure);
}

function backMultiplier({ row, victim, given, assumptions }: Strike): number {
  const multiplier = given.backMultiplier ?? row?.part.backMultiplier ?? null;
  const rate = given.backDamageRate ?? victim?.backDamageRate ?? null;
  if (multiplier === null) assumptions.add('From behind, the usual x1.25 applies; backMultiplier sets another.');
  if (rate === null) assumptions.add("The victim's back takes no extra damage; backDamageRate sets some.");
  return (multiplier ?? USUAL_BACK_MULTIPLIER) * (rate ?? 1);
}

/** The multipliers that bear on a hit. `critDamage` is `null` on a critical hit whose size is unknown. */
function modifiersOf(strike: Strike): Omit<DamageModifiers, 'critDamage'> & { critDamage?: number | null } {
  const { row, using, given, assumptions } = strike;
  const cannotCrit = given.critical && row?.part.canCrit === false;
  if (cannotCrit) assumptions.add(`${rowText(row)} cannot be critical.`);
  const reduction = given.reduction ?? using?.part.damageReduction;
  if (using && reduction === null) assumptions.add(`${rowText(using)} reduces no damage; reduction sets some.`);
  return {
    critDamage: given.critical && !cannotCrit ? (given.critDamage ?? strike.critDamage) : undefined,
    behind: isBehind(given.bearing ?? 0) ? backMultiplier(strike) : undefined,
    blocked: strike.blocked,
    reduction: reduction ?? 0,
    bonus: given.bonus,
    casual: strike.casual && strike.victim?.playable !== false,
  };
}

type Formula = Pick<PartDamage, 'rate' | 'power' | 'raw' | 'factor' | 'base' | 'missing'>;

function formulaOf(strike: Strike): Formula {
  const { row, attack, defence, given } = strike;
  const rate = chosenFigure(strike, 'rate', given.rate);
  const power = chosenFigure(strike, 'power', given.power);
  if (attack === null || defence === null || !rate || !power) {
    const ofRow = row ? ` of ${rowText(row)}` : '';
    const missing = [...missingOf({ attack, defence }, ' stat'), ...missingOf({ rate, power }, ofRow)];
    return { rate, power, raw: null, factor: null, base: null, missing };
  }
  const low = baseDamage({ attack, defence, rate: rate.min, power: power.min });
  const high = baseDamage({ attack, defence, rate: rate.max, power: power.max });
  return {
    rate,
    power,
    raw: tidyRange(low.raw, high.raw),
    factor: tidyRange(low.factor, high.factor),
    base: { min: low.damage, max: high.damage },
    missing: [],
  };
}

function missingOf(figures: Record<string, unknown>, suffix: string): MissingFigure[] {
  return Object.keys(figures)
    .filter((parameter) => figures[parameter] === null)
    .map((parameter) => ({ fact: `the ${parameter}${suffix}`, parameter }));
}

/** One part's damage, step by step. `afterDefence` stands in for the formula's first half. */
export function partDamage(strike: Strike, afterDefence?: number): PartDamage {
  const formula: Formula =
    afterDefence === undefined
      ? formulaOf(strike)
      : {
          rate: null,
          power: null,
          raw: null,
          factor: null,
          base: { min: afterDefence, max: afterDefence },
          missing: [],
        };
  const { base } = formula;
  const { critDamage, ...modifiers } = modifiersOf(strike);
  const known = {
    part: strike.row?.part.number ?? null,
    ...formula,
    base: base && tidyRange(base.min, base.max),
    missing: [...formula.missing, ...missingOf({ critDamage }, ' stat')],
  };
  if (!base || critDamage === null) return { ...known, steps: [], unrounded: null, damage: null };
  const steps = damageSteps({ critDamage, ...modifiers });
  const [low, high] = [applyDamageSteps(base.min, steps), applyDamageSteps(base.max, steps)];
  return {
    ...known,
    steps: low.steps.map(({ code, multiplier, damage }, index) => ({
      code,
      multiplier: tidy(multiplier),
      damage: tidyRange(damage, high.steps[index]?.damage ?? damage),
    })),
    unrounded: tidyRange(low.unrounded, high.unrounded),
    damage: { min: low.damage, max: high.damage },
  };
}

/** Drops the noise of floating point, so that 59 x 0.8 + 61 reads 108.2. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

function tidyRange(min: number, max: number): Range {
  return { min: tidy(min), max: tidy(max) };
}
