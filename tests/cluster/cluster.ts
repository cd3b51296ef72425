import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { packagePath } from '../../db/package-root.ts';
import { findProgram } from '../support/programs.ts';
import { readReply } from '../support/server.ts';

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

/** Debian's own nginx.conf and default site, moved to a folder and a port, with `site` in conf.d. */
function startDebianNginx(port, siteIn, hasDefaultSite) {
  return startProgram('nginx', port, (folder) => {
    const moved = (text) =>
      text
        .replace(/listen 80\b/g, `listen 127.0.0.1:${port}`)
        .replace(/listen \[::\]:80\b.*/g, '')
        .replace(/\/etc\/nginx\/(conf\.d|sites-enabled)\/\*[.\w]*/g, (_path, name) => join(folder, name))
        .replace(/\/(run|var\/log\/nginx|var\/lib\/nginx)\//g, `${folder}/`);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const files = {
      'nginx.conf': readFileSync('/etc/nginx/nginx.conf', 'utf8'),
      'sites-enabled': hasDefaultSite ? readFileSync('/etc/nginx/sites-available/default', 'utf8') : '',
      'conf.d': `${temporary.join(' ')}\n${siteIn(folder)}`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), moved(text));
    return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'daemon off;'];
  });
}

/** nginx with deploy/nginx.conf, changed only in its ports and its cache folder. */
export async function startNginx(replicaUrls, { hasDefaultSite = true } = {}) {
  const port = await freePort();
  const siteIn = () =>
    readFileSync(packagePath('deploy/nginx.conf'), 'utf8').replace(
      /127\.0\.0\.1:400([12])\b/g,
      (_match, number) => new URL(replicaUrls[number - 1]).host,
    );
  await startDebianNginx(port, siteIn, hasDefaultSite);
  return `http://127.0.0.1:${port}`;
}

/** The TLS proxy that docs/operations.md shows, serving `url` under /riposte. Gives its address and certificate. */
export async function startTlsProxy(url) {
  const port = await freePort();
  const [, location] = /```nginx\n([^`]+)/.exec(readFileSync(packagePath('docs/operations.md'), 'utf8'));
  let ca;
  const siteIn = (folder) => {
    const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    ca = readFileSync(certificate);
    return `server { listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${key};
      ${location.replace('http://127.0.0.1:80', url)} }`;
  };
  await startDebianNginx(port, siteIn, false);
  return { url: `https://127.0.0.1:${port}/riposte`, ca };
}

/** A GET from a chosen loopback address, which fetch cannot make. The body is left as it was sent. */
export async function getFrom(localAddress, url, options = {}) {
  const [response] = await once(
    (url.startsWith('https') ? https : http).get(url, { localAddress, ...options }),
    'response',
  );
  return readReply(new Response(await buffer(response), { status: response.statusCode, headers: response.headers }));
}
