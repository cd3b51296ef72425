import { TYPED_STATS } from '../builds/types.ts';
import { ATTRIBUTES } from '../facts.ts';

/** The fields of a build, less `talents` and `stamina`, which a verdict has anyway. */
export const BUILD_FIELDS: ReadonlySet<string> = new Set([
  ...['level', 'hypothetical', 'trophies', 'statuses', 'casual', 'abnormal', 'egg', 'health'],
  ...ATTRIBUTES,
  ...TYPED_STATS.filter((name) => name !== 'stamina'),
]);

/** The first of them that a query gives. */
export function buildFieldOf(query: object): string | undefined {
  for (const name in query) if (BUILD_FIELDS.has(name) && query[name as keyof typeof query] !== undefined) return name;
  return undefined;
}
