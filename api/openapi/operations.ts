import { InputError } from '../../core/errors.ts';
import { capitalised } from '../../core/wording.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { DATA_PAGE_TYPE, dataPageSchema } from '../../render/formats/data-page.ts';
import { MEDIA_TYPES } from '../../render/formats/index.ts';
import { isPaged } from '../../resolvers/page.ts';
import { nullable, type Shape, shapeOf, text, typesOf } from '../../resolvers/schema.ts';
import { compactParameters } from '../rest/compact.ts';
import type { PictureRoute } from '../rest/draw-picture.ts';
import { inputOf, takesFormat } from '../rest/formats.ts';
import { withPageLinks } from '../rest/page-links.ts';
import { type Fields, pathParametersOf } from '../rest/parameters.ts';
import type { Route } from '../rest/route.ts';
import type { Components, Json } from './components.ts';
import { repliesOf } from './replies.ts';

const EXAMPLE_LIST_LENGTH = 3;

const PAGE_LINKS = {
  next: shapeOf(nullable(text('The address of the next page, with the same filters.'))),
  previous: shapeOf(nullable(text('The address of the page before.'))),
};

export function describeRoute(route: Route, snapshot: Snapshot, components: Components): Json {
  const { method, tag, operation } = route;
  const example: Fields = operation.examples[0];
  const output = outputOf(route);
  const content = {
    'application/json': { schema: components.use(output), example: exampleAnswer(route, snapshot) },
    ...(takesFormat(route) && describeFiles(components)),
  };
  const input = shapeOf(inputOf(route));
  return {
    tags: [tag],
    summary: operation.summary,
    description: operation.description,
    parameters: [
      ...(method === 'GET' ? describeParameters(route.path, input, example, components) : []),
      ...describeCompact(components),
    ],
    ...(method === 'POST' && { requestBody: describeBody(operation.name, input, example, components) }),
    responses: repliesOf(method, output.description ?? 'The answer.', content),
  };
}

export function describePicture({ path, extension, mediaType, picture }: PictureRoute, components: Components): Json {
  return {
    operationId: picture.name + capitalised(extension),
    tags: ['Pictures'],
    summary: `${picture.summary}, as ${extension.toUpperCase()}`,
    description: picture.description,
    parameters: describeParameters(path, shapeOf(picture.input), picture.example, components),
    responses: repliesOf('GET', 'The picture.', { [mediaType]: {} }),
  };
}

export function describeCompact(components: Components): Json[] {
  return describeParameters('', shapeOf(compactParameters), {}, components);
}

function describeFiles(components: Components): Json {
  const entries = Object.values(MEDIA_TYPES).map((type) => {
    const formats = Object.entries(MEDIA_TYPES).filter(([, other]) => other === type);
    const description = `With ${formats.map(([format]) => `\`format=${format.toLowerCase()}\``).join(' or ')}.`;
    const schema = type === DATA_PAGE_TYPE ? components.use(shapeOf(dataPageSchema)) : { type: 'string', description };
    return [type, { schema }];
  });
  return Object.fromEntries(entries);
}

function describeParameters(path: string, input: Shape, example: Fields, components: Components): Json[] {
  const inPath = pathParametersOf(path);
  return Object.entries(input.properties ?? {}).map(([name, shape]) => ({
    name,
    in: inPath.includes(name) ? 'path' : 'query',
    description: shape.description,
    required: inPath.includes(name) || (input.required ?? []).includes(name),
    schema: urlSchema({ ...shape, description: undefined }, components),
    ...(shape.items && { explode: false }),
    example: example[name],
  }));
}

/** Swagger UI takes a parameter with a list of types for missing, whatever is typed in. It accepts `anyOf`. */
function urlSchema(shape: Shape, components: Components): Json {
  const { items, maxItems, ...scalar } = shape;
  const choices = typesOf(shape).map((type) => components.use({ ...(type === 'array' ? shape : scalar), type }));
  return choices.length > 1 ? { anyOf: choices } : components.use(shape);
}

function describeBody(name: string, input: Shape, example: Fields, components: Components): Json {
  const schema = components.use({ ...input, title: `${capitalised(name)}Request` });
  return { required: true, content: { 'application/json': { schema, example } } };
}

function outputOf({ method, operation }: Route): Shape {
  const output = shapeOf(operation.output);
  if (method !== 'GET' || !isPaged(operation)) return output;
  return {
    ...output,
    properties: { ...output.properties, ...PAGE_LINKS },
    required: [...(output.required ?? []), ...Object.keys(PAGE_LINKS)],
  };
}

function exampleAnswer({ method, path, operation }: Route, snapshot: Snapshot): unknown {
  try {
    const input = operation.read(operation.examples[0]);
    const output = operation.resolve(snapshot, input);
    return shortened(method === 'GET' && isPaged(operation) ? withPageLinks(output, '', path, input) : output);
  } catch (error) {
    // A correction may have renamed what the example asks about.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function shortened(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, EXAMPLE_LIST_LENGTH).map(shortened);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, shortened(field)]));
}
