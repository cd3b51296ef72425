import {
  type JsonSchema,
  type Message,
  type OpenApi,
  type OperationObject,
  parametersOf,
  resolveSchema,
  typesIn,
} from './openapi-document.ts';

/** A request's schema may only widen, and a reply's may only gain fields and enum values. */
type Direction = 'request' | 'reply';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'] as const;

/** What a client written against `before` would trip over in `after`. */
export function breakingOpenApiChanges(before: OpenApi, after: OpenApi): string[] {
  const changes: string[] = [];

  function compareSchemas(oldRef: JsonSchema, newRef: JsonSchema, direction: Direction, place: string): void {
    const [old, now] = [resolveSchema(before, oldRef), resolveSchema(after, newRef)];
    changes.push(...ownChanges(old, now, direction).map((change) => `${place} ${change}`));
    if (old.items && now.items) compareSchemas(old.items, now.items, direction, `${place}[]`);
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const successor = now.properties?.[name];
      if (successor) compareSchemas(field, successor, direction, `${place}.${name}`);
      else changes.push(`${place}.${name} was removed`);
    }
  }

  function compareMessages(old: Message = {}, now: Message = {}, direction: Direction, place: string): void {
    for (const [type, { schema = {} }] of Object.entries(old.content ?? {})) {
      const successor = now.content?.[type];
      if (successor) compareSchemas(schema, successor.schema ?? {}, direction, place);
      else changes.push(`${place} no longer has ${type}`);
    }
  }

  function compareOperations(old: OperationObject, now: OperationObject, place: string): void {
    if (old.operationId !== now.operationId) changes.push(`${place} has another operationId`);
    compareSchemas(parametersOf(old), parametersOf(now), 'request', `${place} parameters`);
    if (!old.requestBody?.required && now.requestBody?.required) changes.push(`${place} now needs a body`);
    compareMessages(old.requestBody, now.requestBody, 'request', `${place} body`);
    for (const [status, reply] of Object.entries(old.responses)) {
      compareMessages(reply, now.responses[status], 'reply', `${place} ${status}`);
    }
  }

  for (const [path, methods] of Object.entries(before.paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const successor = after.paths[path]?.[method];
      const place = `${method.toUpperCase()} ${path}`;
      if (successor) compareOperations(operation, successor, place);
      else changes.push(`${place} was removed`);
    }
  }
  // The errors, which the operations only refer to.
  for (const [name, reply] of Object.entries(before.components.responses)) {
    compareMessages(reply, after.components.responses[name], 'reply', name);
  }
  return changes;
}

function missingFrom<Item>(whole: readonly Item[] = [], items: readonly Item[] = []): Item[] {
  return items.filter((item) => !whole.includes(item));
}

/** The types in `narrow` that `wide` does not cover. */
function uncovered(wide: JsonSchema, narrow: JsonSchema): string[] {
  const covered = typesIn(wide);
  return missingFrom(covered.includes('number') ? [...covered, 'integer'] : covered, typesIn(narrow));
}

function ownChanges(old: JsonSchema, now: JsonSchema, direction: Direction): string[] {
  const lostValues = now.enum ? missingFrom(now.enum, old.enum).map((value) => `lost the value ${value}`) : [];
  if (direction === 'reply') {
    return [
      ...lostValues,
      ...uncovered(old, now).map((type) => `may now be ${type}`),
      ...missingFrom(now.required, old.required)
        .filter((name) => now.properties?.[name])
        .map((name) => `may now lack ${name}`),
    ];
  }
  return [
    ...lostValues,
    ...(now.enum && !old.enum ? ['now takes only certain values'] : []),
    ...uncovered(now, old).map((type) => `no longer takes ${type}`),
    ...missingFrom(old.required, now.required).map((name) => `now needs ${name}`),
    ...[
      ...LOWER_BOUNDS.filter((bound) => (now[bound] ?? -Infinity) > (old[bound] ?? -Infinity)),
      ...UPPER_BOUNDS.filter((bound) => (now[bound] ?? Infinity) < (old[bound] ?? Infinity)),
    ].map((bound) => `has a tighter ${bound}`),
  ];
}
