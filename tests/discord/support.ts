import { generateKeyPairSync, sign } from 'node:crypto';
import { expect } from 'vitest';
import { startServer } from '../support/server.ts';

export const PATH = '/discord/interactions';

/** The real server, with a key pair of our own in place of Discord's. */
export async function startBot({ settings = {}, ...options } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const discordPublicKey = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex');
  const server = await startServer({ ...options, settings: { discordPublicKey, ...settings } });
  const headersFor = (body, timestamp = '1700000000') => ({
    'x-signature-timestamp': timestamp,
    'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), privateKey).toString('hex'),
  });
  const send = (interaction) => {
    const body = typeof interaction === 'string' ? interaction : JSON.stringify(interaction);
    return server.post(PATH, body, headersFor(body));
  };
  const dataOf = async (type, name, options, focused, replyType) => {
    const listed = Object.entries(options).map(([option, value]) => ({
      name: option,
      value,
      focused: option === focused,
    }));
    const { status, body } = await send({ type, data: { name, options: listed } });
    expect([status, body.type]).toEqual([200, replyType]);
    return body.data;
  };
  return {
    ...server,
    headersFor,
    send,
    /** Runs a slash command, and gives the message after checking it against Discord's limits. */
    command: async (name, options) => checked(await dataOf(2, name, options, undefined, 4)),
    async complete(name, focused, options) {
      const { choices } = await dataOf(4, name, options, focused, 8);
      expect(choices.length).toBeLessThanOrEqual(25);
      for (const choice of choices) expect([choice.name, choice.value].every(hasLength(100))).toBe(true);
      return choices;
    },
  };
}

const hasLength = (limit) => (text) => text.trim().length > 0 && text.length <= limit && text.isWellFormed();

// The limits are written out here, from Discord's documentation, so that a wrong one in the product fails.
function checked(message) {
  expect(message.allowed_mentions).toEqual({ parse: [] });
  if (!message.embeds || 'content' in message) expect(message.content).toSatisfy(hasLength(2000));
  for (const { title, description, fields, footer } of message.embeds ?? []) {
    expect(title).toSatisfy(hasLength(256));
    expect(description).toSatisfy(hasLength(4096));
    expect(footer.text).toSatisfy(hasLength(2048));
    expect(fields.length).toBeLessThanOrEqual(25);
    expect(fields.filter(({ name, value }) => !hasLength(256)(name) || !hasLength(1024)(value))).toEqual([]);
    const texts = [title, description, footer.text, ...fields.flatMap(({ name, value }) => [name, value])];
    expect(texts.join('').length).toBeLessThanOrEqual(6000);
  }
  return message;
}

/** The lines under a heading, across the fields that continue it, with the markdown escapes undone. */
export function linesOf({ embeds: [{ fields }] }, heading) {
  const start = fields.findIndex(({ name }) => name.startsWith(heading));
  const end = fields.findIndex(({ name }, at) => at > start && name !== '\u200b');
  const own = start < 0 ? [] : fields.slice(start, end < 0 ? undefined : end);
  return own.flatMap(({ value }) => unescaped(value).split('\n'));
}

export const unescaped = (text) => text.replace(/\\(.)/g, '$1');

/** All that a reader sees of a message. */
export function wordsOf({ content, embeds: [{ title, description, fields, footer }] }) {
  return unescaped([content, title, description, ...fields.map(({ value }) => value), footer.text].join('\n'));
}
