import { ELEMENTS, type Fighter, type StatBlock } from '../facts.ts';
import { capitalised, listed, nameOf, sentence } from '../wording.ts';
import type { Weakness } from './types.ts';
import { agreeing } from './words.ts';

/** A weakness, worded to follow the fighter's name or pronoun. */
export interface Trait extends Omit<Weakness, 'text'> {
  clause: string;
  /** Figures, which a summary leaves out. */
  detail?: string;
}

function resistanceTrait(enemy: Fighter, stats: StatBlock | undefined): Trait | null {
  // No hero deals pierce damage, so that resistance is no part of the choice.
  const elements = ELEMENTS.filter((element) => element !== 'pierce');
  const figures = [
    ['physical', stats?.defence] as const,
    ...elements.map((each) => [each, stats?.resistances?.[each]] as const),
  ];
  const known = figures.flatMap(([type, value]) => (typeof value === 'number' ? { type, value } : []));
  if (known.length < figures.length) return null;
  const values = [...new Set(known.map(({ value }) => value))].sort((a, b) => a - b);
  const typesAt = (value: number): string[] => known.filter((each) => each.value === value).map(({ type }) => type);
  const resists = agreeing(enemy, 'resists', 'resist');
  const [least = 0, ...higher] = values;
  if (higher.length === 0)
    return { kind: 'RESISTANCE', exploitable: false, clause: `${resists} all damage alike`, detail: `${least}` };
  const resisted = higher.flatMap(typesAt);
  if (higher.length === 1 && resisted.length === 1 && resisted[0] !== 'physical') {
    const detail = `${higher[0]}, against ${least} for all else`;
    return { kind: 'RESISTANCE', exploitable: false, clause: `${resists} ${resisted[0]} damage most`, detail };
  }
  const named = (types: string[]): string =>
    types.length === elements.length && !types.includes('physical') ? 'elemental' : listed(types);
  const others = higher.map((value) => `${value} for ${named(typesAt(value))}`);
  const clause = `${resists} ${named(typesAt(least))} damage least`;
  return { kind: 'RESISTANCE', exploitable: true, clause, detail: `${least}, against ${listed(others)}` };
}

function weakPointTrait(enemy: Fighter): Trait | null {
  const { hasWeakPoint, weakPoint } = enemy;
  const has = agreeing(enemy, 'has', 'have');
  if (!hasWeakPoint || weakPoint?.damage === 1) {
    const clause = hasWeakPoint ? `${has} a weak point, but it takes no extra damage` : `${has} no known weak point`;
    return hasWeakPoint || weakPoint ? { kind: 'WEAK_POINT', exploitable: false, clause } : null;
  }
  if (!weakPoint) return { kind: 'WEAK_POINT', exploitable: true, clause: `${has} a weak point` };
  const times = weakPoint.damage === 2 ? 'double' : `${weakPoint.damage} times the`;
  const detail = `Poise damage x${weakPoint.poise}, Resilience damage x${weakPoint.resilience}`;
  return { kind: 'WEAK_POINT', exploitable: true, clause: `${has} a weak point that takes ${times} damage`, detail };
}

/** What works on the enemy and what does not, as far as the sources say. */
export function traitsOf(enemy: Fighter, stats: StatBlock | undefined): Trait[] {
  const { backstabbable, races, immunities } = enemy;
  const traits = [resistanceTrait(enemy, stats), weakPointTrait(enemy)];
  if (typeof backstabbable === 'boolean')
    traits.push({
      kind: 'BACKSTAB',
      exploitable: backstabbable,
      clause: `${backstabbable ? 'can' : "can't"} be backstabbed`,
    });
  if (races?.length) {
    const names = listed(
      races.map((race) => capitalised(race.toLowerCase())),
      'or',
    );
    const clause = `${agreeing(enemy, 'takes', 'take')} more from a hero with a bonus against ${names} enemies`;
    traits.push({ kind: 'RACE', exploitable: true, clause });
  }
  if (immunities?.length) {
    const clause = `${agreeing(enemy, 'is', 'are')} immune to ${listed(immunities.map(capitalised))}`;
    traits.push({ kind: 'IMMUNITY', exploitable: false, clause });
  }
  return traits.filter((trait) => trait !== null);
}

export function weaknessOf({ kind, exploitable, clause, detail }: Trait, enemy: Fighter): Weakness {
  return { kind, exploitable, text: sentence(`${nameOf(enemy)} ${clause}${detail ? ` (${detail})` : ''}`) };
}
