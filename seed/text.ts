const ENCODING_OF_MARK = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

/** The bytes don't fit their encoding. The message gives the cause, and the caller adds the file and the remedy. */
export class TextError extends Error {
  readonly line: number;

  constructor(bytes: Uint8Array, encoding: string) {
    super(`this is not ${encoding.toUpperCase()} text`);
    const [before = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1);
    this.line = before.split(/\r\n?|\n/).length;
  }
}

/** UTF-8, or the encoding that a byte order mark or else the caller names. Nothing is guessed. */
export function decodeText(bytes: Uint8Array, named = 'utf-8'): string {
  const start = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  const encoding = Object.entries(ENCODING_OF_MARK).find(([mark]) => start.startsWith(mark))?.[1] ?? named;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    throw new TextError(bytes, encoding);
  }
}

export function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}
