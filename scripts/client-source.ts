import { type JsonSchema, type OpenApi, parametersOf, referencedName, typesIn } from './openapi-document.ts';

const HEADER = '// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n';
const JSON_TYPE = 'application/json';

function comment(text: string | undefined, indent: string): string {
  return text ? `${indent}/** ${text.replaceAll('*/', '*\\/').replace(/\s*\n\s*/g, ' ')} */\n` : '';
}

function objectType({ properties, required = [], additionalProperties }: JsonSchema, indent: string): string {
  if (additionalProperties) return `Record<string, ${typeOf(additionalProperties, indent)}>`;
  const inner = `${indent}  `;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => {
    const key = `${/^\w+$/.test(name) ? name : `'${name}'`}${required.includes(name) ? '' : '?'}`;
    return `${comment(field.description, inner)}${inner}${key}: ${typeOf(field, inner)};\n`;
  });
  return fields.length === 0 ? 'Record<string, never>' : `{\n${fields.join('')}${indent}}`;
}

function typeOf(schema: JsonSchema, indent: string): string {
  if (schema.$ref) return referencedName(schema.$ref);
  if (schema.anyOf) return schema.anyOf.map((choice) => typeOf(choice, indent)).join(' | ');
  if (schema.enum) return schema.enum.map((value) => (value === null ? 'null' : `'${value}'`)).join(' | ');
  const types = typesIn(schema).map((type) => {
    if (type === 'object') return objectType(schema, indent);
    if (type !== 'array') return type === 'integer' ? 'number' : type;
    const item = typeOf(schema.items ?? {}, indent);
    return item.includes(' | ') ? `(${item})[]` : `${item}[]`;
  });
  return types.join(' | ') || 'unknown';
}

/** The generated files of riposte/client, by path. They cover every route that answers in JSON. */
export function clientSource({ paths, components }: OpenApi): Record<string, string> {
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const output = operation.responses[200]?.content?.[JSON_TYPE]?.schema;
      const input = operation.requestBody?.content?.[JSON_TYPE]?.schema ?? parametersOf(operation);
      // The other formats are text for wikis, which the types would not describe.
      delete input.properties?.format;
      return output ? [{ ...operation, path, method: method.toUpperCase(), input, output }] : [];
    }),
  );
  const types = Object.entries(components.schemas).map(
    ([name, schema]) => `${comment(schema.description, '')}export type ${name} = ${typeOf(schema, '')};\n`,
  );
  const methods = calls.map(({ operationId, summary, input, output }) => {
    const parameter = `input${input.$ref || input.required?.length ? '' : '?'}: ${typeOf(input, '  ')}`;
    return `${comment(summary, '  ')}  ${operationId}(${parameter}, options?: CallOptions): Promise<${typeOf(output, '  ')}>;\n`;
  });
  const routes = calls.map(({ operationId, method, path }) => `  ${operationId}: ['${method}', '${path}'],\n`);
  return {
    'client/types.d.ts': [
      `${HEADER}import type { CallOptions } from './index.ts';\n`,
      `export interface Client {\n${methods.join('')}}\n`,
      ...types,
    ].join('\n'),
    'client/routes.ts': `${HEADER}export const ROUTES = {\n${routes.join('')}} as const;\n`,
  };
}
