import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../db/package-root.ts';
import { bundled } from '../harness/bundled.ts';
import { type Server, startBaseline } from '../harness/servers.ts';
import type { Setup } from '../harness/setup.ts';

interface Constants {
  verdict: unknown;
  schema?: unknown;
  tables?: Record<string, string>;
}

function writeJson({ folder }: Setup, value: unknown): string {
  const file = join(mkdtempSync(join(folder, 'baseline-')), 'data.json');
  writeFileSync(file, JSON.stringify(value));
  return file;
}

export function startFastify(setup: Setup, constants: Constants): Promise<Server> {
  return startBaseline(packagePath('bench/baselines/fastify.js'), writeJson(setup, constants));
}

export function startMercurius(): Promise<Server> {
  return startBaseline(packagePath('bench/baselines/mercurius.js'));
}

export async function startApollo(setup: Setup): Promise<Server> {
  return startBaseline(await bundled(setup, 'bench/baselines/apollo.ts'), writeJson(setup, setup.snapshot));
}
