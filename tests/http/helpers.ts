import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { startServer } from '../support/server.ts';

export const VERDICT = '/v1/verdicts/counter?defender=terrence&attacker=holy-father&move=31&fraction=0.2';

/** A server that lasts for one test. */
export async function serverFor(options = {}) {
  const server = await startServer(options);
  onTestFinished(() => server.close());
  return server;
}

/** The error contract: a problem with a stable code, readable from any origin, never cached, and free of internals. */
export function expectProblem(reply, status, code) {
  expect(reply.body).toMatchObject({ type: 'about:blank', status, code, detail: expect.stringMatching(/\w/) });
  expect(reply.status).toBe(status);
  expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(reply.headers.get('access-control-allow-origin')).toBe('*');
  expect(reply.headers.get('cache-control')).toBe('no-store');
  expect(reply.headers.get('etag')).toBeNull();
  expect(reply.text).not.toMatch(/node_modules|\.ts:\d|FST_/);
}

/** A bare connection, for what fetch will not send. `reply` settles when the server closes it. */
export async function openSocket(url) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  let received = '';
  socket.setEncoding('utf8').on('data', (text) => {
    received += text;
  });
  // A reset after the reply is the server hanging up; a reply that is missing fails the test's own assertions.
  socket.on('error', () => socket.destroy());
  const closed = new Promise((resolve) => socket.once('close', resolve));
  return { socket, received: () => received, reply: () => closed.then(() => parseReply(received)) };
}

/** Sends a POST's headers, and waits until the server has begun the request. */
export async function beginPost(url, path, bytes) {
  const connection = await openSocket(url);
  const headers = ['Host: test', 'Content-Type: application/json', `Content-Length: ${bytes}`, 'Expect: 100-continue'];
  connection.socket.write(`POST ${path} HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`);
  await once(connection.socket, 'data');
  return connection;
}

function parseReply(received) {
  const [head, text = ''] = received.replace('HTTP/1.1 100 Continue\r\n\r\n', '').split('\r\n\r\n');
  const [statusLine, ...lines] = head.split('\r\n');
  const headers = new Headers(lines.map((line) => line.split(/: (.*)/, 2)));
  return { status: Number(statusLine.split(' ')[1]), headers, text, body: text ? JSON.parse(text) : undefined };
}

export function batchOf(size) {
  return { queries: Array(size).fill({ mechanic: 'counter', defender: 'terrence', attacker: 'holy-father', move: 3 }) };
}

/** The same facts under another version, as a reload would give. */
export function asVersion(snapshot, version) {
  return { ...snapshot, facts: { ...snapshot.facts, version } };
}
