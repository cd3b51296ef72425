import fc from 'fast-check';
import { resolveSchema, typesIn } from '../../scripts/openapi-document.ts';
import { anyText, fighterName, moveName, mutated } from './arbitraries.ts';

const JUNK = fc.oneof(anyText, fc.jsonValue({ maxDepth: 1 }));
const FRACTION = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.nat(100).map((percent) => `${percent}%`),
);
const TALENTS = fc.constantFrom('all', 'none', 'starting', 11202, '11202:1', '11202:9', ['11202', '11201']);

function numberFor({ minimum, exclusiveMinimum, maximum = Number.MAX_VALUE }, isWhole) {
  const min = minimum ?? (exclusiveMinimum === undefined ? -Number.MAX_VALUE : exclusiveMinimum + 1e-9);
  const within = (value) => Math.min(maximum, Math.max(min, value));
  const anywhere = isWhole ? fc.maxSafeInteger() : fc.double({ noNaN: true });
  const small = isWhole ? fc.nat(5) : fc.nat(400).map((value) => value / 8);
  return fc.oneof(small, small, anywhere).map(within);
}

function referenceFor(name) {
  if (/move|using/i.test(name)) return moveName;
  return name === 'trap' ? fc.constantFrom('any', 1, 2) : fighterName;
}

/** Values that a schema allows, with real names where it takes one. */
export function valueFor(document, given, name = '') {
  const schema = resolveSchema(document, given);
  const { properties = {}, required = [], items, minItems, maxItems = 3 } = schema;
  const [type] = typesIn(schema);
  if (schema['x-kind'] === 'reference') return referenceFor(name);
  if (schema['x-kind'] === 'fraction') return FRACTION;
  if (schema['x-kind'] === 'commaList') return TALENTS;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === 'array')
    return fc.array(valueFor(document, items, name), { minLength: minItems, maxLength: Math.min(maxItems, 4) });
  if (type === 'boolean') return fc.boolean();
  if (type === 'string') return fc.oneof(fc.constantFrom('en', 'de', 'zh', 'k', 'z'), mutated(fighterName));
  if (type !== 'object') return numberFor(schema, type === 'integer');
  const fieldsOf = (names) =>
    fc.record(Object.fromEntries(names.map((key) => [key, valueFor(document, properties[key], key)])));
  const keys = Object.keys(properties);
  return fc.subarray(keys, { maxLength: Math.min(keys.length, 3) }).chain((extra) => fieldsOf([...required, ...extra]));
}

/** A working example with one value, at any depth, changed to another that fits, or to junk. */
export function variationOf(document, given, example, name = '') {
  const schema = resolveSchema(document, given);
  const fitting = valueFor(document, schema, name);
  // An earlier variation may have left a list where an object belongs, or the reverse.
  const keys = Object.keys((Array.isArray(example) ? schema.items && example : schema.properties) ?? {});
  if (typeof example !== 'object' || example === null || keys.length === 0) {
    return fc.oneof({ arbitrary: fitting, weight: 4 }, { arbitrary: JUNK, weight: 1 });
  }
  return fc
    .constantFrom(...keys)
    .chain((key) =>
      variationOf(document, schema.items ?? schema.properties[key], example[key], key).map((value) =>
        Object.assign(structuredClone(example), { [key]: value }),
      ),
    );
}
