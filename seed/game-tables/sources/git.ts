import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TablesError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { readFolder } from './folder.ts';
import { TABLE_PATTERNS, type TableFiles } from './layout.ts';

/** Neither form can begin with a dash, or have a host that does, so git and ssh cannot take one for an option. */
const WITH_SCHEME = /^(?:(?:https?|ssh|git):\/\/(?:\w[^/@\s]*@)?[\w[][^@\s]*|file:\/\/\/.+)$/i;
const SCP_LIKE = /^\w[\w.-]*@\w[\w.-]*:[\w/~]\S*$/;

const HEARTBEAT_MS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function isGitUrl(source: string): boolean {
  return WITH_SCHEME.test(source) || SCP_LIKE.test(source);
}

/** The text with any user name and password taken out of its URLs. */
export function withoutCredentials(text: string): string {
  return text.replace(/(:\/\/)[^/\s]*@/g, '$1');
}

/** Fetches the newest commit alone and, from a server that allows it, only the files that are read. */
export async function readRepository(url: string, progress: (step: string) => void): Promise<TableFiles> {
  // Left alone, a signal would end the process at once, and leave the folder behind.
  const stopped = new AbortController();
  const stop = (signal: string): void => stopped.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const folder = mkdtempSync(join(tmpdir(), 'riposte-import-'));
  const git = (args: string[], seconds: number = LIMITS.gitSeconds): Promise<string> =>
    runGit(url, folder, args, seconds, stopped.signal);
  const started = Date.now();
  const heartbeat = setInterval(
    () => progress(`Still fetching, after ${Math.round((Date.now() - started) / 1000)} s`),
    HEARTBEAT_MS,
  );
  try {
    // A network that drops every packet would keep git waiting for minutes.
    if (/^http/i.test(url)) await git(['ls-remote', '--', url, 'HEAD'], LIMITS.reachSeconds);
    await git(['clone', '--quiet', '--depth=1', '--filter=blob:none', '--no-checkout', '--', url, '.']);
    await git(['sparse-checkout', 'set', '--no-cone', ...TABLE_PATTERNS.map(anyCase)]);
    const commit = (await git(['rev-list', '--all', '--max-count=1'])).trim();
    if (commit !== '') progress(`Downloading the tables of commit ${commit}`);
    await git(['checkout', '--quiet']);
    return Object.assign(await readFolder(folder, withoutCredentials(url)), { commit });
  } finally {
    clearInterval(heartbeat);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (stopped.signal.aborted) process.kill(process.pid, stopped.signal.reason);
  }
}

function anyCase(pattern: string): string {
  return pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

async function runGit(url: string, cwd: string, args: string[], seconds: number, signal: AbortSignal): Promise<string> {
  // Inside a git hook these name the user's own repository, which must not be touched.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...inherited } = process.env;
  const env = { ...inherited, GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' };
  try {
    // A link in the repository could point at any file on this machine.
    const settings = ['-c', 'core.symlinks=false'];
    return (await promisify(execFile)('git', [...settings, ...args], { cwd, env, signal, timeout: seconds * 1000 }))
      .stdout;
  } catch (error) {
    const { code, killed, stderr = '' } = error as { code?: unknown; killed?: boolean; stderr?: string };
    let reason = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim();
    if (code === 'ENOENT') reason = 'git is not installed. Install it, or download the dump as a zip';
    if (killed) reason = `git had no answer within ${seconds} s`;
    throw new TablesError(withoutCredentials(`Could not fetch ${url}: ${reason.replace(/\.$/, '')}.`));
  }
}
