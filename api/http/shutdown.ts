import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 50;

/**
 * Makes `close` end each connection as soon as its reply is out, and all of them after the grace period. Left alone,
 * Node closes only those that are idle at the first moment, and counts as idle one whose reply is still being sent.
 */
export function drainOnClose(app: FastifyInstance, graceMs: number): void {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  const closeIdle = server.closeIdleConnections.bind(server);
  server.closeIdleConnections = () => {
    if (![...sockets].some((socket) => socket.writableLength > 0)) closeIdle();
  };

  function sweep(): void {
    // Browsers open connections ahead of need, and Node would wait for a request on each.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    server.closeIdleConnections();
  }

  app.addHook('preClose', async () => {
    if (!server.listening) return;
    const sweeping = setInterval(sweep, SWEEP_MS).unref();
    const deadline = setTimeout(() => server.closeAllConnections(), graceMs).unref();
    server.once('close', () => {
      clearInterval(sweeping);
      clearTimeout(deadline);
    });
  });
}
