import { parametersOf } from '../../scripts/openapi-document.ts';

/** Every route of an OpenAPI document, with the schema of its input and an example of that. */
export function routesIn(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => {
      const [mediaType, body] = Object.entries(described.requestBody?.content ?? {})[0] ?? [];
      // A compact reply leaves out what its schema requires.
      const parameters = (described.parameters ?? []).filter(({ name }) => name !== 'compact');
      const given = parameters.filter((parameter) => 'example' in parameter);
      return {
        method: method.toUpperCase(),
        path,
        described,
        mediaType,
        schema: body?.schema ?? parametersOf({ parameters }),
        example: body?.example ?? Object.fromEntries(given.map(({ name, example }) => [name, example])),
      };
    }),
  );
}

const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** The `path` of a request with this input, and the rest as `fetch` takes it. */
export function requestFor({ method, path, mediaType }, input) {
  if (method === 'POST') {
    const body = mediaType === 'application/json' ? JSON.stringify(input) : asText(input);
    return { path, method, headers: { 'content-type': mediaType }, body };
  }
  const fields = Object.entries(input ?? {}).map(([name, value]) => [name, [value].flat().map(asText).join()]);
  const query = new URLSearchParams(fields);
  const filled = path.replace(/\{(\w+)\}/g, (_match, name) => {
    // An empty or dotted segment would lead to another route.
    const segment = encodeURIComponent(query.get(name)).replace(/^\.*$/, '-');
    query.delete(name);
    return segment;
  });
  return { path: `${filled}?${query}` };
}
