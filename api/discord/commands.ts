import { MAX_QUESTION_LENGTH } from '../../ask/index.ts';
import { ATTRIBUTES } from '../../core/facts.ts';
import { capitalised } from '../../core/wording.ts';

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
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
}

export interface SlashCommand {
  type: typeof CHAT_INPUT;
  name: 'ask' | 'counter' | 'matchup' | 'answers' | 'guide' | 'fight';
  description: string;
  /** Required ones first. But for `question`, each has the name of the API's parameter. */
  options: CommandOption[];
}

function autocompleted(name: string, description: string, required = false): CommandOption {
  return { type: STRING, name, description, required, autocomplete: true };
}

const defender = autocompleted('defender', 'Who answers the attack, such as Terrence', true);
const attacker = autocompleted('attacker', 'Who attacks, such as the Holy Father', true);
const move = autocompleted('move', "The attacker's move, by name or number");
const talents: CommandOption = {
  type: STRING,
  name: 'talents',
  description: 'all (the default), starting, none, or talents by name or id, joined by commas',
};
const rules: CommandOption = {
  type: STRING,
  name: 'rules',
  description: 'Whose rules to follow where the two differ',
  choices: [
    { name: 'The counter article (the default)', value: 'ARTICLE' },
    { name: "The game's scripts", value: 'GAME' },
  ],
};

function counting(name: string, description: string): CommandOption {
  return { type: INTEGER, name, description, min_value: 1 };
}

const journey = counting('journey', 'Which playthrough, from 1');
const phase = counting('phase', "Which of the enemy's phases");

/** What is left out is as at the game's start. */
const build: CommandOption[] = [
  ...ATTRIBUTES.map((name) => ({ ...counting(name, `Your ${capitalised(name)}`), max_value: 99 })),
  { ...talents, description: 'Your talents by name, joined by commas. Left out, those that you start with' },
  { type: STRING, name: 'trophies', description: 'Your trophies by name, joined by commas' },
  { type: STRING, name: 'statuses', description: 'What affects you, such as Corrosion' },
  { type: BOOLEAN, name: 'casual', description: 'Are you playing in Casual mode?' },
  { type: BOOLEAN, name: 'abnormal', description: 'Are you in the Abnormal state?' },
  counting('hp', 'Your health, as the stats page shows it'),
  counting('attack', 'Your attack, as the stats page shows it'),
  counting('defence', 'Your defence, as the stats page shows it'),
];

/** What `riposte discord register` uploads. */
export const SLASH_COMMANDS: readonly SlashCommand[] = [
  {
    type: CHAT_INPUT,
    name: 'ask',
    description: "Ask a combat question about Pascal's Wager in plain English",
    options: [
      {
        type: STRING,
        name: 'question',
        description: "Such as: can Terrence counter the Holy Father's grab?",
        required: true,
        max_length: MAX_QUESTION_LENGTH,
      },
      rules,
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'counter',
    description: 'Can a fighter counter an attack?',
    options: [
      defender,
      attacker,
      move,
      { type: STRING, name: 'fraction', description: "How far the defender's animation has run, such as 0.2 or 20%" },
      counting('part', "One part of the attacker's move"),
      autocompleted('using', "The defender's move, by name or number"),
      talents,
      rules,
      { type: NUMBER, name: 'duration', description: "How many seconds the defender's animation lasts" },
      // An uncertain verdict tells the user to give these two.
      { type: BOOLEAN, name: 'counterable', description: 'What if the attack can, or cannot, be countered?' },
      { type: INTEGER, name: 'priority', description: 'What if the attack has this priority?', min_value: 0 },
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'matchup',
    description: 'How a defender can answer each move of an attacker',
    options: [defender, attacker, talents, rules],
  },
  {
    type: CHAT_INPUT,
    name: 'answers',
    description: "Every hero's ways to answer an attack, best first",
    options: [attacker, move, rules],
  },
  {
    type: CHAT_INPUT,
    name: 'guide',
    description: 'How to beat an enemy: what to fear, whom to play, and when to press',
    options: [
      attacker,
      autocompleted('defender', 'Your hero, for advice on each attack'),
      talents,
      journey,
      phase,
      rules,
    ],
  },
  {
    type: CHAT_INPUT,
    name: 'fight',
    description: 'How many hits you need to kill an enemy, and how many it needs to kill you',
    options: [
      autocompleted('hero', 'Your hero, such as Terrence', true),
      autocompleted('enemy', 'Whom you fight, such as the Holy Father', true),
      journey,
      phase,
      ...build,
    ],
  },
];
