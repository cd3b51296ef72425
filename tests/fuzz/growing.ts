import fc from 'fast-check';
import { getNamedType, getNullableType, isEnumType, isListType, isObjectType, isUnionType } from 'graphql';
import { rowsOf } from '../../core/lookup.ts';
import { resolveSchema, typesIn } from '../../scripts/openapi-document.ts';
import { valueFor } from './from-schema.ts';

// Changes to a request that are likely to make it cost more.

export const LARGEST_BYTES = 10_000;

const REPEATED = ['a ', 'ﷺ', ',', 'terenc ', 'holy fathr ', 'the ', '1 ', '泰', 'counter ', 'move 1 and ', 'x', '"\n'];
const QUESTIONS = [
  ...[
    'which enemies can HERO parry under the game rules',
    'HERO vs ENEMY',
    'how do I beat ENEMY',
    'who is best against ENEMY',
  ],
  ...['which talent should HERO get next', 'how many hits does HERO need to kill ENEMY', 'how to deal with ENEMY'],
];

/** `random` gives whole numbers below its argument. */
export function grower(document, facts, random) {
  const pick = (items) => items[random(items.length)];
  const largest = (fighters) => fighters.toSorted((a, b) => rowsOf(b).length - rowsOf(a).length).slice(0, 3);
  const [hero] = largest(facts.fighters.filter(({ playable }) => playable));
  const enemies = largest(facts.fighters.filter(({ playable }) => !playable));
  const drawn = (schema, name) => fc.sample(valueFor(document, schema, name), { seed: random(2 ** 30), numRuns: 1 })[0];
  const filled = (piece, length) => piece.repeat(length).slice(0, length);

  function text(schema, name, old) {
    const { maxLength = LARGEST_BYTES - 100 } = schema;
    const question = pick(QUESTIONS).replace('HERO', hero.name).replace('ENEMY', pick(enemies).name);
    const lastLine = String(old).trimEnd().split('\n').at(-1);
    return pick([
      filled(pick(REPEATED), maxLength),
      `${old ?? ''}${filled(pick([...REPEATED, `${lastLine}\n`]), maxLength)}`.slice(0, maxLength),
      name === 'q' ? question : drawn(schema, name),
    ]);
  }

  function list(schema, name, old) {
    const item = grown(schema.items, pick(old ?? []), name);
    const room = Math.floor(pick([0.3, 0.9]) * (LARGEST_BYTES / (JSON.stringify(item).length + 1)));
    // Frames, times and names often have to rise or differ.
    const varied = (index) => {
      const key = Object.keys(item ?? {}).find((field) => /^(frame|time|at|name|id)$/.test(field));
      return key ? { ...item, [key]: item[key] + index } : item;
    };
    return Array.from({ length: Math.min(schema.maxItems ?? room, room) }, (_, index) => varied(index));
  }

  function object(schema, old = drawn(schema), name = pick(Object.keys(schema.properties ?? {}))) {
    if (name === undefined) return old;
    // Leaving out a filter can add to the work.
    const isDropped = name in old && !schema.required?.includes(name) && random(3) === 0;
    const { [name]: value, ...others } = old;
    return isDropped ? others : { ...others, [name]: grown(schema.properties[name], value, name) };
  }

  function grown(given, old, name = '', field = undefined) {
    const schema = resolveSchema(document, given);
    const [type] = typesIn(schema);
    if (schema['x-kind'] === 'commaList') {
      const talents = hero.talents.map(({ id }) => id);
      return pick([
        talents,
        talents.slice(0, 3),
        talents.slice(-3),
        'none',
        'starting',
        Array(schema.maxItems).fill(filled(pick(REPEATED), 60)),
      ]);
    }
    if (schema['x-kind'] === 'reference' && !/move|using|trap/i.test(name)) {
      const likely = /defender|hero/.test(name) ? hero : pick(enemies);
      return pick([likely.slug, likely.slug, pick([hero, ...enemies]).slug, text(schema, name, old)]);
    }
    // The first value tends to be the default, for which caches are ready.
    if (schema.enum) return pick([...schema.enum.slice(1), schema.enum.at(-1)]);
    if (type === 'object') return object(schema, old ?? undefined, field);
    if (type === 'array') return list(schema, name, old);
    if (type === 'string') return text(schema, name, old);
    if (type === 'boolean') return !old;
    const least = schema.minimum ?? (schema.exclusiveMinimum ?? 0) + 1e-9;
    return pick([schema.maximum ?? Number.MAX_SAFE_INTEGER, schema.maximum ?? 1e6, least, drawn(schema, name)]);
  }

  /** Changes one field of an input: the one named, or any. */
  return (schema, input, field = undefined) => grown(schema, input, '', field);
}

/** Fragments that lead from `type` through links and lists, each step under several aliases. The first is `F0`. */
export function wanderingFragments(type, random, depth = 0) {
  const pick = (items) => items[random(items.length)];
  const named = isUnionType(type) ? pick(type.getTypes()) : type;
  const fields = Object.values(named.getFields());
  const inner = fields.filter((field) => [isObjectType, isUnionType].some((is) => is(getNamedType(field.type))));
  const leading = inner.filter((field) => isListType(getNullableType(field.type)) || field.resolve);
  const field = pick(depth > random(7) || inner.length === 0 ? fields : [...inner, ...leading, ...leading]);
  const goesOn = inner.includes(field) && depth < 7;
  const given = field.args.flatMap(({ name, type }) => {
    if (name === 'limit') return random(2) ? ['limit:1'] : [];
    return isEnumType(type) && random(2) ? [`${name}:${pick(type.getValues()).name}`] : [];
  });
  const call = given.length > 0 ? `${field.name}(${given.join(' ')})` : field.name;
  const selection = inner.includes(field) ? `{${goesOn ? `...F${depth + 1}` : '__typename'}}` : '';
  const alias = 'a'.repeat(pick([1, 1, 1, 96]));
  const aliases = Array.from(
    { length: pick([1, 1, 1, 2, 4, 12, 60]) },
    (_, index) => `${alias}${index}:${call}${selection}`,
  );
  const rest = goesOn ? wanderingFragments(getNamedType(field.type), random, depth + 1) : '';
  return `fragment F${depth} on ${named.name}{${aliases.join(' ')}} ${rest}`;
}
