import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { findProgram } from '../support/programs.ts';

export const PATIENCE = { timeout: 30_000, interval: 50 };

/** Neither program can be told to pick a port and name it. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startProgram(name, port, argumentsIn) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-cluster-'));
  // Started by root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const child = spawn(findProgram(name), argumentsIn(folder), { stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGCONT');
    child.kill('SIGTERM');
    await ended;
    rmSync(folder, { recursive: true, force: true });
  };
  onTestFinished(stop);
  await vi.waitFor(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  }, PATIENCE);
  return { child, stop };
}

export async function startRedis(port) {
  const options = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  return startProgram('redis-server', port, (folder) => [...options, '--dir', folder]);
}

/** nginx with deploy/nginx.conf, changed only in its ports and its cache folder. */
export async function startNginx(replicaUrls) {
  const port = await freePort();
  await startProgram('nginx', port, (folder) => {
    const site = readFileSync(packagePath('deploy/nginx.conf'), 'utf8')
      .replace(/127\.0\.0\.1:400([12])\b/g, (_match, number) => new URL(replicaUrls[number - 1]).host)
      .replace('listen 80;', `listen 127.0.0.1:${port};`)
      .replace('/var/lib/nginx/riposte', join(folder, 'cache'));
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const main = `daemon off; pid nginx.pid; error_log stderr emerg; events {}
      http { access_log off; ${temporary.join(' ')}\n${site} }`;
    writeFileSync(join(folder, 'nginx.conf'), main);
    return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  });
  return `http://127.0.0.1:${port}`;
}
