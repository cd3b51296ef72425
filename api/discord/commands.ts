import { MAX_QUESTION_LENGTH } from '../../resolvers/ask/index.ts';

const CHAT_INPUT = 1;
const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;

/** What the user filled in, by option. */
export type Options = Record<string, string | number | boolean>;

interface CommandOption {
  type: typeof STRING | typeof INTEGER | typeof BOOLEAN;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
  min_value?: number;
  max_length?: number;
}

export interface SlashCommand {
  type: typeof CHAT_INPUT;
  name: 'ask' | 'counter' | 'matchup' | 'answers';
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
      { type: INTEGER, name: 'part', description: "One part of the attacker's move", min_value: 1 },
      autocompleted('using', "The defender's move, by name or number"),
      talents,
      rules,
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
];
