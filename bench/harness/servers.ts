import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../db/package-root.ts';

const START_TIMEOUT_MS = 60_000;
const PROBE = new URL('probe.js', import.meta.url).href;

/** The commands of probe.js, and their answers. */
interface Probe {
  usage: { cpuMs: number; residentMb: number; peakMb: number };
  watch: object;
  block: { blockMs: number };
}

export interface Server {
  port: number;
  probe<Command extends keyof Probe>(command: Command): Promise<Probe[Command]>;
  stop(): Promise<void>;
}

type Variables = Record<string, string>;

/** The built command with its defaults, but for a rate limit too high to reach. */
export function startProduct(database: string, variables: Variables = {}): Promise<Server> {
  const settings = { RIPOSTE_DB: database, RIPOSTE_RATE_LIMIT: '1000000000000', PORT: '0', ...variables };
  return startServer([packagePath('dist/cli.js'), 'serve'], settings);
}

export function startBaseline(script: string, ...args: string[]): Promise<Server> {
  return startServer([script, ...args], { NODE_ENV: 'production' });
}

/** Stops every server that `use` passes to `keep`, however it ends. */
export async function withServers<Result>(
  use: (keep: (starting: Promise<Server>) => Promise<Server>) => Promise<Result>,
): Promise<Result> {
  const servers: Server[] = [];
  try {
    return await use(async (starting) => {
      const server = await starting;
      servers.push(server);
      return server;
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** The server gets none of our environment, so that no setting of the user's reaches it. */
async function startServer(args: string[], env: Variables): Promise<Server> {
  const child = spawn(process.execPath, ['--import', PROBE, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const closed = once(child, 'close');
  const port = await portOf(child);
  return {
    port,
    async probe(command) {
      child.send(command);
      const [answer] = await once(child, 'message', { signal: AbortSignal.timeout(START_TIMEOUT_MS) });
      return answer;
    },
    async stop() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

function portOf(child: ChildProcess): Promise<number> {
  let output = '';
  const deadline = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
  return new Promise<number>((resolve, reject) => {
    child.stderr?.on('data', (text) => {
      output = `${output}${text}`.slice(-2000);
    });
    child.stdout?.once('data', (text) => resolve(Number(/127\.0\.0\.1:(\d+)/.exec(String(text))?.[1])));
    child.once('close', () => reject(new Error(`A server did not start: ${output}`)));
  }).finally(() => clearTimeout(deadline));
}
