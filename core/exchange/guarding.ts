import { message } from '../../messages/message.ts';
import { GUARD_RATIOS, raisedGuard } from '../damage/blocked.ts';
import { tidy } from '../damage/ranges.ts';
import type { Move } from '../facts.ts';
import { type Row, rowOf } from '../lookup.ts';
import { guardOf, resolveBlock } from '../rules/guard.ts';
import { rowSaid } from '../said.ts';
import { isMoveUnlocked } from '../talents.ts';
import { attempt } from './attempt.ts';
import { type Blow, blowDamage, blowSaid, exactly, figureIn, land, resilienceTaken } from './blow.ts';
import type { Combatant } from './combatant.ts';
import { gain, needed, neededGauge, record, setGauge, type Turn } from './turn.ts';
import type { Hit } from './types.ts';

/** The move in which a hero such as Elena guards by herself, if she has one. */
function autoGuardOf({ fighter, owned }: Combatant): Move | undefined {
  const move = fighter.moves.find(({ internalName }) => internalName?.startsWith('SkillAutoDefence'));
  return move && fighter.playable && isMoveUnlocked(fighter, owned, move) ? move : undefined;
}

/** What the auto-skill does turns on her swords and her Power, which only the caller knows. */
function autoSkill(turn: Turn): 'DODGE' | 'BLOCK' | 'NONE' {
  const { hit, victim, using, path } = turn;
  if (!autoGuardOf(victim)) return 'NONE';
  const { fighter } = victim;
  if (using && !hit.autoSkill) turn.assumptions.push(message('exchange.assumed.noAutoSkill', { fighter }));
  const question = message('exchange.fact.autoSkill', { fighter });
  const choice = using ? (hit.autoSkill ?? 'NONE') : needed(hit.autoSkill, question, `${path}.autoSkill`);
  if (choice !== 'NONE') {
    record(turn, 'AUTO_SKILL', message('exchange.step.autoSkill', { fighter, choice }), { verdict: 'YES' });
  }
  return choice;
}

/** Plays a hit into a stance, and says whether the guard met it. */
function block(turn: Turn, blow: Blow, stance: Row, guarding: Hit['guarding']): boolean {
  const { hit, row, victim, path, ruleset, played } = turn;
  const { fighter, given } = victim;
  const guard = hit.usingGuard ?? guardOf(stance, victim.stats);

  const overrides = { using: stance.move.number, usingPart: stance.part.number };
  // Whether the guard holds turns on the gauges too, so that is worked out here.
  const asked = attempt(turn, 'BLOCK', {
    overrides,
    ignoring: guarding ? ['GUARD_HOLDS', 'HAS_GUARD', 'WINDOW'] : ['GUARD_HOLDS'],
  });
  if (!asked) return false;

  const perfect = guarding ? guarding === 'PERFECT' : asked.outcome?.guard?.perfect === true;
  const stamina = neededGauge(turn, victim, 'stamina');
  const guardBreak = figureIn(turn, row, 'guardBreak', hit.guardBreak);
  const blocked = {
    guardBreak: exactly(
      guardBreak,
      message('exchange.fact.guardBreak', { blow: blowSaid(blow) }),
      `${path}.guardBreak`,
    ),
    damage: blowDamage(turn, blow).base,
    blockRebound: hit.blockRebound ?? hit.rebound ?? row?.part.blockRebound ?? false,
    resilienceDamage: 0,
  };
  const strength = needed(guard, message('exchange.fact.guard', { row: rowSaid(stance) }), `${path}.usingGuard`);
  const resilience = perfect ? Infinity : resilienceLeft(turn, blow);
  const held = { row: stance, guard: strength, perfect, talents: victim.owned, ruleset, stamina, ratios: given };
  const lacking = GUARD_RATIOS.find((name) => (given[name] ?? fighter[name]) === null);
  const raised = needed(
    raisedGuard(victim.sheet(), held),
    message('exchange.fact.guardRatio', { fighter, parameter: String(lacking) }),
    `${victim.key}State.${lacking}`,
  );
  const resolved = resolveBlock(blocked, { ...raised, maxStamina: victim.full.stamina ?? stamina, resilience });
  played.guard = resolved.result;
  played.result = resolved.result === 'FAILED' ? 'HIT' : 'BLOCKED';
  const { result, attackerBounces: bounces } = resolved;
  record(
    turn,
    'GUARD',
    message('exchange.step.guard', { outcome: message('term.guardResult', { perfect, result }), bounces }),
  );
  setGauge(turn, victim, 'stamina', tidy(resolved.stamina));
  const reward = perfect && fighter.traits?.perfectGuard;
  if (reward) gain(turn, victim, 'stamina', victim.full.stamina && victim.full.stamina * reward.staminaShare);
  land(turn, blow, resolved);
  return true;
}

/** A guard breaks when the hit empties Resilience. A hero has too much for an unknown hit to matter. */
function resilienceLeft(turn: Turn, blow: Blow): number {
  const { victim, path } = turn;
  const lost = resilienceTaken(blow);
  if (victim.fighter.playable && (lost === null || victim.gauges.resilience === null)) {
    turn.assumptions.push(message('exchange.assumed.resilienceHolds'));
    return victim.gauges.resilience ?? Infinity;
  }
  const fact = message('exchange.fact.resilienceDamage', { blow: blowSaid(blow) });
  return neededGauge(turn, victim, 'resilience') - needed(lost, fact, `${path}.resilienceDamage`);
}

/** The last resort: the auto-skill, a block, or the whole hit. */
export function takeHit(turn: Turn): true {
  const { hit, row, striker, victim, path, played } = turn;
  const auto = autoSkill(turn);
  if (auto === 'DODGE') {
    played.result = 'DODGED';
    return true;
  }
  const autoGuard = auto === 'BLOCK' && autoGuardOf(victim);
  const using = autoGuard ? rowOf(victim.fighter, autoGuard.number, 1) : turn.using;
  const sides = { striker, statsOf: striker, victim };
  const blow: Blow = { step: 'DAMAGE', row, ...sides, using, armour: hit.armour, given: hit, path };
  const guarding = auto === 'BLOCK' ? 'PLAIN' : hit.guarding;
  if (row && using && guarding !== 'NONE' && block(turn, blow, using, guarding)) return true;
  played.result = 'HIT';
  land(turn, blow);
  return true;
}
