import { enumeration, optional, parameters, reference, text } from '../../resolvers/schema.ts';

export const TEMPLATE_TYPES = {
  CSV: 'text/csv',
  XLSX: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;
export type TemplateFormat = keyof typeof TEMPLATE_TYPES;

export const templateParameters = parameters({
  fighter: reference('An id, slug, name or alias; or `story` or `items`.'),
  format: optional(
    enumeration('TemplateFormat', "CSV, the default, has a fighter's moves. XLSX has all of its facts.", [
      'CSV',
      'XLSX',
    ]),
  ),
});

export const checkParameters = parameters({
  name: optional(text("The file's name, for messages and as the source of rows that name none.", { maxLength: 200 })),
  encoding: optional(
    text("A CSV file's encoding, such as `gbk`, in place of the Content-Type's charset.", { maxLength: 30 }),
  ),
});
