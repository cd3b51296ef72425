import { message } from '../../messages/message.ts';
import { DODGE_MOVE, firesShot, isKnownShot, rowOf } from '../lookup.ts';
import { beatBackBonus } from '../rules/beat-back.ts';
import { canPayForCounter } from '../rules/counter.ts';
import { completesStreak, reflectShot } from '../rules/reflection.ts';
import { rowSaid } from '../said.ts';
import type { ExchangeHit, Outcome, RowRef } from '../shapes.ts';
import { attempt } from './attempt.ts';
import { land, pay, weaken } from './blow.ts';
import { gain, needed, neededGauge, record, type Turn } from './turn.ts';

// Each function tries one answer to the hit, and says whether that ended it.

function settle({ played, striker }: Turn, result: ExchangeHit['result'], outcome?: Outcome): true {
  played.result = result;
  if (!outcome) return true;
  const { stagger, hand, next } = outcome;
  played.next = next;
  if (stagger === 'NONE' || striker.gauges.resilience !== null) Object.assign(played, { stagger, hand });
  return true;
}

/** Plays the victim's answering blows on the striker, until one fells it. One that misses still has its cost. */
function strikeBack(turn: Turn, parts: readonly Omit<RowRef, 'name'>[], lands: boolean): void {
  const { hit, striker, victim, path } = turn;
  for (const [index, { move, part }] of parts.entries()) {
    const row = rowOf(victim.fighter, move, part);
    if (!row || striker.gauges.hp === 0) return;
    const given = hit.strike?.[index] ?? {};
    const sides = { striker: victim, statsOf: victim, victim: striker };
    if (lands) {
      land(turn, { step: 'STRIKE', row, ...sides, given, path: `${path}.strike[${index}]` });
    } else {
      record(turn, 'STRIKE', message('exchange.step.miss', { row: rowSaid(row) }));
      pay(turn, victim, row, given);
    }
  }
}

function strikeConnects({ hit, assumptions }: Turn): boolean {
  if (hit.strikeLands === undefined) assumptions.push(message('exchange.assumed.strikeLands'));
  return hit.strikeLands ?? true;
}

export function dodge(turn: Turn): boolean {
  const { hit, victim, using } = turn;
  const stillSafe = victim.invulnerableUntil !== null && hit.at !== undefined && hit.at < victim.invulnerableUntil;
  if (hit.invulnerable ?? stillSafe) {
    record(turn, 'DODGE', message('exchange.step.invulnerable', { fighter: victim.fighter }), { verdict: 'YES' });
    return settle(turn, 'DODGED');
  }
  if (!using || hit.invulnerable === false) return false;
  if (using.part.curves.invulnerable === null) {
    // The sources give every window of a hero's plain dodge, and no other invulnerability.
    const isPlainDodge = using.move.number === DODGE_MOVE;
    if (isPlainDodge && victim.fighter.playable) return false;
    if (!isPlainDodge && using.move.category !== 'dodge') {
      turn.assumptions.push(message('exchange.assumed.vulnerable', { row: rowSaid(using) }));
      return false;
    }
  }
  return attempt(turn, 'DODGE') !== null && settle(turn, 'DODGED');
}

export function parry(turn: Turn): boolean {
  const { hit, row, using, striker, path } = turn;
  const isShot = hit.projectile ?? (!hit.parryable && row && isKnownShot(row));
  const outcome = row && using && !isShot && attempt(turn, 'PARRY')?.outcome;
  if (!outcome) return false;
  settle(turn, 'PARRIED', { ...outcome, next: null });
  if (outcome.stagger !== 'NONE') {
    neededGauge(turn, striker, 'resilience');
    needed(outcome.stagger, message('exchange.fact.rebounds', { row: rowSaid(row) }), `${path}.rebound`);
    weaken(turn, striker);
  }

  if (outcome.next) {
    const size = message('exchange.fact.size', { fighter: striker.fighter });
    needed(striker.given.huge ?? striker.fighter.huge, size, `${striker.key}State.huge`);
    turn.played.next = outcome.next;
    strikeBack(turn, [outcome.next], strikeConnects(turn));
  }
  return true;
}

export function reflect(turn: Turn): boolean {
  const { hit, row, using, striker, victim } = turn;
  const mayBeShot = hit.projectile ?? (row && firesShot(row) !== false);
  const outcome = row && using && mayBeShot && attempt(turn, 'REFLECT')?.outcome;
  if (!outcome) return false;
  settle(turn, 'REFLECTED', outcome);
  if (hit.at !== undefined) victim.reflectionTimes.push(hit.at);
  const streak = victim.fighter.traits?.reflectionStreak;
  if (streak && !victim.reflectionStreak && completesStreak(victim.fighter, victim.reflectionTimes)) {
    victim.reflectionStreak = true;
    record(turn, 'STREAK', message('exchange.step.streak', streak));
  }
  if (outcome.shot?.path === 'ARC_AHEAD' ? hit.strikeLands : strikeConnects(turn)) {
    const { rate, power, poiseDamage, resilienceDamage, sanityDamage } = hit;
    const statsOf = reflectShot(striker, victim, turn.ruleset).statsOf;
    const given = { rate, power, poiseDamage, resilienceDamage, sanityDamage, ...hit.strike?.[0] };
    land(turn, { step: 'STRIKE', row, statsOf, victim: striker, given, path: `${turn.path}.strike[0]` });
  }
  return true;
}

export function counter(turn: Turn): boolean {
  const { row, using, striker, victim, ruleset, path, played } = turn;
  const outcome = using && attempt(turn, 'COUNTER')?.outcome;
  if (!outcome) return false;
  if (victim.gauges.stamina === null && !canPayForCounter(victim.fighter, using.part, 0)) {
    turn.assumptions.push(message('exchange.assumed.enoughStamina', { fighter: victim.fighter }));
  }
  settle(turn, 'COUNTERED', outcome);
  if (row && striker.gauges.resilience === 0)
    needed(outcome.stagger, message('exchange.fact.rebounds', { row: rowSaid(row) }), `${path}.rebound`);
  if (played.stagger === 'HAND_WEAK') weaken(turn, striker);
  if (outcome.next)
    strikeBack(turn, outcome.strike, !!row && (ruleset.counterStrikeAlwaysLands || strikeConnects(turn)));
  return true;
}

export function beatBack(turn: Turn): boolean {
  const { hit, using, victim } = turn;
  const outcome = using && attempt(turn, 'BEAT_BACK')?.outcome;
  if (!outcome) return false;
  record(turn, 'BONUS', outcome.summary);
  gain(turn, victim, 'rage', outcome.rage);
  const { invulnerableSeconds } = beatBackBonus(victim.fighter, victim.owned, using);
  if (invulnerableSeconds > 0 && hit.at !== undefined) victim.invulnerableUntil = hit.at + invulnerableSeconds;
  return settle(turn, 'BEATEN_BACK', outcome);
}
