import type { Range } from '../facts.ts';
import type { PartDamage } from '../shapes.ts';
import { missingOf } from './assumptions.ts';
import { tidy, tidyRange } from './ranges.ts';
import { chosenFigure, falloffOf, knownTypes, type Strike } from './strike.ts';
import { damageOf, type Reckoning, type Working, workOut } from './working.ts';

const NOTHING: Range = { min: 0, max: 0 };
const UNWORKED = { attack: null, defence: null, raw: null, factor: null, falloff: null, base: null };

/** A part that can't hit. */
export function harmlessPart(part: number | null): PartDamage {
  const figures = { rate: null, power: null, ...UNWORKED, steps: [], unrounded: NOTHING, damage: NOTHING };
  return { part, type: null, types: [], harmless: true, hits: 0, ...figures, missing: [] };
}

/** One part's working, as an answer shows it. Each figure has enough places to redo the next by hand. */
export function shownPart(strike: Strike, working: Working | null, hits: number): PartDamage {
  const { row, given } = strike;
  const types = [...(knownTypes(strike) ?? [])];
  const head = {
    part: row?.part.number ?? null,
    type: types.length === 1 ? (types[0] ?? null) : null,
    types,
    harmless: false,
    hits,
    rate: chosenFigure(row, 'rate', given.rate),
    power: chosenFigure(row, 'power', given.power),
  };
  if (!working) {
    // An unknown multiplier leaves the figures before it known.
    const plain = workOut({ ...strike, given: { ...given, critical: false, weakPoint: false } });
    const known = plain ? shownPart(strike, plain, hits) : { ...head, ...UNWORKED };
    return { ...known, steps: [], unrounded: null, damage: null, missing: missingOf(strike) };
  }
  const span = (figure: (end: Reckoning) => number): Range => tidyRange(figure(working.min), figure(working.max));
  return {
    ...head,
    attack: span(({ attack }) => attack),
    defence: span(({ defence }) => defence),
    raw: span(({ base }) => base.raw),
    factor: span(({ base }) => base.factor),
    falloff: tidy(falloffOf(strike)),
    base: span(({ base }) => base.damage),
    steps: working.min.applied.steps.map(({ code, multiplier, added = 0, damage }, index) => ({
      code,
      multiplier: tidy(multiplier),
      added,
      damage: tidyRange(damage, working.max.applied.steps[index]?.damage ?? damage),
    })),
    unrounded: span(({ applied }) => applied.unrounded),
    damage: damageOf(working),
    missing: [],
  };
}
