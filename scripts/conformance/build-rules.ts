import Type from 'typebox';
import { build } from '../../core/builds/index.ts';
import { single } from '../../core/damage/ranges.ts';
import type { Interval, Range } from '../../core/facts.ts';
import { fighterOf, rowOf } from '../../core/lookup.ts';
import { defineRule, flag, number, type Rule } from './rule.ts';
import { TYPED_DAMAGE } from './typed-damage.ts';

/** A range stays one, and so fails to match. */
function figure(range: Range | null): unknown {
  return single(range) ?? range;
}

function figures(ranges: Record<string, Range | null>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(ranges).map(([name, range]) => [name, figure(range)]));
}

function pair({ start, end }: Interval): number[] {
  return [start, end];
}

const attributes = Type.Object(
  { strength: number, dexterity: number, vigor: number, intellect: number, vitality: number, endurance: number },
  { additionalProperties: false },
);

export const BUILD_RULES: Record<string, Rule> = {
  hero_stats: defineRule(
    {
      hero: number,
      attributes,
      casual: flag,
      abnormal: flag,
      talents: Type.Array(Type.Object({ id: number, level: number })),
      trophies: Type.Array(Type.Object({ id: number, plus: number })),
      statuses: Type.Array(number),
    },
    ({ attributes: scores, talents, trophies, ...rest }, facts) => {
      const { stats } = build(facts, {
        ...rest,
        ...scores,
        talents: talents.map(({ id, level }) => `${id}:${level}`),
        trophies: trophies.map(({ id, plus }) => `${id}:${plus}`),
        // The game's functions answer for any scores, and some cases lie past the highest level.
        hypothetical: true,
      });
      const { resistances, raceBonus, critRate, critDamage, staminaRegen, ...plain } = stats;
      return {
        ...figures({ ...plain, crit_rate: critRate, crit_damage: critDamage, stamina_regen: staminaRegen }),
        resistance: figures(resistances),
        race_bonus: figures(raceBonus),
      };
    },
    { needs: 'tables' },
  ),

  typed_damage: TYPED_DAMAGE,

  hit_timing: defineRule(
    { fighter: number, move: number, part: number },
    ({ fighter, move, part }, facts) => {
      const timing = rowOf(fighterOf(facts, fighter), move, part)?.part.timing;
      if (!timing) return {};
      const { active, strikes, armour, exit, runExit, combo } = timing;
      return {
        active: active.map(pair),
        strikes,
        armour: armour.map(pair),
        exit,
        run_exit: runExit,
        combo: combo && pair(combo),
      };
    },
    { needs: 'tables' },
  ),
};
