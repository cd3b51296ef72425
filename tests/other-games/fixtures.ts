import { InputError } from '../../core/errors.ts';
import { mechanicOperations } from '../../resolvers/other-games/index.ts';
import { builtInSnapshot } from '../support/snapshots.ts';

/** Runs an operation as every surface does, on the tuning read back from SQLite. */
export function run(name, input = {}, snapshot = builtInSnapshot()) {
  return mechanicOperations.find((operation) => operation.name === name).run(snapshot, input);
}

/** The field that an operation refuses its input for. */
export function refusedField(name, input) {
  try {
    run(name, input);
  } catch (error) {
    if (error instanceof InputError && error.message.includes(error.details.parameter)) return error.details.parameter;
    throw error;
  }
  return 'nothing';
}

export const SEEDED = { seed: 5, numRuns: 100 };

// Made-up frame data.
export const jab = { id: 'jab', tier: 'LIGHT', startup: 4, active: 2, recovery: 7, damage: 30, hitstun: 12 };
export const kick = { id: 'kick', tier: 'MEDIUM', startup: 6, active: 3, recovery: 12, damage: 60, hitstun: 19 };
export const swing = { id: 'swing', tier: 'HEAVY', startup: 16, active: 4, recovery: 24, damage: 120, hitstun: 24 };
export const fireball = { ...kick, id: 'fireball', action: 'PROJECTILE', recovery: 30, special: true };
export const grab = { ...kick, id: 'grab', action: 'THROW' };

export const knight = { id: 'k', kind: 'knight', x: 0, y: 0 };
export const zombie = { id: 'z', kind: 'leech-zombie', x: 3, y: 0 };
