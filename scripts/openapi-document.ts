import { openApiDocument } from '../api/openapi/document.ts';
import type { Snapshot } from '../db/snapshot.ts';
import type { Shape } from '../resolvers/schema.ts';

// The parts of an OpenAPI document that the client's generator and the compatibility check read.

export interface JsonSchema extends Partial<Omit<Shape, 'properties' | 'items'>> {
  $ref?: string;
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  items?: JsonSchema;
  additionalProperties?: JsonSchema | false;
}

export interface Message {
  required?: boolean;
  content?: Record<string, { schema?: JsonSchema }>;
}

export interface OperationObject {
  operationId: string;
  summary?: string;
  parameters?: { name: string; description?: string; required?: boolean; schema: JsonSchema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface OpenApi {
  paths: Record<string, Record<string, OperationObject>>;
  components: { schemas: Record<string, JsonSchema>; responses: Record<string, Message> };
}

/** The document as a client receives it. */
export async function currentOpenApi(snapshot: Snapshot): Promise<OpenApi> {
  return JSON.parse(JSON.stringify(await openApiDocument(snapshot)));
}

export function referencedName($ref: string): string {
  return $ref.slice($ref.lastIndexOf('/') + 1);
}

export function typesIn({ type = [] }: JsonSchema): Extract<Shape['type'], string>[] {
  return [type].flat();
}

/** Follows a reference, and folds "this or null" back into one schema. */
export function resolveSchema(document: OpenApi, schema: JsonSchema): JsonSchema {
  if (schema.$ref) return document.components.schemas[referencedName(schema.$ref)] ?? {};
  if (!schema.anyOf) return schema;
  const choices = schema.anyOf.map((choice) => resolveSchema(document, choice));
  return Object.assign({}, ...choices, { type: choices.flatMap(typesIn) });
}

/** An operation's path and query parameters, as the schema of one object. */
export function parametersOf({ parameters = [] }: OperationObject): JsonSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(
      parameters.map(({ name, description, schema }) => [name, { ...schema, description }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}
