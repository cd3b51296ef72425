import { generateKeyPairSync, sign } from 'node:crypto';
import { ButtonStyle, ComponentType, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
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
  const replyTo = async (interaction) => {
    const { status, body } = await send({ user: { id: '1' }, ...interaction });
    expect(status).toBe(200);
    return body;
  };
  const dataOf = async (type, name, options, locale, focused) => {
    const listed = Object.entries(options).map(([option, value]) => ({
      name: option,
      value,
      focused: option === focused,
    }));
    const reply = await replyTo({ type, locale, data: { name, options: listed } });
    const { ApplicationCommandAutocompleteResult, ChannelMessageWithSource } = InteractionResponseType;
    expect(reply.type).toBe(focused ? ApplicationCommandAutocompleteResult : ChannelMessageWithSource);
    return reply.data;
  };
  /** Presses the button with a label, or picks the choice with it. */
  const press = async (card, label, rest = {}) => {
    const control = controlsOf(card).find((each) => (each.options ?? [each]).some((one) => one.label === label));
    const values = control.options?.filter((one) => one.label === label).map(({ value }) => value);
    const { type, data } = await replyTo({
      type: InteractionType.MessageComponent,
      message: { ...card, interaction_metadata: { user: { id: '1' } } },
      data: { custom_id: control.custom_id, values },
      ...rest,
    });
    const isNew = type === InteractionResponseType.ChannelMessageWithSource;
    expect(isNew ? data.flags : type).toBe(isNew ? 64 : InteractionResponseType.UpdateMessage);
    return checked(data);
  };
  return {
    ...server,
    headersFor,
    send,
    /** Runs a slash command, and gives the message after checking it against Discord's limits. */
    command: async (name, options, locale) =>
      checked(await dataOf(InteractionType.ApplicationCommand, name, options, locale)),
    press,
    /** A card and those that follow it. */
    async pages(card, locale) {
      const next = card.components?.[0]?.components.find((each) => each.custom_id.startsWith('next') && !each.disabled);
      return next ? [card, ...(await this.pages(await press(card, next.label, { locale }), locale))] : [card];
    },
    /** All that a reader sees on every page. */
    async read(card) {
      return (await this.pages(card)).map(wordsOf).join('\n');
    },
    async complete(name, focused, options, locale) {
      const { choices } = await dataOf(InteractionType.ApplicationCommandAutocomplete, name, options, locale, focused);
      expect(choices.length).toBeLessThanOrEqual(25);
      for (const choice of choices) expect([choice.name, choice.value].every(hasLength(100))).toBe(true);
      return choices;
    },
  };
}

const hasLength = (limit) => (text) => text.trim().length > 0 && text.length <= limit && text.isWellFormed();

// The limits are written out here, from Discord's documentation, so that a wrong one in the product fails.
function checked(card) {
  expect(card.allowed_mentions).toEqual({ parse: [] });
  expect(card.embeds).toHaveLength(1);
  const [{ title = 'none', description, footer = { text: 'none' }, image }] = card.embeds;
  expect(title).toSatisfy(hasLength(256));
  expect(description).toSatisfy(hasLength(4096));
  expect(footer.text).toSatisfy(hasLength(2048));
  expect((title + description + footer.text).length).toBeLessThanOrEqual(6000);
  if (image) expect(image.url).toSatisfy(hasLength(2048));
  expect(card.components?.length ?? 0).toBeLessThanOrEqual(5);
  for (const { type, components } of card.components ?? []) {
    const most = components.every((each) => each.type === ComponentType.Button) ? 5 : 1;
    expect([type, components.length >= 1 && components.length <= most]).toEqual([ComponentType.ActionRow, true]);
  }
  const ids = controlsOf(card).map((each) => each.custom_id);
  expect([...new Set(ids)].filter(hasLength(100))).toEqual(ids);
  for (const { type, style, label, placeholder, options } of controlsOf(card)) {
    if (type === ComponentType.Button) {
      expect([hasLength(80)(label), [ButtonStyle.Primary, ButtonStyle.Secondary].includes(style)]).toEqual([
        true,
        true,
      ]);
      continue;
    }
    expect([type, hasLength(150)(placeholder)]).toEqual([ComponentType.StringSelect, true]);
    expect(options.length).toBeLessThanOrEqual(25);
    expect(new Set(options.map(({ value }) => value)).size).toBe(options.length);
    expect(options.filter((each) => ![each.label, each.value].every(hasLength(100)))).toEqual([]);
    expect(options.filter((each) => each.default).length).toBeLessThanOrEqual(1);
  }
  return card;
}

export const controlsOf = (card) => (card.components ?? []).flatMap(({ components }) => components);

/** All that a reader sees of a card, without the markdown. */
export function wordsOf({ embeds: [{ title, description, footer }] }) {
  return [title, description, footer?.text].join('\n').replace(/\\(.)|\*\*/g, '$1');
}
