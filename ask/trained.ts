import { readFileSync } from 'node:fs';
import { packagePath } from '../db/package-root.ts';

export const TRAINED = ['needs', 'known'] as const;
export type Trained = (typeof TRAINED)[number];

/** Where scripts/build-needs.ts puts what it makes of the example questions. In the code it would never be freed. */
export function trainedPath(name: Trained): string {
  return packagePath('dist', 'trained', `${name}.json`);
}

export function readTrained<Value>(name: Trained): Value {
  return JSON.parse(readFileSync(trainedPath(name), 'utf8'));
}
