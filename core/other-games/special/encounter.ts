import type { Check } from '../../checks.ts';
import { invalidParameter } from '../../errors.ts';
import { type Creature, creaturesById, findCreature, provoke } from './creatures.ts';
import { GRUDGE } from './grudge.ts';
import { creditDamage, type Meter, type MeterTuning, setCharge } from './meter.ts';
import type { Registry, Weapon } from './registry.ts';
import { checkWeapons, type Firing, pullTrigger, type Trigger } from './trigger.ts';

export const SPECIALS: Registry = new Map([['GRUDGE', GRUDGE]]);

export interface SpecialTuning extends MeterTuning {
  weapons: Weapon[];
}

/** One creature's attack hitting another by accident. The player gets no credit for it. */
export interface Accident {
  attacker: string;
  victim: string;
  damage?: number;
}

/** Played in the order of its fields. */
export interface Encounter {
  charge?: number;
  /** The player's credited hits. */
  damage?: number[];
  accidents?: Accident[];
  fire?: Trigger;
  creatures?: Creature[];
}

export const SPECIAL_EVENTS = ['CHARGE_SET', 'DAMAGE_CREDITED', 'INFIGHTING', 'ACCIDENT', 'FIRED', 'REFUSED'] as const;

export interface SpecialEvent extends Meter {
  type: (typeof SPECIAL_EVENTS)[number];
  detail: string;
}

export interface EncounterResult extends Meter {
  fired: boolean;
  reason: string | null;
  summary: string;
  special: string | null;
  charged: boolean;
  creatures: Creature[];
  checks: Check[];
  /** Each with the meter after it. */
  events: SpecialEvent[];
}

export function playEncounter(encounter: Encounter, tuning: SpecialTuning, registry = SPECIALS): EncounterResult {
  const { charge, damage = [], accidents = [], fire } = encounter;
  const { fullCharge, weapons } = tuning;
  checkWeapons(weapons, registry);
  const creatures = (encounter.creatures ?? []).map((creature) => ({ ...creature }));
  const byId = creaturesById(creatures);

  let meter: Meter = { charge: 0, experience: 0 };
  const events: SpecialEvent[] = [];
  const record = (type: SpecialEvent['type'], detail: string): void => {
    events.push({ type, detail, charge: meter.charge, experience: meter.experience });
  };

  if (charge !== undefined) {
    if (charge > fullCharge) throw invalidParameter('charge', `must be from 0 to ${fullCharge}, not ${charge}`);
    meter = setCharge(meter, charge);
    record('CHARGE_SET', `The charge is set to ${charge}.`);
  }
  for (const points of damage) {
    meter = creditDamage(meter, points, tuning);
    record('DAMAGE_CREDITED', `The player is credited with ${points} damage.`);
  }
  for (const [index, accident] of accidents.entries()) {
    const { infighting, detail } = playAccident(accident, byId, `accidents[${index}]`);
    record(infighting ? 'INFIGHTING' : 'ACCIDENT', detail);
  }

  const firing = fire && pullTrigger(fire, meter.charge, byId, { registry, weapons, fullCharge });
  const fired = firing?.reason === null;
  let summary = `The meter is at ${meter.charge} of ${fullCharge}, and nothing was fired.`;
  if (firing) {
    summary = firingSummary(firing, meter.charge, fullCharge);
    if (fired) meter = setCharge(meter, 0);
    record(fired ? 'FIRED' : 'REFUSED', summary);
  }
  return {
    fired,
    reason: firing?.reason ?? null,
    summary,
    special: firing?.special ?? null,
    ...meter,
    charged: meter.charge >= fullCharge,
    creatures,
    checks: firing?.checks ?? [],
    events,
  };
}

function firingSummary({ special, reason, checks }: Firing, charge: number, fullCharge: number): string {
  if (reason === null) return `${special} fired: ${checks.at(-1)?.detail}`;
  if (reason === 'NOT_CHARGED') return `Refused: not charged (${charge} of ${fullCharge}). Nothing changed.`;
  return `Refused: ${checks.find(({ code }) => code === reason)?.detail} Nothing changed.`;
}

function playAccident(
  { attacker, victim, damage }: Accident,
  creatures: ReadonlyMap<string, Creature>,
  path: string,
): { infighting: boolean; detail: string } {
  const provoker = findCreature(creatures, attacker, `${path}.attacker`);
  if (victim === attacker) throw invalidParameter(`${path}.victim`, "can't be the attacker");
  const infighting = provoke(findCreature(creatures, victim, `${path}.victim`), provoker);
  const hit = `"${attacker}" hits "${victim}"${damage === undefined ? '' : ` for ${damage}`}, which earns no charge`;
  return { infighting, detail: `${hit}; ${infighting ? 'they fight' : 'one kind never fights itself'}.` };
}
