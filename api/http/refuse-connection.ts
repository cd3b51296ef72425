import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { PROBLEM_TYPE, problemOf } from '../problems.ts';
import { COMMON_HEADERS } from './headers.ts';

/** Node reports the fault again for each further packet. */
const waitedFor = new WeakSet<ServerResponse>();

/** The reply that the connection is due next. */
export function pendingReply(socket: Socket): ServerResponse | null | undefined {
  return (socket as { _httpMessage?: ServerResponse | null })._httpMessage;
}

/** Answers what never became a request: too slow, too large, or not HTTP. */
export function refuseConnection(error: Error & { code?: string }, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') {
    socket.destroy();
    return;
  }
  // Earlier requests on the connection come first, or the client would take the refusal for their reply.
  const pending = pendingReply(socket);
  if (pending?.req.complete) {
    if (!waitedFor.has(pending)) pending.once('finish', () => refuseConnection(error, socket));
    waitedFor.add(pending);
    return;
  }
  const problem = problemOf({ code: error.code, statusCode: 400 });
  const body = JSON.stringify(problem);
  const headers = {
    ...COMMON_HEADERS,
    'content-type': PROBLEM_TYPE,
    'content-length': Buffer.byteLength(body),
    'cache-control': 'no-store',
    connection: 'close',
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${lines.join('')}\r\n${body}`);
  socket.destroySoon();
}
