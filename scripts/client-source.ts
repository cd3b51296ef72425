import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { type JsonSchema, type OpenApi, parametersOf, referencedName } from './openapi-document.ts';

const HEADER = '// Generated from the OpenAPI document by `npm run generate`. Do not edit.\n';
const JSON_TYPE = 'application/json';

/** These change a reply into something that its type would not describe. */
const LEFT_OUT = ['format', 'columns', 'compact'];

/** TypeScript for an OpenAPI document, as any of its users would generate it. */
export async function typesOfDocument(document: object): Promise<string> {
  return astToString(await openapiTS(document as OpenAPI3, { defaultNonNullable: false, silent: true }));
}

/** The generated files of riposte/client, by path. They cover every route that takes and gives JSON. */
export async function clientSource({ paths, components }: OpenApi): Promise<Record<string, string>> {
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const { requestBody, responses } = operation;
      const output = responses[200]?.content?.[JSON_TYPE]?.schema;
      const input = requestBody ? requestBody.content?.[JSON_TYPE]?.schema : parametersOf(operation);
      for (const name of LEFT_OUT) delete input?.properties?.[name];
      return input && output ? [{ ...operation, path, method: method.toUpperCase(), input, output }] : [];
    }),
  );
  const schemas = { ...components.schemas };
  const typeOf = (schema: JsonSchema, nameIfNone: string): string => {
    if (schema.$ref) return referencedName(schema.$ref);
    schemas[nameIfNone] = schema;
    return `components['schemas']['${nameIfNone}']`;
  };
  const methods = calls.map(({ operationId, summary, input, output }) => {
    const parameter = `input${input.$ref || input.required?.length ? '' : '?'}: ${typeOf(input, `${operationId}Input`)}`;
    // The snapshot is the core's own facts, which OpenAPI does not describe a second time.
    const result = operationId === 'snapshot' ? 'Facts' : typeOf(output, `${operationId}Output`);
    return `  /** ${summary} */\n  ${operationId}(${parameter}, options?: CallOptions): Promise<${result}>;\n`;
  });
  const names = Object.keys(components.schemas).map(
    (name) => `export type ${name} = components['schemas']['${name}'];\n`,
  );
  const routes = calls.map(({ operationId, method, path }) => `  ${operationId}: ['${method}', '${path}'],\n`);
  return {
    'client/types.d.ts': [
      `${HEADER}import type { Facts } from '../core/facts.ts';\n`,
      'export interface CallOptions {\n  signal?: AbortSignal;\n}\n',
      `export interface Client {\n${methods.join('')}}\n`,
      names.join(''),
      await typesOfDocument({ openapi: '3.1.0', components: { schemas } }),
    ].join('\n'),
    'client/routes.ts': `${HEADER}export const ROUTES = {\n${routes.join('')}} as const;\n`,
  };
}
