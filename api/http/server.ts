import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import Fastify, { type FastifyInstance, type FastifyRequest, LogController } from 'fastify';
import type { Snapshot } from '../../db/snapshot.ts';
import { LIMITS } from '../limits.ts';
import { sendProblem } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { setCommonHeaders } from './gate.ts';
import { parseJsonBody } from './json-body.ts';
import { pendingReply, refuseConnection } from './refuse-connection.ts';
import { drainOnClose } from './shutdown.ts';
import { plainUrl } from './url.ts';

export interface LogDestination {
  write(line: string): void;
}

/** A fastify instance with no routes yet: its limits, its log, and problem replies for whatever goes wrong. */
export function createFastify(settings: Settings, snapshot: () => Snapshot, log: LogDestination): FastifyInstance {
  const timeoutMs = settings.timeoutSeconds * 1000;
  const app = Fastify({
    logger: { level: settings.logLevel, stream: log, formatters: { level: (level) => ({ level }) } },
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIds(),
    rewriteUrl: ({ url = '/' }) => plainUrl(url),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: timeoutMs,
    // A client that stops reading its reply. Longer than the request timeout, which can still say why.
    connectionTimeout: timeoutMs * 4,
    keepAliveTimeout: LIMITS.idleSeconds * 1000,
    http: {
      maxHeaderSize: LIMITS.headerBytes,
      headersTimeout: timeoutMs,
      requestTimeout: timeoutMs,
      connectionsCheckingInterval: 1000,
    },
    // A request that has reached us during a shutdown is answered; fastify's refusal would lack CORS.
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: LIMITS.pathSegmentLength },
    frameworkErrors: (error, _request, reply) => sendProblem(setCommonHeaders(reply, snapshot()), error),
    clientErrorHandler: refuseConnection,
  });
  app.server.maxConnections = LIMITS.connections;
  // Left to itself, Node would also hang up on a client that is only waiting for its answer.
  app.server.on('timeout', (socket: Socket) => {
    const pending = pendingReply(socket);
    if (pending?.req.complete && !pending.headersSent) socket.setTimeout(timeoutMs * 4);
    else socket.destroy();
  });
  // A client may close its own side once it has asked. Node would then drop an answer that takes more than one turn.
  Object.assign(app.server, { httpAllowHalfOpen: true });
  app.setErrorHandler((error, _request, reply) => sendProblem(reply, error));

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (request: FastifyRequest, bytes: Buffer) =>
    // A fault in the body must not hide the fault in the address.
    request.is404 ? undefined : parseJsonBody(bytes),
  );
  drainOnClose(app, timeoutMs);
  return app;
}

/** The prefix tells replicas and restarts apart. */
function requestIds(): () => string {
  const prefix = randomBytes(4).toString('hex');
  let count = 0;
  return () => `${prefix}-${++count}`;
}
