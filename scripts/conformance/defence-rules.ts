import Type, { type Static, type TObject } from 'typebox';
import { windowAt } from '../../core/curves.ts';
import type { Fighter } from '../../core/facts.ts';
import { guardGrade, guardPart } from '../../core/rules/guard.ts';
import { closeWindows, parryRatchet } from '../../core/rules/parry.ts';
import { RULESETS } from '../../core/ruleset.ts';
import { madeUpFighter, madeUpMove, madeUpTalent } from './made-up.ts';
import { defineRule, flag, fraction, keyframes, number, type Rule, reactionOf } from './rule.ts';
import { DEFENDER, judged, MOVE, NO_MOVE, succeeded } from './scene.ts';

/** By the game's `skillTypeForAI`. */
const STANCES = { 2: 'NONE', 3: 'DEFENCE', 4: 'DEFENCE_LOOP', 5: 'DEFENCE_HIT' } as const;

const boxFields = { keyframes, t: fraction, parry_talent: number, is_monster: flag };

function parrier(given: Static<TObject<typeof boxFields>>): Fighter {
  return madeUpFighter(DEFENDER, {
    playable: !given.is_monster,
    moves: [madeUpMove(MOVE, { curves: { parry: given.keyframes } })],
    talents: [madeUpTalent(1, 'ParryUse', MOVE, given.parry_talent)],
  });
}

export const DEFENCE_RULES: Record<string, Rule> = {
  parry_curve: defineRule(boxFields, (given) => ({
    ratchet: parryRatchet(given.keyframes, given.t),
    // The box is on exactly when it reflects a shot.
    box_on: succeeded(judged('REFLECT', parrier(given), {}, { fraction: given.t, projectile: 'STRAIGHT' })),
    close_window: windowAt(closeWindows(given.keyframes, RULESETS.GAME), given.t) !== undefined,
  })),

  parry: defineRule(
    { ...boxFields, attacker_parryable: flag, parry_rebound: flag, attacker_resilience: number, facing_angle: number },
    (given) => {
      const attack = { parryable: given.attacker_parryable, parryRebound: given.parry_rebound };
      const query = { fraction: given.t, facing: given.facing_angle, resilience: given.attacker_resilience };
      const answer = judged('PARRY', parrier(given), attack, query);
      const outcome = answer.verdict === 'YES' ? answer.outcome : null;
      return {
        parried: succeeded(answer),
        attacker_reaction: reactionOf(outcome?.stagger, outcome?.hand),
        attacker_resilience: outcome ? outcome.resilience : given.attacker_resilience,
      };
    },
  ),

  beat_back: defineRule({ in_move: flag, row_enabled: flag, talent_value: number, keyframes, t: fraction }, (given) => {
    const defender = madeUpFighter(DEFENDER, {
      playable: true,
      moves: [madeUpMove(MOVE, { beatsBack: given.row_enabled, curves: { beatBack: given.keyframes } })],
      talents: [madeUpTalent(1, 'SkillBeatBack', MOVE, given.talent_value)],
    });
    const query = { using: given.in_move ? MOVE : NO_MOVE, fraction: given.t };
    return { beat_back: succeeded(judged('BEAT_BACK', defender, {}, query)) };
  }),

  block_stance: defineRule(
    {
      stance_type: Type.Enum([2, 3, 4, 5]),
      part: Type.Integer({ minimum: 1, maximum: 20 }),
      keyframes,
      t: fraction,
      attacker_blockable: flag,
      stamina: number,
      angle: number,
    },
    (given) => {
      const stance = { stance: STANCES[given.stance_type], curves: { defence: given.keyframes } };
      const move = madeUpMove(MOVE, ...Array.from({ length: given.part - 1 }, () => ({})), stance, {});
      const defender = madeUpFighter(DEFENDER, { playable: true, moves: [move] });
      const query = { usingPart: given.part, fraction: given.t, stamina: given.stamina, bearing: given.angle };
      // The cases ask whether the guard meets the hit. One with no damage leaves nothing to break it.
      const answer = judged('BLOCK', defender, { blockable: given.attacker_blockable, rate: 0 }, query);
      const part = move.parts[given.part - 1];
      const grade = part && guardGrade(part, given.t);
      return { blocked: succeeded(answer), grade, guard_part: part && grade ? guardPart(part) : 0 };
    },
  ),
};
