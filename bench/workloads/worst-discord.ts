import { generateKeyPairSync, sign } from 'node:crypto';
import type { Facts } from '../../core/facts.ts';
import { type Call, containing } from '../harness/load.ts';
import { type Case, largest, rowCount } from './worst-rest.ts';

const { publicKey, privateKey } = generateKeyPairSync('ed25519');

/** Has a server take the requests that are signed here for Discord's. */
export const DISCORD_SETTINGS = {
  DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex'),
};

function question(value: string): Call {
  const body = JSON.stringify({ type: 2, data: { name: 'ask', options: [{ name: 'question', value }] } });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString('hex');
  const headers = { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp };
  return { path: '/discord/interactions', body, headers, accepts: containing('"embeds":[{') };
}

export function worstDiscordCase({ fighters }: Facts): Case {
  const { slug } = largest(fighters, rowCount);
  const calls = [`how to deal with ${slug}`, `which enemies can ${slug} counter`].map(question);
  return { label: 'POST /discord/interactions', calls };
}
