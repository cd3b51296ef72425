import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const FOLDER = 'dist/web/graphiql';

/** The package holds GraphiQL's built files as strings. As files of their own, they need no inline script. */
export async function buildGraphiql(): Promise<void> {
  const prebuilt = await import('@graphql-yoga/render-graphiql/graphiql');
  const files = {
    'graphiql.js': prebuilt.js,
    'main.css': `${prebuilt.css}\nbody { margin: 0 } main { height: 100dvh }`,
    'editorWorkerService.worker.js': prebuilt.editorWorkerService,
    'json.worker.js': prebuilt.jsonWorker,
    'graphql.worker.js': prebuilt.graphqlWorker,
  };
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, text);
  await build({ entryPoints: ['web/graphiql/main.ts'], outdir: FOLDER, bundle: true, format: 'esm' });
}
