// Checks that imports point one way. Takes the folder to check, the checkout by default.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The other folders that each folder may import from. */
const ALLOWED: Record<string, string[]> = {
  core: [],
  // The client takes only types from the core.
  client: ['core'],
  db: ['core'],
  seed: ['db', 'core'],
  resolvers: ['db', 'core'],
  ask: ['resolvers', 'db', 'core'],
  render: ['ask', 'resolvers', 'db', 'core'],
  api: ['ask', 'seed', 'render', 'resolvers', 'db', 'core'],
  server: ['ask', 'api', 'seed', 'render', 'resolvers', 'db', 'core'],
  cli: ['ask', 'web', 'client', 'server', 'api', 'seed', 'render', 'resolvers', 'db', 'core'],
  web: ['client', 'core'],
};

/** These run in browsers as they are, so they import neither Node's modules nor packages. */
const SELF_CONTAINED = ['core', 'client'];

/** The resolvers and renderers know no transport, and read the snapshot instead of the database. */
const BARRED_FROM_RESOLVERS = /^(fastify|@fastify\/|mercurius|graphql|commander|better-sqlite3|drizzle-orm)/;

const IMPORT = /^(?:import|export)\s[^;']*?\bfrom\s+'([^']+)'|^import\s+'([^']+)'|\b(?:import|require)\(\s*'([^']+)'/gm;

function isAllowed(folder: string, file: string, specifier: string): boolean {
  if (specifier.startsWith('.')) {
    const [target = ''] = posix.join(posix.dirname(file), specifier).split('/');
    return target === folder || target === 'messages' || (ALLOWED[folder]?.includes(target) ?? false);
  }
  if (SELF_CONTAINED.includes(folder)) return false;
  if (folder === 'web') return !specifier.startsWith('node:');
  return !(['resolvers', 'render'].includes(folder) && BARRED_FROM_RESOLVERS.test(specifier));
}

function faultsIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[jt]sx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .flatMap((file) =>
      [...readFileSync(join(root, file), 'utf8').matchAll(IMPORT)]
        .map((match) => match.slice(1).join(''))
        .filter((specifier) => !isAllowed(folder, file, specifier))
        .map((specifier) => `${file} may not import ${specifier}`),
    );
}

const faults = Object.keys(ALLOWED).flatMap((folder) => faultsIn(process.argv[2] ?? '.', folder));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
