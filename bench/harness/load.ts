import { connect } from 'node:net';

const CONNECTIONS = 16;
const SILENCE_TIMEOUT_MS = 30_000;

export interface Call {
  path: string;
  /** With a body it is a POST. */
  body?: string;
  headers?: Record<string, string>;
  /** Only 200 by default. */
  statuses?: number[];
  /** Whether this is the right reply. */
  accepts(body: Buffer): boolean;
}

export function containing(text: string): Call['accepts'] {
  return (body) => body.includes(text);
}

/** Sends each call once, one at a time on each connection, and rejects at the first wrong reply. */
export async function send(port: number, calls: readonly Call[], connections = CONNECTIONS): Promise<void> {
  const pending = calls.map((call) => ({ call, bytes: encode(call) })).reverse();
  await Promise.all(Array.from({ length: Math.min(connections, calls.length) }, () => drain(port, pending)));
}

export async function fetchBody(port: number, call: Call): Promise<Buffer> {
  let received: Buffer = Buffer.alloc(0);
  const accepts = (body: Buffer): boolean => {
    received = body;
    return call.accepts(body);
  };
  await send(port, [{ ...call, accepts }]);
  return received;
}

function encode({ path, body, headers = {} }: Call): Buffer {
  const content = body && { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) };
  const lines = Object.entries({ host: '127.0.0.1', ...content, ...headers }).map((pair) => `${pair.join(': ')}\r\n`);
  return Buffer.from(`${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body ?? ''}`);
}

/** It reads the socket itself, because Node's HTTP client costs more than the servers that it would measure. */
function drain(port: number, pending: { call: Call; bytes: Buffer }[]): Promise<void> {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true, timeout: SILENCE_TIMEOUT_MS });
  const reader = new ReplyReader();
  let current: Call | undefined;

  return new Promise<void>((resolve, reject) => {
    function sendNext(): void {
      const next = pending.pop();
      current = next?.call;
      if (next) socket.write(next.bytes);
      else resolve();
    }

    function fail(problem: string): void {
      pending.length = 0;
      reject(new Error(`${current?.path} ${current?.body?.slice(0, 200) ?? ''} ${problem}`));
    }

    socket.on('data', (chunk: Buffer) => {
      const reply = reader.add(chunk);
      if (!reply || !current) return;
      if ((current.statuses ?? [200]).includes(reply.status) && current.accepts(reply.body)) sendNext();
      else fail(`got a wrong reply: ${reply.status} ${reply.body.toString('utf8', 0, 400)}`);
    });
    socket.on('timeout', () => fail('got no reply in time.'));
    socket.on('error', (error) => fail(`failed: ${error.message}`));
    socket.on('end', () => fail('lost its connection.'));
    sendNext();
  }).finally(() => socket.destroy());
}

/** Every measured server states a Content-Length. */
class ReplyReader {
  #chunks: Buffer[] = [];
  #received = 0;
  #head: { status: number; start: number; end: number } | undefined;

  /** The reply, once this chunk completes it. */
  add(chunk: Buffer): { status: number; body: Buffer } | undefined {
    this.#chunks.push(chunk);
    this.#received += chunk.length;
    this.#head ??= this.#readHead();
    if (!this.#head || this.#received < this.#head.end) return undefined;
    const reply = { status: this.#head.status, body: this.#bytes().subarray(this.#head.start) };
    this.#chunks = [];
    this.#received = 0;
    this.#head = undefined;
    return reply;
  }

  #bytes(): Buffer {
    return this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks);
  }

  #readHead(): { status: number; start: number; end: number } | undefined {
    const bytes = this.#bytes();
    const length = bytes.indexOf('\r\n\r\n');
    if (length < 0) return undefined;
    const head = bytes.toString('latin1', 0, length);
    const start = length + 4;
    return {
      status: Number(head.slice(9, 12)),
      start,
      end: start + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0),
    };
  }
}
