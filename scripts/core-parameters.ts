import { MECHANIC_TABLE, MECHANICS } from '../core/mechanics.ts';
import type { Fields } from '../core/unknown-parameter.ts';
import { resolverOperations } from '../resolvers/index.ts';
import { type Shape, shapeOf } from '../resolvers/schema.ts';

function fieldsOf({ properties, items }: Shape): Fields | 0 {
  if (!properties) return items ? fieldsOf(items) : 0;
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, fieldsOf(field)]));
}

function inputOf(name: string): Fields {
  const operation = resolverOperations.find((each) => each.name === name);
  // A route takes an encounter as the enemy's name.
  return { ...((operation && fieldsOf(shapeOf(operation.input))) || {}), encounter: 0 };
}

/** The fields of each operation's query, by which the core refuses any other. */
export function coreParameters(operations: readonly string[]): string {
  const ofMechanics = MECHANICS.map((mechanic) => inputOf(MECHANIC_TABLE[mechanic].field));
  const queries = [
    ['verdict', Object.assign({ mechanic: 0 }, ...ofMechanics)],
    ...operations.map((name) => [name, inputOf(name)]),
  ];
  return queries
    .map(([name, fields]) => `export const ${name}Fields = ${JSON.stringify(fields)} as const;\n`)
    .join('\n');
}
