import { type Message, message } from '../../messages/message.ts';
import { tidy } from '../damage/ranges.ts';
import type { UnansweredReason } from '../damage/types.ts';
import type { Facts } from '../facts.ts';
import type { Row } from '../lookup.ts';
import type { Ruleset } from '../ruleset.ts';
import type { ExchangeHit, ExchangeStep } from '../shapes.ts';
import type { Combatant } from './combatant.ts';
import type { ExchangeQuery, Gauge, Hit } from './types.ts';

/** One hit as it is played. */
export interface Turn {
  facts: Facts;
  query: ExchangeQuery;
  ruleset: Ruleset;
  assumptions: Message[];
  hit: Hit;
  /** The hit's place in the request, such as `hits[2]`. */
  path: string;
  striker: Combatant;
  victim: Combatant;
  /** The striker's row. A trap has none. */
  row?: Row;
  using?: Row;
  played: ExchangeHit;
}

/** Ends the exchange where it stands. It is thrown, since any step at any depth may meet an unknown figure. */
export class Halt extends Error {
  readonly detail: Message;
  readonly reason: UnansweredReason;
  readonly parameter: string;

  constructor(detail: Message, parameter: string, reason: UnansweredReason = 'UNKNOWN_FIGURE') {
    super(detail.id);
    this.detail = detail;
    this.reason = reason;
    this.parameter = parameter;
  }
}

export function unknown(fact: Message | string, parameter: string): Halt {
  return new Halt(message('exchange.unknown', { fact }), parameter);
}

export function needed<Value>(value: Value | null | undefined, fact: Message, parameter: string): Value {
  if (value === null || value === undefined) throw unknown(fact, parameter);
  return value;
}

export function neededGauge(
  { path }: Turn,
  { fighter, gauges, key }: Combatant,
  gauge: 'stamina' | 'resilience',
): number {
  return needed(gauges[gauge], message(`exchange.fact.${gauge}`, { fighter }), `${path}.${key}Gauges.${gauge}`);
}

export function record(
  turn: Turn,
  step: ExchangeStep['step'],
  detail: Message,
  more: Partial<ExchangeStep> = {},
): void {
  const plain = { verdict: null, reason: null, damage: null, changes: [], caveats: [] };
  turn.played.steps.push({ step, ...plain, detail, ...more });
}

/** Moves a gauge to a value, as part of the last step recorded. `change` says how far, for when either end is unknown. */
export function setGauge(turn: Turn, who: Combatant, gauge: Gauge, value: number | null, change?: number | null): void {
  const [before, total] = [who.gauges[gauge], who.change[gauge]];
  const moved = before === null || value === null ? (change ?? null) : tidy(value - before);
  if (moved === 0 || (moved === null && value === before && total === null)) return;
  who.gauges[gauge] = value;
  who.change[gauge] = moved === null || total === null ? null : tidy(total + moved);
  const entry = { fighter: who.role, gauge: gauge.toUpperCase() as Uppercase<Gauge>, change: moved, value };
  turn.played.steps.at(-1)?.changes.push(entry);
}

/** An unknown amount makes the gauge unknown. */
export function gain(turn: Turn, who: Combatant, gauge: Gauge, amount: number | null): void {
  const before = who.gauges[gauge];
  const reached = before === null || amount === null ? null : Math.max(0, before + amount);
  const value = reached === null ? null : tidy(Math.min(reached, Math.max(who.full[gauge] ?? Infinity, before ?? 0)));
  setGauge(turn, who, gauge, value, amount === null ? null : tidy(amount));
}

export function drain(turn: Turn, who: Combatant, gauge: Gauge, amount: number | null): void {
  if (who.gauges[gauge] !== 0) gain(turn, who, gauge, amount === null ? null : -amount);
}
