import type { TObject } from 'typebox';
import { sheetCheckSchema } from '../../resolvers/corrections/schema.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { SHEET_LIMITS } from '../../seed/sheets/limits.ts';
import { LIMITS } from '../limits.ts';
import type { Components, Json } from '../openapi/components.ts';
import { describeCompact } from '../openapi/operations.ts';
import { repliesOf } from '../openapi/replies.ts';
import { checkParameters, TEMPLATE_TYPES, templateParameters } from './parameters.ts';

const FILE = { schema: { type: 'string', format: 'binary' } };
const TEMPLATES = { [TEMPLATE_TYPES.CSV]: { schema: { type: 'string' } }, [TEMPLATE_TYPES.XLSX]: FILE };
const EXAMPLE = 'fighter,move,part,priority,counterable\nHoly Father,3,1,1,yes\n';

export function correctionPaths(components: Components): Record<string, Json> {
  const parametersOf = (schema: TObject): Json[] =>
    Object.entries(shapeOf(schema).properties ?? {}).map(([name, shape]) => ({
      name,
      ...(name === 'fighter' ? { in: 'path', required: true, example: 'holy-father' } : { in: 'query' }),
      description: shape.description,
      schema: components.use(shape),
    }));

  return {
    '/v1/corrections/template/{fighter}': {
      get: {
        operationId: 'correctionsTemplate',
        tags: ['Corrections'],
        summary: "A fighter's sheet to fill in",
        description: 'Each unknown fact is an empty cell, and each known one starts with `known:`.',
        parameters: parametersOf(templateParameters),
        responses: repliesOf('GET', 'The sheet.', TEMPLATES),
      },
    },
    '/v1/corrections/check': {
      post: {
        operationId: 'checkCorrections',
        tags: ['Corrections'],
        summary: 'What a sheet would change',
        description:
          'A dry run: nothing is stored. A sheet with mistakes gets 400 `INVALID_SHEET`, whose `mistakes` names each ' +
          `row and column. The body may have ${LIMITS.bodyBytes} bytes, and unpack to ${SHEET_LIMITS.unpackedBytes}.`,
        parameters: [...parametersOf(checkParameters), ...describeCompact(components)],
        requestBody: {
          required: true,
          content: {
            ...TEMPLATES,
            [TEMPLATE_TYPES.CSV]: { schema: { type: 'string' }, example: EXAMPLE },
            'application/vnd.oasis.opendocument.spreadsheet': FILE,
          },
        },
        responses: repliesOf('POST', 'The sheet has no mistakes.', {
          'application/json': { schema: components.use(shapeOf(sheetCheckSchema)) },
        }),
      },
    },
  };
}
