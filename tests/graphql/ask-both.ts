import { buildSchema } from '../../api/graphql/schema.ts';
import { routes } from '../../api/rest/routes/index.ts';
import { isPaged } from '../../resolvers/page.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { verdictSchema } from '../../resolvers/verdicts/schema.ts';

const schema = buildSchema();
const VERDICT = shapeOf(verdictSchema);

/** REST gives these owners as ids, and GraphQL as fighters. */
const OWNERS = { Move: 'fighter', Talent: 'hero' };

/** The graph has `result` and `caveatTexts` in place of a few of REST's fields. results.test.ts compares those. */
function sharedFields({ properties, title }) {
  return Object.entries(properties).filter(([name]) => name in schema.getType(title).getFields());
}

function sharedPart(value, shape) {
  if (value === null || !(shape.items || shape.properties)) return value;
  if (shape.items) return value.map((item) => sharedPart(item, shape.items));
  if (shape.title === 'BatchResult') {
    return { result: value.error ? sharedPart(value.error, shape.properties.error) : sharedPart(value, VERDICT) };
  }
  return Object.fromEntries(sharedFields(shape).map(([name, field]) => [name, sharedPart(value[name], field)]));
}

/** Selects every field that REST gives. */
function selectionOf({ items, properties, title }) {
  if (items) return selectionOf(items);
  if (!properties) return '';
  if (title === 'BatchResult') {
    return `{ result { ... on Verdict ${selectionOf(VERDICT)} ... on BatchError ${selectionOf(properties.error)} } }`;
  }
  const fields = sharedFields({ properties, title }).map(([name, shape]) =>
    OWNERS[title] === name ? `${name} { ownerId: id }` : `${name} ${selectionOf(shape)}`,
  );
  return `{ ${fields.join(' ')} }`;
}

export function fullQuery(operation, input) {
  const { args } = schema.getQueryType().getFields()[operation.name];
  const used = args.filter(({ name }) => name in input);
  const listed = (write) => (used.length > 0 ? `(${used.map(write).join(', ')})` : '');
  const output = isPaged(operation) ? operation.output.properties.results : operation.output;
  const field = `answer: ${operation.name}${listed(({ name }) => `${name}: $${name}`)} ${selectionOf(output)}`;
  return { query: `query ${listed(({ name, type }) => `$${name}: ${type}`)} { ${field} }`, variables: input };
}

/** Gives `{ answer }`, in the form that REST has it, or `{ code, message, suggestions }`. */
export async function askGraphql(server, operation, input) {
  const { text } = await server.post('/graphql', fullQuery(operation, input));
  const { data, errors } = JSON.parse(text, (_key, value) => value?.ownerId ?? value);
  if (!errors) return data;
  const [{ message, extensions }] = errors;
  return { code: extensions.code, message, suggestions: extensions.suggestions };
}

/** The same through the operation's route. A list is followed to its last page, unless `input` has a limit. */
export async function askRest(server, operation, input) {
  const { method, path } = routes.find((route) => route.operation.name === operation.name);
  const query = new URLSearchParams(input);
  const filled = path.replace(/:(\w+)/g, (_match, name) => {
    query.delete(name);
    return encodeURIComponent(input[name]);
  });
  const { status, body } = await (method === 'GET' ? server.get(`${filled}?${query}`) : server.post(path, input));
  if (status !== 200) return { code: body.code, message: body.detail, suggestions: body.suggestions };
  if (!isPaged(operation)) return { answer: sharedPart(body, operation.output) };
  if (input.limit !== undefined || !body.next) return { answer: body.results };
  const rest = await askRest(server, operation, { ...input, offset: (input.offset ?? 0) + body.results.length });
  return { answer: [...body.results, ...rest.answer] };
}
