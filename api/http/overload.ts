import type { FastifyReply } from 'fastify';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { clientOf } from './rate-limit.ts';

/** Asking for the CPU time is a system call, so we ask at most this often. Most turns are over sooner. */
const SAMPLE_MS = 20;

/** Discord gives up after 3 s, and its request can take three turns: to connect, for the headers and for the body. */
const BACKLOG_WITH_DISCORD_MS = 500;

/**
 * Refuses work when too much has piled up. Requests that arrive together are served in one turn of the event loop, so
 * the CPU time of the turn so far is what a request has queued behind. The clock would not do: it also runs while
 * another program has the processor.
 */
export class OverloadGuard {
  private readonly backlogMs: number;
  private turn: { startedAt: number; sampledAt: number; cpuMs: number; firstSample?: NodeJS.CpuUsage } | undefined;
  private readonly largeUploads = new Map<FastifyReply, string>();

  constructor({ backlogMs, discordPublicKey }: Settings) {
    this.backlogMs = discordPublicKey ? Math.min(backlogMs, BACKLOG_WITH_DISCORD_MS) : backlogMs;
  }

  checkBacklog(): HttpError | undefined {
    return this.isOverloaded() ? overloaded() : undefined;
  }

  isOverloaded(): boolean {
    const now = Date.now();
    if (!this.turn) {
      this.turn = { startedAt: now, sampledAt: now, cpuMs: 0 };
      setImmediate(this.endTurn);
    }
    const { turn } = this;
    if (now - turn.sampledAt >= SAMPLE_MS) {
      turn.firstSample ??= process.cpuUsage();
      const { user, system } = process.cpuUsage(turn.firstSample);
      // It counts the other threads too, so it can be more than the time that has passed.
      turn.cpuMs = Math.min((user + system) / 1000, now - turn.startedAt);
      turn.sampledAt = now;
    }
    return turn.cpuMs > this.backlogMs;
  }

  /** Bounds the memory held by bodies that are still arriving. */
  checkUpload(reply: FastifyReply): HttpError | undefined {
    const { headers } = reply.request;
    const isLarge = headers['transfer-encoding'] || Number(headers['content-length']) > LIMITS.largeUploadBytes;
    if (!isLarge) return undefined;
    const client = clientOf(reply.request.ip);
    const own = [...this.largeUploads.values()].filter((sender) => sender === client).length;
    if (own >= LIMITS.largeUploadsOfClient || this.largeUploads.size >= LIMITS.largeUploads) {
      reply.header('connection', 'close');
      return overloaded();
    }
    this.largeUploads.set(reply, client);
    // A request that is refused before its body has arrived never closes, but its reply does.
    for (const message of [reply.request.raw, reply.raw]) message.once('close', () => this.largeUploads.delete(reply));
    return undefined;
  }

  private readonly endTurn = (): void => {
    this.turn = undefined;
  };
}

function overloaded(): HttpError {
  return new HttpError('OVERLOADED', 'The server has more requests than it can answer. Try again in a moment.');
}
