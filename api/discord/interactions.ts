import type { APIInteractionResponse } from 'discord-api-types/v10';
import { languageOfQuestion } from '../../ask/reading/read.ts';
import { InputError } from '../../core/errors.ts';
import type { Facts } from '../../core/facts.ts';
import { isObject } from '../../core/json.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import { spokenFor } from '../../messages/languages.ts';
import { message } from '../../messages/message.ts';
import { checkLang } from '../../resolvers/languages.ts';
import { LIMITS } from '../limits.ts';
import { HttpError } from '../problems.ts';
import { choicesFor, withoutLabels } from './autocomplete.ts';
import { askedState, type Card, cardOf, notice, ONLY_FOR_THE_CALLER } from './card.ts';
import { SLASH_COMMANDS } from './commands.ts';
import { type CardTask, type Options, readPress, type State } from './state.ts';
import { changed, isHeavy, isView } from './views.ts';

// Discord's numbers for the kinds of interaction, and for the kinds of reply.
const INTERACTION = { ping: 1, command: 2, component: 3, autocomplete: 4 };
const REPLY = { pong: 1, message: 4, update: 7, choices: 8 } as const;

/** Of Discord's three seconds, the rest is for the way here and back. */
const DEADLINE_MS = 2300;

type Fields = Record<string, unknown>;

interface Circumstances {
  origin: string;
  /** There is no time to work an answer out. */
  isBusy: boolean;
  /** Makes a card off the event loop. */
  inWorker(task: CardTask): Promise<Card>;
}

function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** Whatever a command calls the two sides, they are `hero` and `enemy` from here on. */
function fieldOf(option: string): string {
  return option === 'defender' ? 'hero' : option === 'attacker' ? 'enemy' : option;
}

function optionsOf(given: readonly Fields[]): Options {
  const entries = given.map(({ name, value = '' }) => {
    if (typeof name === 'string' && ['string', 'number', 'boolean'].includes(typeof value))
      return [fieldOf(name), value];
    throw new HttpError('BAD_REQUEST', 'Each option needs a name, and a value that is text, a number or a boolean.');
  });
  return Object.fromEntries(entries);
}

function langOf(facts: Facts, locale: unknown): string {
  try {
    return checkLang(facts, typeof locale === 'string' ? locale : undefined);
  } catch (error) {
    if (error instanceof InputError) return 'en';
    throw error;
  }
}

function commandState({ name, options }: Fields): State | undefined {
  const given = withoutLabels(optionsOf(listOf(options)));
  return SLASH_COMMANDS.some((command) => command.name === name) ? { ...given, view: String(name) } : undefined;
}

function pressedState({ custom_id: id, values }: Fields, { components }: Fields): State | undefined {
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
  const ids = listOf(components).flatMap((row) => listOf(row.components).map((each) => textOf(each.custom_id)));
  const press = readPress(textOf(id), ids, textOf(Array.isArray(values) && values[0]));
  const state = press && changed(...press);
  return isView(state?.view) ? state : undefined;
}

/** Whether the card that was pressed is another user's, who may still be reading it. */
function isOthers({ member, user, message: card }: Fields): boolean {
  const owner = fieldsOf(fieldsOf(fieldsOf(card).interaction_metadata).user);
  return owner.id !== fieldsOf(fieldsOf(member).user ?? user).id;
}

async function inTime(snapshot: Snapshot, task: CardTask, { inWorker }: Circumstances): Promise<Card> {
  let timer: NodeJS.Timeout | undefined;
  try {
    if (!isHeavy(snapshot, askedState(snapshot, task), LIMITS.rowsOnEventLoop)) return cardOf(snapshot, task);
    const late = new Promise<Card>((resolve) => {
      timer = setTimeout(() => resolve(notice(message('discord.slow'), task.lang)), DEADLINE_MS);
    });
    return await Promise.race([inWorker(task), late]);
  } catch (error) {
    if (error instanceof InputError) return notice(error, task.lang);
    if (error instanceof HttpError) return notice(message('discord.busy'), task.lang);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** The reply to one verified interaction. */
export async function respond(snapshot: Snapshot, body: unknown, at: Circumstances): Promise<APIInteractionResponse> {
  const interaction = fieldsOf(body);
  const { type } = interaction;
  if (type === INTERACTION.ping) return { type: REPLY.pong };
  const data = fieldsOf(interaction.data);
  const locale = langOf(snapshot.facts, interaction.locale);
  if (type === INTERACTION.autocomplete) {
    const given = listOf(data.options);
    const options = optionsOf(given);
    const focused = fieldOf(String(given.find((option) => option.focused)?.name));
    const choices = at.isBusy ? [] : choicesFor(snapshot.facts, focused, options, locale);
    return { type: REPLY.choices, data: { choices } };
  }
  const isPress = type === INTERACTION.component;
  if (!isPress && type !== INTERACTION.command) {
    throw new HttpError('BAD_REQUEST', 'The interaction is no ping, command, press or autocomplete request.');
  }
  const state = isPress ? pressedState(data, fieldsOf(interaction.message)) : commandState(data);
  if (!state || at.isBusy) {
    const reason = state ? 'busy' : isPress ? 'stale' : 'noCommand';
    return { type: REPLY.message, data: notice(message(`discord.${reason}`), locale) };
  }
  // Many keep Discord in English, and ask in their own language.
  const asked = spokenFor(locale) === 'en' && typeof state.question === 'string' && languageOfQuestion(state.question);
  const card = await inTime(snapshot, { state, lang: asked && asked !== 'en' ? asked : locale, origin: at.origin }, at);
  if (!isPress || card.flags === ONLY_FOR_THE_CALLER) return { type: REPLY.message, data: card };
  return isOthers(interaction)
    ? { type: REPLY.message, data: { ...card, flags: ONLY_FOR_THE_CALLER } }
    : { type: REPLY.update, data: card };
}
