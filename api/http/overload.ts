import type { FastifyReply } from 'fastify';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';

/** Asking for the CPU time is a system call, so we ask at most this often. Most turns are over sooner. */
const SAMPLE_MS = 20;

/**
 * Refuses work when too much has piled up. Requests that arrive together are served in one turn of the event loop, so
 * the CPU time of the turn so far is what a request has queued behind. The clock would not do: it also runs while
 * another program has the processor.
 */
export class OverloadGuard {
  private readonly backlogMs: number;
  private turn: { sampledAt: number; cpuMs: number; firstSample?: NodeJS.CpuUsage } | undefined;
  private readonly largeUploads = new Set<FastifyReply>();

  constructor(backlogMs: number) {
    this.backlogMs = backlogMs;
  }

  checkBacklog(reply: FastifyReply): HttpError | undefined {
    const now = Date.now();
    if (!this.turn) {
      this.turn = { sampledAt: now, cpuMs: 0 };
      setImmediate(this.endTurn);
    }
    const { turn } = this;
    if (now - turn.sampledAt >= SAMPLE_MS) {
      turn.firstSample ??= process.cpuUsage();
      const { user, system } = process.cpuUsage(turn.firstSample);
      turn.cpuMs = (user + system) / 1000;
      turn.sampledAt = now;
    }
    return turn.cpuMs > this.backlogMs ? overloaded(reply) : undefined;
  }

  /** Bounds the memory held by bodies that are still arriving. */
  checkUpload(reply: FastifyReply): HttpError | undefined {
    const { headers } = reply.request;
    const isLarge = headers['transfer-encoding'] || Number(headers['content-length']) > LIMITS.largeUploadBytes;
    if (!isLarge) return undefined;
    if (this.largeUploads.size >= LIMITS.largeUploads) return overloaded(reply.header('connection', 'close'));
    this.largeUploads.add(reply);
    // A request that is refused before its body has arrived never closes, but its reply does.
    for (const message of [reply.request.raw, reply.raw]) message.once('close', () => this.largeUploads.delete(reply));
    return undefined;
  }

  private readonly endTurn = (): void => {
    this.turn = undefined;
  };
}

function overloaded(reply: FastifyReply): HttpError {
  reply.header('retry-after', 1);
  return new HttpError('OVERLOADED', 'The server has more requests than it can answer. Try again in a moment.');
}
