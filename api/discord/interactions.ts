import { type Answered, answerTo } from '../../ask/answer.ts';
import { askOperation } from '../../ask/index.ts';
import { InputError } from '../../core/errors.ts';
import { isObject } from '../../core/json.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { languageFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { refusal } from '../../resolvers/refusal.ts';
import { HttpError } from '../problems.ts';
import { type Choice, choicesFor, withoutLabels } from './autocomplete.ts';
import { type Options, SLASH_COMMANDS, type SlashCommand } from './commands.ts';
import { answerMessage, busyMessage, type Message, mistakeMessage } from './messages.ts';

// Discord's numbers for the kinds of interaction, and for the kinds of reply.
const INTERACTION = { ping: 1, command: 2, autocomplete: 4 };
const REPLY = { pong: 1, message: 4, choices: 8 };

interface Reply {
  type: number;
  data?: Message | { choices: Choice[] };
}

const COMMANDS: Record<SlashCommand['name'], (snapshot: Snapshot, options: Options) => Answered> = {
  ask: (snapshot, { question, ...rest }) => askOperation.answer(snapshot, askOperation.read({ q: question, ...rest })),
  counter: (snapshot, parameters) => answerTo(snapshot, { kind: 'VERDICT', mechanic: 'COUNTER', parameters }),
  matchup: (snapshot, parameters) => answerTo(snapshot, { kind: 'MATCHUP', parameters }),
  answers: (snapshot, parameters) => answerTo(snapshot, { kind: 'ANSWERS', parameters }),
  guide: (snapshot, parameters) => answerTo(snapshot, { kind: 'GUIDE', parameters }),
  fight: (snapshot, parameters) => answerTo(snapshot, { kind: 'FIGHT', parameters }),
};

function fieldsOf(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

function optionsOf(given: readonly Record<string, unknown>[]): Options {
  const entries = given.map(({ name, value = '' }) => {
    if (typeof name === 'string' && ['string', 'number', 'boolean'].includes(typeof value)) return [name, value];
    throw new HttpError('BAD_REQUEST', 'Each option needs a name, and a value that is text, a number or a boolean.');
  });
  return Object.fromEntries(entries);
}

interface Circumstances {
  /** Pictures are linked under it, or left out if it is empty. */
  origin: string;
  /** There is no time to work an answer out. */
  isBusy: boolean;
}

/** The reply to one verified interaction. */
export function respond(snapshot: Snapshot, interaction: unknown, { origin, isBusy }: Circumstances): Reply {
  const { type, data } = fieldsOf(interaction);
  if (type === INTERACTION.ping) return { type: REPLY.pong };
  const { name, options: listed } = fieldsOf(data);
  const given = Array.isArray(listed) ? listed.map(fieldsOf) : [];
  const options = withoutLabels(optionsOf(given));
  if (type === INTERACTION.autocomplete) {
    const focused = String(given.find((option) => option.focused)?.name);
    return { type: REPLY.choices, data: { choices: isBusy ? [] : choicesFor(snapshot.facts, focused, options) } };
  }
  if (type !== INTERACTION.command) {
    throw new HttpError('BAD_REQUEST', 'The interaction is no ping, command or autocomplete request.');
  }
  if (isBusy) return { type: REPLY.message, data: busyMessage(languageFor()) };
  try {
    const answer = run(snapshot, name, options);
    const language = languageFor(answer.understood?.lang ?? undefined);
    return { type: REPLY.message, data: answerMessage(snapshot.facts, answer, options, origin, language) };
  } catch (error) {
    // Discord shows the user nothing of an HTTP error, so a mistake is a message too.
    if (error instanceof InputError) return { type: REPLY.message, data: mistakeMessage(error, languageFor()) };
    throw error;
  }
}

function run(snapshot: Snapshot, name: unknown, options: Options): Answered {
  const command = SLASH_COMMANDS.find((each) => each.name === name);
  if (command) return COMMANDS[command.name](snapshot, options);
  throw refusal('NOT_UNDERSTOOD', message('discord.noCommand'), {
    suggestions: SLASH_COMMANDS.map((each) => `/${each.name}`),
  });
}
