import { type Check, statusOf, verdictOf } from '../../checks.ts';
import { invalidParameter } from '../../errors.ts';
import { nameKey } from '../../names/key.ts';
import { listed } from '../../wording.ts';
import { type Creature, findCreature } from './creatures.ts';
import type { Registry, Weapon } from './registry.ts';

const ARTICLE = 'Special Attacks';

/** A special by its name, by the weapon that carries it, or by both. */
export interface Trigger {
  special?: string;
  weapon?: string;
  target: string;
}

export interface Firing {
  special: string | null;
  /** The code of the first failed check; null when it fired. */
  reason: string | null;
  checks: Check[];
}

export interface Armoury {
  registry: Registry;
  weapons: readonly Weapon[];
  fullCharge: number;
}

/** Fires at full strength or not at all. A check is named for the refusal that it can cause. */
export function pullTrigger(
  trigger: Trigger,
  charge: number,
  creatures: ReadonlyMap<string, Creature>,
  { registry, weapons, fullCharge }: Armoury,
): Firing {
  const target = findCreature(creatures, trigger.target, 'fire.target');
  const weapon = trigger.weapon === undefined ? undefined : findWeapon(weapons, trigger.weapon);
  if (!weapon && trigger.special === undefined) throw invalidParameter('fire.special', 'or fire.weapon is required');
  const name = trigger.special ?? weapon?.special ?? null;
  const special = name === null ? undefined : registry.get(name);
  if (name !== null && !special) {
    throw invalidParameter('fire.special', `must be ${listed([...registry.keys()], 'disjunction')}, not "${name}"`);
  }

  const charged = charge >= fullCharge;
  const checks = [
    check(
      'NOT_CHARGED',
      charged,
      `${charged ? 'Charged' : 'Not charged'}: the meter is at ${charge} of ${fullCharge}.`,
    ),
  ];
  if (weapon) {
    const carries = name !== null && weapon.special === name;
    checks.push(check('NOT_ON_WEAPON', carries, `${weapon.name} carries ${weapon.special ?? 'no special'}.`));
  }
  if (special && verdictOf(checks).verdict === 'YES') {
    const { refusal, detail } = special.fire(target, [...creatures.values()]);
    checks.push(check(refusal ?? 'EFFECT', refusal === null, detail));
  }
  return { special: name, reason: verdictOf(checks).reason, checks };
}

export function checkWeapons(weapons: readonly Weapon[], registry: Registry): void {
  const names = new Set<string>();
  for (const [index, { name, special }] of weapons.entries()) {
    if (names.has(nameKey(name))) throw invalidParameter(`tuning.weapons[${index}].name`, `repeats "${name}"`);
    names.add(nameKey(name));
    if (special !== null && !registry.has(special)) {
      throw invalidParameter(`tuning.weapons[${index}].special`, `names no special: "${special}"`);
    }
  }
}

function findWeapon(weapons: readonly Weapon[], name: string): Weapon {
  const key = nameKey(name);
  const weapon = weapons.find((known) => nameKey(known.name) === key);
  if (!weapon) throw invalidParameter('fire.weapon', `names no weapon in the tuning: "${name}"`);
  return weapon;
}

function check(code: string, holds: boolean, detail: string): Check {
  return { code, status: statusOf(holds), detail, source: ARTICLE };
}
