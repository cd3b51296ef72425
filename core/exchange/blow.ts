import { type Message, message } from '../../messages/message.ts';
import { assumptionsOf, missingOf, wholeMoveAssumption } from '../damage/assumptions.ts';
import { caveatSaid, caveatsOf, typeSaid } from '../damage/notes.ts';
import { single } from '../damage/ranges.ts';
import {
  borrowedFigures,
  chosenFigure,
  critDamageOf,
  isCritical,
  poiseDamageOf,
  resilienceDamageOf,
  type Strike,
  typesOf,
} from '../damage/strike.ts';
import { attackOf, damageOf, dealsNothing, defenceOf, workOut, workOutFrom } from '../damage/working.ts';
import type { Range } from '../facts.ts';
import type { MoveFigure, Row } from '../lookup.ts';
import { rageGain } from '../rules/counter.ts';
import type { Block } from '../rules/guard.ts';
import { rowSaid } from '../said.ts';
import { rowTalentValue } from '../talents.ts';
import type { Combatant } from './combatant.ts';
import { drain, gain, Halt, needed, record, setGauge, type Turn, unknown } from './turn.ts';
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
  given: BlowFigures;
  /** Where `given` stands in the request. */
  path: string;
}

export function blowSaid({ row }: Blow): Message {
  return row ? rowSaid(row) : message('exchange.trap');
}

/** The one value of a figure. A range is not enough to carry a gauge. */
export function exactly(figure: Range | null, fact: Message, parameter: string): number {
  const range = needed(figure, fact, parameter);
  if (range.min !== range.max) throw new Halt(message('exchange.onlyBounded', { fact, range }), parameter);
  return range.min;
}

/** The caller's figure, else the row's. */
export function figureIn(
  turn: Turn,
  row: Row | undefined,
  figure: MoveFigure,
  given: number | undefined,
): Range | null {
  if (given === undefined) turn.assumptions.push(...wholeMoveAssumption(row, figure));
  return chosenFigure(row, figure, given);
}

function strikeOf(turn: Turn, { row, striker, statsOf, victim, using, given }: Blow, blocked?: number): Strike {
  const sheet = statsOf.sheet(row);
  const isBorrowed = !striker && statsOf !== turn.striker;
  const figures = { ...(isBorrowed && borrowedFigures(sheet)), ...given, defence: victim.given.defence };
  figures.attack = statsOf.given.attack ?? figures.attack;
  return { row, striker: sheet, victim: victim.sheet(), using, blocked, given: figures };
}

/** Stops at the first figure that is unknown, or known only as a range. */
function checkFigures(strike: Strike, blow: Blow): void {
  const { row, statsOf, victim, given, path } = blow;
  const owners: Record<string, string> = { attack: `${statsOf.key}State`, defence: `${victim.key}State` };
  const [lacking] = missingOf(strike);
  if (lacking) throw unknown(lacking.fact, `${owners[lacking.parameter] ?? path}.${lacking.parameter}`);
  for (const name of ['rate', 'power'] as const) {
    exactly(
      chosenFigure(row, name, given[name]),
      message(`damage.lacks.${name}`, { row: blowSaid(blow) }),
      `${path}.${name}`,
    );
  }
  const [type = 'PHYSICAL'] = typesOf(strike);
  exactly(
    attackOf(strike, type),
    message('exchange.fact.attack', { fighter: statsOf.fighter }),
    `${owners.attack}.attack`,
  );
  exactly(
    defenceOf(strike, type),
    message('exchange.fact.defence', { fighter: victim.fighter }),
    `${owners.defence}.defence`,
  );
  if (isCritical(strike)) exactly(critDamageOf(strike), message('damage.lacks.critDamage'), `${path}.critDamage`);
}

/** The damage before the guard and after everything, and a clause on what it stands on. */
export function blowDamage(
  turn: Turn,
  blow: Blow,
  blocked?: number,
): { base: number; damage: number; caveat: Message | null } {
  const { row, given, path } = blow;
  if (!row) needed(given.damage, message('exchange.fact.trapDamage'), `${path}.damage`);
  const strike = strikeOf(turn, blow, blocked);
  const caveats: Message[] = [];
  if (given.damage === undefined) {
    if (dealsNothing(strike)) return { base: 0, damage: 0, caveat: null };
    // A gauge needs one figure, so a move of two types is taken to have its first.
    const [damageType, another] = typesOf(strike);
    if (damageType && another) {
      strike.given.damageType = damageType;
      caveats.push(message('hit.ifTyped', { type: typeSaid(damageType) }));
    }
    checkFigures(strike, blow);
    caveats.push(...caveatsOf(strike));
  }
  turn.assumptions.push(...assumptionsOf(strike, given.damage === undefined));
  const working = given.damage === undefined ? workOut(strike) : workOutFrom(strike, given.damage);
  if (!working) {
    const lacking = missingOf(strike).at(-1);
    throw unknown(lacking?.fact ?? message('exchange.fact.answer'), `${path}.${lacking?.parameter}`);
  }
  const damage = exactly(
    damageOf(working),
    message('exchange.fact.damage', { blow: blowSaid(blow) }),
    `${path}.damage`,
  );
  return { base: working.min.base.damage, damage, caveat: caveatSaid(caveats) };
}

export function resilienceTaken({ row, striker, given }: Blow): number | null {
  if (given.resilienceDamage !== undefined || !row) return given.resilienceDamage ?? null;
  if (dealsNothing({ row, given })) return 0;
  return striker ? resilienceDamageOf(striker.sheet(), row) : row.part.resilienceDamage;
}

function armourOf({ fighter, sheet }: Combatant, using: Row): number | null {
  const { armour } = using.part;
  return armour === null ? null : armour + rowTalentValue(fighter, sheet().loadout.talents, 'SkillToughnessAdd', using);
}

function poiseTaken(turn: Turn, { row, striker, given }: Blow): number | null {
  if (given.poiseDamage === undefined && dealsNothing({ row, given })) return 0;
  const own = figureIn(turn, row, 'poiseDamage', given.poiseDamage);
  return given.poiseDamage ?? single(striker && row ? poiseDamageOf(striker.sheet(), row) : own);
}

/** The boss pages list it among a move's statuses, as "Sanity -3". */
function sanityDamageOf({ row, given }: Blow): number | null {
  const listed = /sanity -(\d+)/i.exec(row?.move.statuses.join() ?? '');
  return given.sanityDamage ?? row?.part.sanityDamage ?? (listed && Number(listed[1]));
}

export function weaken(turn: Turn, who: Combatant): void {
  if (who.weakened) return;
  who.weakened = true;
  record(turn, 'WEAKENED', message('exchange.step.weakened', { fighter: who.fighter }));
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
  const poiseDamage = block ? 0 : poiseTaken(turn, blow);
  const armour = blow.armour ?? (using ? armourOf(victim, using) : 0);
  const { poise } = victim.gauges;
  const flinches = !block && poiseDamage !== null && poise !== null && armour !== null && poiseDamage >= poise + armour;
  // Emptying Poise inside an armour window is a sure critical, if the move can be one.
  const critical =
    flinches && armour > 0
      ? needed(
          given.critical ?? row?.part.canCrit,
          message('exchange.fact.critical', { blow: blowSaid(blow) }),
          `${path}.critical`,
        )
      : given.critical;
  const { damage, caveat } = blowDamage(turn, { ...blow, given: { ...given, critical } }, block?.share);

  const told = { blow: blowSaid(blow), damage, victim: victim.fighter, caveat, flinches };
  record(turn, blow.step, message('exchange.step.damage', told), { damage });
  drain(turn, victim, 'hp', damage);
  drain(turn, victim, 'resilience', resilienceTaken(blow));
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
  if (flinches) turn.assumptions.push(message('exchange.assumed.flinchRefills'));
  // With its armour unknown there is no telling whether it flinched.
  if (flinches || armour === null) setGauge(turn, victim, 'poise', flinches ? victim.full.poise : null);
}
