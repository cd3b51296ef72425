import { createHash } from 'node:crypto';

/** What the user filled in, by option. */
export type Options = Record<string, string | number | boolean>;

/** All that makes a card: its `view`, its `page`, and the options, with the two sides as `hero` and `enemy`. */
export type State = Partial<Options>;

export interface CardTask {
  state: State;
  lang: string;
  /** Pictures are linked under it, or left out if it is empty. */
  origin: string;
}

/** With an action, an index and a check, a piece fills the 100 characters of a custom id. */
const PIECE = /.{1,72}/gs;
const CUSTOM_ID = /^([a-z]+(?:=\w*)?)\|(\d+)\|(.+)\|([\w-]{6})$/s;

function checkOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 6);
}

/**
 * A custom id for each action, such as `phase=2`, or a menu's bare `hero`. A state that is too long for one is spread
 * over them all, since Discord sends a message's components back with each press. Gives none if they are too few.
 */
export function customIds(state: State, actions: readonly string[]): string[] | undefined {
  // No piece may end in half of an emoji.
  const text = JSON.stringify(state).replace(/[\ud800-\udfff]/g, (half) => `\\u${half.charCodeAt(0).toString(16)}`);
  const pieces = text.match(PIECE) ?? [];
  if (pieces.length > actions.length) return undefined;
  const check = checkOf(text);
  return actions.map((action, at) => [action, at % pieces.length, pieces[at % pieces.length], check].join('|'));
}

/** The card's state and what a press changes in it, unless the ids are not as `customIds` made them. */
export function readPress(pressed: string, all: readonly string[], picked = ''): [State, Options] | undefined {
  const [, action, , , check] = CUSTOM_ID.exec(pressed) ?? [];
  if (!action) return undefined;
  const pieces = new Map<number, string>();
  for (const id of [...all, pressed]) {
    const [, , index, piece = '', own] = CUSTOM_ID.exec(id) ?? [];
    if (own === check) pieces.set(Number(index), piece);
  }
  const text = Array.from({ length: pieces.size }, (_, index) => pieces.get(index)).join('');
  if (checkOf(text) !== check) return undefined;
  const [name = '', value = picked] = action.split('=');
  try {
    const state = { ...JSON.parse(text) };
    return Object.values(state).some((each) => typeof each === 'object') ? undefined : [state, { [name]: value }];
  } catch {
    return undefined;
  }
}
