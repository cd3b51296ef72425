import { MAX_QUESTION_LENGTH } from '../../ask/index.ts';
import { ATTRIBUTES } from '../../core/facts.ts';
import { languageFor } from '../../messages/languages.ts';
import { type Message, message } from '../../messages/message.ts';
import { worded } from '../../messages/worded.ts';

const CHAT_INPUT = 1;
const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;
const NUMBER = 10;

/** What the user filled in, by option. */
export type Options = Record<string, string | number | boolean>;

interface CommandOption {
  type: typeof STRING | typeof INTEGER | typeof BOOLEAN | typeof NUMBER;
  name: string;
  description: Message;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: Message; value: string }[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
}

export interface SlashCommand {
  type: typeof CHAT_INPUT;
  name: 'ask' | 'counter' | 'matchup' | 'answers' | 'guide' | 'fight';
  description: Message;
  /** Required ones first. But for `question`, each has the name of the API's parameter. */
  options: CommandOption[];
}

function autocompleted(name: string, description: Message, required = false): CommandOption {
  return { type: STRING, name, description, required, autocomplete: true };
}

const defender = autocompleted('defender', message('discord.option.defender'), true);
const attacker = autocompleted('attacker', message('discord.option.attacker'), true);
const move = autocompleted('move', message('discord.option.move'));
const talents: CommandOption = {
  type: STRING,
  name: 'talents',
  description: message('discord.option.talents'),
};
const rules: CommandOption = {
  type: STRING,
  name: 'rules',
  description: message('discord.option.rules'),
  choices: [
    { name: message('discord.option.articleRules'), value: 'ARTICLE' },
    { name: message('discord.option.gameRules'), value: 'GAME' },
  ],
};

function counting(name: string, description: Message): CommandOption {
  return { type: INTEGER, name, description, min_value: 1 };
}

const journey = counting('journey', message('discord.option.journey'));
const phase = counting('phase', message('discord.option.phase'));

/** What is left out is as at the game's start. */
const build: CommandOption[] = [
  ...ATTRIBUTES.map((name) => ({
    ...counting(name, message('discord.option.attribute', { attribute: name })),
    max_value: 99,
  })),
  { ...talents, description: message('discord.option.ownTalents') },
  { type: STRING, name: 'trophies', description: message('discord.option.trophies') },
  { type: STRING, name: 'statuses', description: message('discord.option.statuses') },
  { type: BOOLEAN, name: 'casual', description: message('discord.option.casual') },
  { type: BOOLEAN, name: 'abnormal', description: message('discord.option.abnormal') },
  counting('hp', message('discord.option.hp')),
  counting('attack', message('discord.option.attack')),
  counting('defence', message('discord.option.defence')),
];

const COMMANDS: readonly SlashCommand[] = [
  {
    type: CHAT_INPUT,
    name: 'ask',
    description: message('discord.command.ask'),
    options: [
      {
        type: STRING,
        name: 'question',
        description: message('discord.option.question'),
        required: true,
        max_length: MAX_QUESTION_LENGTH,
      },
      rules,
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'counter',
    description: message('discord.command.counter'),
    options: [
      defender,
      attacker,
      move,
      { type: STRING, name: 'fraction', description: message('discord.option.fraction') },
      counting('part', message('discord.option.part')),
      autocompleted('using', message('discord.option.using')),
      talents,
      rules,
      { type: NUMBER, name: 'duration', description: message('discord.option.duration') },
      // An uncertain verdict tells the user to give these two.
      { type: BOOLEAN, name: 'counterable', description: message('discord.option.counterable') },
      { type: INTEGER, name: 'priority', description: message('discord.option.priority'), min_value: 0 },
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'matchup',
    description: message('discord.command.matchup'),
    options: [defender, attacker, talents, rules],
  },
  {
    type: CHAT_INPUT,
    name: 'answers',
    description: message('discord.command.answers'),
    options: [attacker, move, rules],
  },
  {
    type: CHAT_INPUT,
    name: 'guide',
    description: message('discord.command.guide'),
    options: [
      attacker,
      autocompleted('defender', message('discord.option.advisedHero')),
      talents,
      journey,
      phase,
      rules,
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'fight',
    description: message('discord.command.fight'),
    options: [
      autocompleted('hero', message('discord.option.hero'), true),
      autocompleted('enemy', message('discord.option.enemy'), true),
      journey,
      phase,
      ...build,
    ],
  },
];

/** What `riposte discord register` uploads. */
export const SLASH_COMMANDS = worded(COMMANDS, languageFor());
