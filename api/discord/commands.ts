import type {
  APIApplicationCommandBasicOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { MAX_QUESTION_LENGTH } from '../../ask/index.ts';
import { MAX_LEVEL } from '../../core/builds/attributes.ts';
import { MAX_SCORE } from '../../core/builds/growth.ts';
import { ATTRIBUTES } from '../../core/facts.ts';
import { GOALS } from '../../core/plans/types.ts';
import { languageFor, spokenFor } from '../../messages/languages.ts';
import { type Label, type Message, message } from '../../messages/message.ts';

const CHAT_INPUT = 1;
const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;
const NUMBER = 10;

/** Discord's languages. Each gets the catalogue that would answer it. */
const LOCALES =
  'bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW'
    .split(' ')
    .filter((locale) => spokenFor(locale) !== 'en');

type Option = APIApplicationCommandBasicOption;
type Command = RESTPostAPIChatInputApplicationCommandsJSONBody;
type Under<Prefix extends string, Id = Label> = Id extends `${Prefix}.${infer Name}` ? Name : never;

function localised(said: Message): [english: string, others: Record<string, string>] {
  const english = languageFor().say(said);
  const others = LOCALES.map((locale) => [locale, languageFor(spokenFor(locale)).say(said)]);
  return [english, Object.fromEntries(others.filter(([, text]) => text !== english))];
}

function worded(name: Message, description: Message) {
  const [[english, names], [text, descriptions]] = [localised(name), localised(description)];
  return { name: english, name_localizations: names, description: text, description_localizations: descriptions };
}

function option(name: Under<'discord.optionName'>, about: Under<'discord.option'> | Message) {
  const description = typeof about === 'string' ? message(`discord.option.${about}`) : about;
  return worded(message(`discord.optionName.${name}`), description);
}

type Naming = Parameters<typeof option>;

const text = (...naming: Naming) => ({ type: STRING, ...option(...naming) }) as const;
const offered = (...naming: Naming): Option => ({ ...text(...naming), autocomplete: true });
const required = (...naming: Naming): Option => ({ ...offered(...naming), required: true });
const flag = (...naming: Naming): Option => ({ type: BOOLEAN, ...option(...naming) });
const counting = (...naming: Naming) => ({ type: INTEGER, ...option(...naming), min_value: 1 }) as const;

function choice(value: string, said: Message) {
  const [name, names] = localised(said);
  return { name, name_localizations: names, value };
}

const defender = required('defender', 'defender');
const attacker = required('attacker', 'attacker');
const hero = required('hero', 'hero');
const move = offered('move', 'move');
const talents = offered('talents', 'talents');
const journey = counting('journey', 'journey');
const phase = counting('phase', 'phase');
const level = { ...counting('level', 'level'), max_value: MAX_LEVEL };
const rules = {
  ...text('rules', 'rules'),
  choices: (['BOTH', 'ARTICLE', 'GAME'] as const).map((name) => choice(name, message(`label.rules.${name}`))),
};
const equipment = [offered('talents', 'ownTalents'), offered('trophies', 'trophies')];
const attributes = ATTRIBUTES.map((attribute) => ({
  ...counting(attribute, message('discord.option.attribute', { attribute })),
  max_value: MAX_SCORE,
}));

/** The required options come first. */
const OPTIONS: Record<Under<'discord.commandName'>, Option[]> = {
  ask: [{ ...text('question', 'question'), required: true, max_length: MAX_QUESTION_LENGTH }, level, rules],
  counter: [
    defender,
    attacker,
    move,
    text('fraction', 'fraction'),
    counting('part', 'part'),
    offered('using', 'using'),
    { ...counting('level', 'exactLevel'), max_value: MAX_LEVEL },
    talents,
    rules,
    { type: NUMBER, ...option('duration', 'duration') },
    // An uncertain verdict tells the user to give these two.
    flag('counterable', 'counterable'),
    { ...counting('priority', 'priority'), min_value: 0 },
  ],
  matchup: [defender, attacker, talents, rules],
  answers: [attacker, move, rules],
  guide: [attacker, offered('defender', 'advisedHero'), level, ...equipment, journey, phase, rules],
  fight: [
    hero,
    required('enemy', 'enemy'),
    level,
    journey,
    phase,
    ...attributes,
    ...equipment,
    text('statuses', 'statuses'),
    flag('casual', 'casual'),
    flag('abnormal', 'abnormal'),
    counting('hp', 'hp'),
    counting('attack', 'attack'),
    counting('defence', 'defence'),
    rules,
  ],
  plan: [
    hero,
    offered('enemy', 'planEnemy'),
    level,
    { ...text('goal', 'goal'), choices: GOALS.map((goal) => choice(goal, message(`discord.goal.${goal}`))) },
    offered('owned', 'owned'),
    journey,
    ...attributes,
    ...equipment,
  ],
};

export const SLASH_COMMANDS = Object.entries(OPTIONS).map(([key, options]): Command => {
  const name = key as keyof typeof OPTIONS;
  const words = worded(message(`discord.commandName.${name}`), message(`discord.command.${name}`));
  return { type: CHAT_INPUT, ...words, options };
});

/** What `riposte discord register` uploads. Those for no one server can be installed by a user, for any chat. */
export function commandsFor(guild: string | undefined): Command[] {
  if (guild !== undefined) return SLASH_COMMANDS;
  return SLASH_COMMANDS.map((command) => ({ ...command, integration_types: [0, 1], contexts: [0, 1, 2] }));
}
