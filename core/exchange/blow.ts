import { chosenFigure, partDamage, type Strike } from '../damage/part.ts';
import type { DamageFigures } from '../damage/types.ts';
import type { Range } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { rageGain } from '../rules/counter.ts';
import type { Block } from '../rules/guard.ts';
import { nameOf, rangeText, rowText } from '../wording.ts';
import type { Combatant } from './combatant.ts';
import { drain, gain, Halt, needed, record, setGauge, type Turn } from './turn.ts';
import type { BlowFigures } from './types.ts';

/** One part on its way to a fighter: the hit itself, or the answer to it. */
export interface Blow {
  step: 'DAMAGE' | 'STRIKE';
  row?: Row;
  /** Who gains its Rage and Sanity. Nobody does from a trap or a reflected shot. */
  striker?: Combatant;
  statsOf: Combatant;
  victim: Combatant;
  using?: Row;
  armour?: number;
  given: BlowFigures & DamageFigures;
  /** Where `given` stands in the request. */
  path: string;
}

export function blowText({ row }: Pick<Blow, 'row'>): string {
  return row ? rowText(row) : 'the trap';
}

/** The one value of a figure. A range is not enough to carry a gauge. */
export function exactly(figure: Range | null, fact: string, parameter: string): number {
  const range = needed(figure, fact, parameter);
  if (range.min !== range.max) throw new Halt(`${fact} is known only as ${rangeText(range)}`, parameter);
  return range.min;
}

/** The damage before the guard and after everything. */
export function blowDamage(turn: Turn, blow: Blow, blocked?: number): { base: number; damage: number } {
  const { row, statsOf, victim, given, path } = blow;
  const strike: Strike = {
    row,
    attack: statsOf.given.attack ?? statsOf.stats?.attack ?? null,
    defence: victim.given.defence ?? victim.stats?.defence ?? null,
    critDamage: statsOf.stats?.critDamage ?? null,
    victim: victim.fighter,
    using: blow.using,
    casual: turn.query.casual,
    blocked,
    given,
    assumptions: turn.assumptions,
  };
  if (!row) needed(given.damage, "the trap's damage", `${path}.damage`);
  const { rate, power, base, damage, missing } = partDamage(strike, given.damage);
  const [lacking] = missing;
  if (lacking) {
    const owner = { attack: `${statsOf.key}State`, defence: `${victim.key}State` }[lacking.parameter] ?? path;
    throw new Halt(`${lacking.fact} is unknown`, `${owner}.${lacking.parameter}`);
  }
  for (const [name, figure] of Object.entries({ rate, power })) {
    if (figure) exactly(figure, `the ${name} of ${blowText(blow)}`, `${path}.${name}`);
  }
  return { base: base?.min ?? 0, damage: damage?.min ?? 0 };
}

export function resilienceDamageOf({ row, given }: Blow): number | null {
  return given.resilienceDamage ?? row?.part.resilienceDamage ?? null;
}

function poiseDamageOf({ assumptions }: Turn, { row, given }: Blow): number | null {
  const range = chosenFigure({ row, assumptions }, 'poiseDamage', given.poiseDamage);
  return range && range.min === range.max ? range.min : null;
}

/** The boss pages list it among a move's statuses, as "Sanity -3". */
function sanityDamageOf({ row, given }: Blow): number | null {
  const listed = /sanity -(\d+)/i.exec(row?.move.statuses.join() ?? '');
  return given.sanityDamage ?? row?.part.sanityDamage ?? (listed && Number(listed[1]));
}

export function weaken(turn: Turn, who: Combatant): void {
  if (who.weakened) return;
  who.weakened = true;
  record(turn, 'WEAKENED', `with no Resilience left, ${nameOf(who.fighter)} is Weakened`);
  setGauge(turn, who, 'resilience', 0);
  setGauge(turn, who, 'poise', 0);
}

export function pay(turn: Turn, who: Combatant, row: Row, given: BlowFigures): void {
  drain(turn, who, 'stamina', given.staminaCost ?? row.part.staminaCost);
  drain(turn, who, 'rage', row.part.rageCost ?? 0);
}

/** Deals a blow, or what a block lets through of it. */
export function land(turn: Turn, blow: Blow, block?: Block): void {
  const { row, striker, victim, using, given, path } = blow;
  const poiseDamage = block ? 0 : poiseDamageOf(turn, blow);
  const armour = blow.armour ?? (using ? using.part.armour : 0);
  const { poise } = victim.gauges;
  const flinches = !block && poiseDamage !== null && poise !== null && armour !== null && poiseDamage >= poise + armour;
  // Emptying Poise inside an armour window is a sure critical, if the move can be one.
  const critical =
    flinches && armour > 0
      ? needed(
          given.critical ?? row?.part.canCrit,
          `whether ${blowText(blow)} is critical on breaking armour`,
          `${path}.critical`,
        )
      : given.critical;
  const { damage } = blowDamage(turn, { ...blow, given: { ...given, critical } }, block?.share);

  const reaction = flinches ? ', and causes a flinch' : '';
  record(turn, blow.step, `${blowText(blow)} deals ${damage} damage to ${nameOf(victim.fighter)}${reaction}`, {
    damage,
  });
  drain(turn, victim, 'hp', damage);
  drain(turn, victim, 'resilience', resilienceDamageOf(blow));
  drain(turn, victim, 'poise', block?.result === 'FAILED' ? poise : poiseDamage);
  drain(turn, victim, 'sanity', sanityDamageOf(blow));
  if (row && striker) {
    if (blow.step === 'STRIKE') pay(turn, striker, row, given);
    gain(turn, striker, 'rage', given.rageGain ?? rageGain(row.part, turn.ruleset) ?? row.part.rageOnUse);
    gain(turn, striker, 'sanity', given.sanityGain ?? row.part.sanityGain);
  }
  if (victim.gauges.hp === 0) return;
  if (victim.gauges.resilience === 0) weaken(turn, victim);
  else if (victim.gauges.resilience === null) victim.weakened ||= null;
  if (block || victim.weakened || victim.gauges.poise !== 0 || victim.full.poise === 0) return;
  if (flinches) turn.assumptions.add('A flinch refills Poise at once, as most do.');
  // With its armour unknown there is no telling whether it flinched.
  if (flinches || armour === null) setGauge(turn, victim, 'poise', flinches ? victim.full.poise : null);
}
