import Type from 'typebox';
import { curveValue } from '../../core/curves.ts';
import { damage } from '../../core/damage/damage.ts';
import { TALENT_TYPES } from '../../core/facts.ts';
import { isInAutoLock } from '../../core/rules/auto-lock.ts';
import { counterStagger, handOf } from '../../core/rules/counter.ts';
import { applyDamageSteps, damageSteps } from '../../core/rules/damage.ts';
import { resolveBlock } from '../../core/rules/guard.ts';
import { parryFollowUp } from '../../core/rules/parry.ts';
import { returnPath, returnTarget } from '../../core/rules/reflection.ts';
import { RULESETS } from '../../core/ruleset.ts';
import { coversRow, parseCondition } from '../../core/talents.ts';
import { madeUpFacts } from './made-up.ts';
import { quirksOf } from './quirks.ts';
import { defineRule, flag, fraction, keyframes, number, point, type Rule, reactionOf } from './rule.ts';

const BENITA = 10003;
const GUARD_RESULTS = { CLEAN: 'success', CHIP: 'success', BROKEN: 'break', FAILED: 'fail' };

/** The rules that one function of the core answers. */
export const FORMULA_RULES: Record<string, Rule> = {
  curve_value: defineRule({ keyframes, t: fraction }, (given) => ({ value: curveValue(given.keyframes, given.t) })),

  auto_lock: defineRule({ distance: number, angle: number }, ({ distance, angle }) => ({
    in_range: isInAutoLock(distance, angle),
  })),

  stagger: defineRule({ hand: number, resilience: number }, ({ hand, resilience }) => ({
    reaction: reactionOf(counterStagger(true, resilience), handOf(hand)),
  })),

  benita_follow_up: defineRule({ move: number, part: number, huge: flag }, ({ move, part, huge }) => {
    const next = parryFollowUp(quirksOf(BENITA), { move, part }, huge, RULESETS.GAME);
    return { follow_up: next !== null, move, part, ...next };
  }),

  damage: defineRule(
    {
      attack_stat: number,
      base_rate: number,
      power: number,
      defence: number,
      angle: number,
      back_guard_break: number,
      back_damage_rate: number,
      damage_sub: number,
      casual: flag,
    },
    (given) => {
      const answer = damage(madeUpFacts([]), {
        attack: given.attack_stat,
        rate: given.base_rate / 1000,
        power: given.power,
        defence: given.defence,
        bearing: given.angle,
        backMultiplier: given.back_guard_break,
        backDamageRate: given.back_damage_rate,
        reduction: given.damage_sub,
        casual: given.casual,
      });
      return { damage: answer.damage?.min, unrounded: answer.parts[0]?.unrounded?.min };
    },
  ),

  guard: defineRule(
    {
      raw_damage: number,
      guard: number,
      guard_break: number,
      grade: Type.Enum([1, 2]),
      stamina: number,
      max_stamina: number,
      resilience: number,
      resilience_damage: number,
      is_player: flag,
      stamina_talent: number,
      guard_energy_ratio: number,
      guard_damage_ratio: number,
      guard_break_damage_ratio: number,
      block_rebound: flag,
    },
    (given) => {
      const { result, share, stamina, attackerBounces } = resolveBlock(
        {
          damage: given.raw_damage,
          guardBreak: given.guard_break,
          blockRebound: given.block_rebound,
          resilienceDamage: given.resilience_damage,
        },
        {
          guard: given.guard,
          perfect: given.grade === 2,
          stamina: given.stamina,
          maxStamina: given.max_stamina,
          resilience: given.resilience,
          isPlayer: given.is_player,
          staminaDiscount: given.stamina_talent,
          staminaRatio: given.guard_energy_ratio,
          damageRatio: given.guard_damage_ratio,
          breakDamageRatio: given.guard_break_damage_ratio,
        },
      );
      const taken = applyDamageSteps(given.raw_damage, damageSteps({ blocked: share }));
      return { result: GUARD_RESULTS[result], ...taken, stamina, attacker_bounces: attackerBounces };
    },
  ),

  talent_covers: defineRule({ type: number, condition: Type.String(), move: number, part: number }, (given) => {
    const type = Object.entries(TALENT_TYPES).find(([, code]) => code === given.type)?.[0] ?? null;
    const covers = parseCondition(given.condition);
    return { covers: covers && coversRow(type, covers, given.move, given.part) };
  }),

  reflect_target: defineRule(
    { parabolic: flag, shooter_alive: flag, parrier_heading: number, shooter_aim: point, start: point, contact: point },
    ({ parabolic, shooter_alive, parrier_heading, shooter_aim, start, contact }) => {
      const path = returnPath(parabolic ? 'PARABOLIC' : 'STRAIGHT', shooter_alive, RULESETS.GAME);
      return {
        target: returnTarget(path, { start, contact, shooterAim: shooter_aim, parrierHeading: parrier_heading }),
      };
    },
  ),
};
