import Type, { type Static, type TObject } from 'typebox';
import { exchange } from '../../core/exchange/index.ts';
import type { Curve, Fighter } from '../../core/facts.ts';
import { COUNTER_MOVE } from '../../core/lookup.ts';
import { madeUpFacts, madeUpFighter, madeUpMove, madeUpTalent, madeUpTrap } from './made-up.ts';
import { defineRule, flag, fraction, keyframes, number, type Rule, reactionOf } from './rule.ts';
import { ATTACKER, attackerWith, DEFENDER, judged, MOVE, NO_MOVE, succeeded } from './scene.ts';

const TWO_FACED_MAN = 20037;
const TRAP = 1;
const ALWAYS: Curve = [[0, 1]];
const OUTCOMES: Record<string, string> = { COUNTERED: 'counter', BEATEN_BACK: 'beat_back', HIT: 'damage' };

const counterFields = {
  has_counter_move: flag,
  in_move: flag,
  in_counter_move: flag,
  defender_priority: number,
  keyframes,
  t: fraction,
  required_talent: number,
  talent_value: number,
};
type CounterFields = Static<TObject<typeof counterFields>>;

/** A hero, whatever its id, because only a hero's talent value can be chosen. */
function counterer(id: number, given: CounterFields): Fighter {
  const stance = { priority: given.defender_priority, curves: { counter: given.keyframes } };
  const counter = madeUpMove(COUNTER_MOVE, { ...stance, unlockValue: given.required_talent });
  return madeUpFighter(id, {
    playable: true,
    moves: [madeUpMove(MOVE, stance), ...(given.has_counter_move ? [counter] : [])],
    talents: [madeUpTalent(1, 'SkillOpen', COUNTER_MOVE, given.talent_value)],
  });
}

function timing({ in_move, in_counter_move, t }: CounterFields): { using: number; fraction: number } {
  if (!in_move) return { using: NO_MOVE, fraction: t };
  return { using: in_counter_move ? COUNTER_MOVE : MOVE, fraction: t };
}

function counterRule(id: number): Rule {
  return defineRule(
    { ...counterFields, attacker_counterable: flag, attacker_priority: number, distance: number, angle: number },
    (given) => {
      const attack = { counterable: given.attacker_counterable, priority: given.attacker_priority };
      const place = { distance: given.distance, bearing: given.angle };
      return { counter: succeeded(judged('COUNTER', counterer(id, given), attack, { ...timing(given), ...place })) };
    },
  );
}

export const COUNTER_RULES: Record<string, Rule> = {
  counter: counterRule(DEFENDER),
  counter_20037: counterRule(TWO_FACED_MAN),

  counter_block_gate: defineRule(
    { fighter: number, move: number, playthrough: number, blocked_hits: number },
    (given) => {
      const stance = madeUpMove(given.move, { priority: 2, curves: { counter: ALWAYS } });
      const defender = madeUpFighter(given.fighter, { moves: [stance, madeUpMove(COUNTER_MOVE, {})] });
      const query = { using: given.move, journey: given.playthrough, blockedHits: given.blocked_hits };
      return { counter: succeeded(judged('COUNTER', defender, { counterable: true }, query)) };
    },
  ),

  trap_counter: defineRule({ ...counterFields, trap_priority: number }, (given) => {
    const query = { ...timing(given), attacker: undefined, move: undefined, part: undefined, trap: TRAP };
    const traps = [madeUpTrap(TRAP, given.trap_priority)];
    return { counter: succeeded(judged('COUNTER', counterer(DEFENDER, given), {}, query, traps)) };
  }),

  hit_order: defineRule(
    {
      trap: flag,
      counter_window_open: flag,
      defender_priority: number,
      attacker_priority: number,
      keep: flag,
      counter_stamina_cost: number,
      stamina: number,
      beat_back_ready: flag,
      counter_rebound: flag,
      attacker_resilience: Type.Number({ minimum: 0 }),
    },
    (given) => {
      const stance = madeUpMove(MOVE, {
        priority: given.defender_priority,
        keep: given.keep,
        beatsBack: given.beat_back_ready,
        curves: { counter: given.counter_window_open ? ALWAYS : [], beatBack: ALWAYS },
      });
      const defender = madeUpFighter(DEFENDER, {
        playable: true,
        moves: [stance, madeUpMove(COUNTER_MOVE, { staminaCost: given.counter_stamina_cost })],
        talents: [madeUpTalent(1, 'SkillBeatBack', MOVE, 1)],
      });
      const attack = { counterable: true, priority: given.attacker_priority, counterRebound: given.counter_rebound };
      const facts = madeUpFacts([defender, attackerWith(attack)], [madeUpTrap(TRAP, given.attacker_priority)]);
      const { log, stop } = exchange(facts, {
        rules: 'GAME',
        attacker: ATTACKER,
        defender: DEFENDER,
        attackerState: { resilience: given.attacker_resilience },
        defenderState: { stamina: given.stamina },
        hits: [{ ...(given.trap ? { trap: TRAP, damage: 1 } : { move: MOVE }), using: MOVE, fraction: 0.5 }],
      });
      const [played] = log;
      if (stop || !played) throw new Error(stop?.detail);
      return {
        outcome: OUTCOMES[played.result ?? ''],
        switches_to_105: played.next?.move === COUNTER_MOVE,
        attacker_reaction: reactionOf(played.stagger, played.hand),
      };
    },
  ),
};
