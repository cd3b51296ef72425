// Records today's public contract in baselines/, which tests/compatibility then holds every change to. Run it for a
// release. It replaces the last release's API, and adds a database to those of the earlier ones.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse, print, printSchema, visit } from 'graphql';
import { buildSchema } from '../api/graphql/schema.ts';
import { packagePath, RELEASE } from '../db/package-root.ts';
import { MADE_UP_LAYERS } from '../tests/compatibility/made-up-layers.ts';
import { currentOpenApi } from './openapi-document.ts';
import { temporaryStore } from './temporary-store.ts';

function write(name: string, content: string | Buffer): void {
  const path = packagePath('baselines', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  console.log(`Wrote baselines/${name}`);
}

/** Prose is no part of the contract. A field that is named like it has a schema, and stays. */
function withoutProse(key: string, value: unknown): unknown {
  const isProse = ['description', 'summary'].includes(key) && typeof value === 'string';
  return isProse || key === 'example' ? undefined : value;
}

const store = temporaryStore();
write('openapi.json', `${JSON.stringify(await currentOpenApi(store.snapshot()), withoutProse, 1)}\n`);
write(
  'schema.graphql',
  `${print(visit(parse(printSchema(buildSchema())), { StringValue: (_node, key) => (key === 'description' ? null : undefined) }))}\n`,
);

store.replaceLayer('GAME_TABLES', MADE_UP_LAYERS.GAME_TABLES);
store.replaceLayer('CORRECTIONS', MADE_UP_LAYERS.CORRECTIONS);
write(`databases/${RELEASE}.db.gz`, gzipSync(readFileSync(store.path)));
write(`databases/${RELEASE}.json`, `${JSON.stringify(MADE_UP_LAYERS, null, 1)}\n`);
