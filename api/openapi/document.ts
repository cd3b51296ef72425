import { capitalised } from '../../core/wording.ts';
import { RELEASE } from '../../db/package-root.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { shapeOf } from '../../resolvers/schema.ts';
import { correctionPaths } from '../corrections/openapi.ts';
import { pictureRoutes } from '../rest/draw-picture.ts';
import type { Route } from '../rest/route.ts';
import { routes } from '../rest/routes/index.ts';
import { Components, type Json } from './components.ts';
import { describePicture, describeRoute } from './operations.ts';
import { otherPaths } from './other-paths.ts';
import { HEADERS, problemSchema, REPLIES } from './replies.ts';

const DESCRIPTION = `Answers combat questions about Pascal's Wager, with the reasons and the source. An unofficial fan project.

- Name a fighter by id, slug, name or alias, in any letter case. Enum values take any letter case too.
- An unknown value is \`null\`, never 0. A verdict that rests on one is \`UNCERTAIN\`, and says why.
- An unknown parameter is a 400, as a misspelt one would change the answer. Tracking parameters are ignored.
- The examples are this server's own answers, with each list cut to its first entries.`;

export function openApiDocument(snapshot: Snapshot, serverUrl = '/'): Json {
  const components = new Components();
  components.use(shapeOf(problemSchema));
  const paths: Record<string, Json> = {};
  for (const route of routes) {
    const path = templateOf(route.path);
    const described = { operationId: operationIdOf(route), ...describeRoute(route, snapshot, components) };
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: described };
  }
  for (const route of pictureRoutes) paths[templateOf(route.path)] = { get: describePicture(route, components) };
  return {
    openapi: '3.1.0',
    info: { title: 'Riposte', version: RELEASE, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: serverUrl }],
    security: [],
    paths: { ...paths, ...correctionPaths(components), ...otherPaths(components) },
    components: { schemas: components.schemas, responses: REPLIES, headers: HEADERS },
  };
}

function templateOf(path: string): string {
  return path.replace(/:(\w+)/g, '{$1}');
}

/** The operation's name. A second route to the same operation adds the words of its path. */
function operationIdOf(route: Route): string {
  const { name } = route.operation;
  if (routes.find((other) => other.operation.name === name) === route) return name;
  const words = route.path.replace('/v1', route.method.toLowerCase()).split(/\W+/);
  return `${name}By${words.map(capitalised).join('')}`;
}
