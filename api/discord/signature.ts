import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** Gives a test of whether Discord signed a request: Ed25519 over the timestamp followed by the body's exact bytes. */
export function signatureCheck(publicKeyHex: string): (headers: IncomingHttpHeaders, body: Buffer) => boolean {
  const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  return ({ 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp }, body) => {
    // Buffer.from stops at the first character that is not hex, and would accept a signature with junk after it.
    if (typeof signature !== 'string' || !/^[0-9a-f]{128}$/i.test(signature)) return false;
    if (typeof timestamp !== 'string' || timestamp === '') return false;
    return verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
  };
}
