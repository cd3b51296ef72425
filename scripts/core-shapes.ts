import { resolverOperations } from '../resolvers/index.ts';
import { type Shape, shapeOf, typesOf } from '../resolvers/schema.ts';
import { coreParameters } from './core-parameters.ts';

const HEADER = "// Generated from the operations' schemas by `npm run generate`. Do not edit.\n";

/** The operations whose answers the core makes whole. */
const OF_THE_CORE = [
  'counter',
  'windows',
  'matchup',
  'matchups',
  'answers',
  'guide',
  'story',
  'patterns',
  'build',
  'fight',
  'nextTalents',
  'plan',
  'comparison',
  'damage',
  'exchange',
];

/** The core may not import the schemas, so it gets their types: with messages for its rules, in words for its users. */
export function coreShapes(): Record<string, string> {
  const interfaces = new Map<string, string>();

  const fieldsOf = ({ properties = {}, required = [] }: Shape): string =>
    Object.entries(properties)
      .map(([name, field]) => `  ${name}${required.includes(name) ? '' : '?'}: ${typeOf(field)};\n`)
      .join('');

  const typeOf = (shape: Shape): string =>
    typesOf(shape)
      .map((type) => {
        if (type === 'null') return type;
        if (shape.enum) return shape.enum.flatMap((value) => (value === null ? [] : `'${value}'`)).join(' | ');
        if (shape['x-kind'] === 'prose') return 'Message';
        if (type === 'array' && shape.items) return `(${typeOf(shape.items)})[]`.replace(/^\((\w+)\)/, '$1');
        if (type !== 'object' || !shape.title) return type === 'integer' ? 'number' : type;
        interfaces.set(shape.title, fieldsOf(shape));
        return shape.title;
      })
      .join(' | ');

  for (const { name, output } of resolverOperations) if (OF_THE_CORE.includes(name)) typeOf(shapeOf(output));
  const titles = [...interfaces.keys()].sort();
  return {
    'core/shapes.ts': [
      `${HEADER}import type { Message } from '../messages/message.ts';\n`,
      ...titles.map((title) => `export interface ${title} {\n${interfaces.get(title)}}\n`),
    ].join('\n'),
    'core/parameters.ts': `${HEADER}${coreParameters(OF_THE_CORE)}`,
    'core/replies.ts': [
      `${HEADER}import type { Worded } from '../messages/worded.ts';\nimport type * as Shapes from './shapes.ts';\n`,
      ...titles.map((title) => `export type ${title} = Worded<Shapes.${title}>;`),
      '',
    ].join('\n'),
  };
}
