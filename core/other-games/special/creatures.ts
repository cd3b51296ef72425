import { invalidParameter } from '../../errors.ts';

/** The `target` of a creature that is after the player. */
export const PLAYER = 'player';

export interface Creature {
  id: string;
  kind: string;
  x: number;
  y: number;
  /** A creature's id, `PLAYER`, or null for nobody. */
  target: string | null;
}

export function creaturesById(creatures: readonly Creature[]): Map<string, Creature> {
  const byId = new Map<string, Creature>();
  for (const [index, creature] of creatures.entries()) {
    const { id } = creature;
    if (id === PLAYER) throw invalidParameter(`creatures[${index}].id`, `can't be "${PLAYER}", which means the player`);
    if (byId.has(id)) throw invalidParameter(`creatures[${index}].id`, `repeats "${id}"`);
    byId.set(id, creature);
  }
  for (const [index, { id, target }] of creatures.entries()) {
    if (target === id) throw invalidParameter(`creatures[${index}].target`, "can't be the creature itself");
    if (target !== null && target !== PLAYER) findCreature(byId, target, `creatures[${index}].target`);
  }
  return byId;
}

export function findCreature(byId: ReadonlyMap<string, Creature>, id: string, path: string): Creature {
  const creature = byId.get(id);
  if (!creature) throw invalidParameter(path, `names no creature: "${id}"`);
  return creature;
}

export function canInfight(one: Creature, other: Creature): boolean {
  return one.kind.toLowerCase() !== other.kind.toLowerCase();
}

/**
 * The infighting rule, for accidents and specials alike. A creature provoked by another kind drops its target and turns
 * on the provoker, whom its first blow provokes in turn. Gives whether a fight started.
 */
export function provoke(victim: Creature, provoker: Creature): boolean {
  if (!canInfight(victim, provoker)) return false;
  victim.target = provoker.id;
  provoker.target = victim.id;
  return true;
}
