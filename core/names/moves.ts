import { message } from '../../messages/message.ts';
import type { InputError } from '../errors.ts';
import type { Fighter, Move } from '../facts.ts';
import { moveSaid } from '../said.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { nameRefusal } from './refusal.ts';
import { exactlyNamed, namedMoves, searchMoves } from './search.ts';
import { beginsWords, hasWords, spell } from './spelling.ts';

/** Fewer letters than this are a slip of the finger, not the start of a name. */
const SHORTEST_START = 3;

/** `3`, `#3`, `move 3`, or a suggestion sent back as it is. */
const NUMBERED = /^(?:move ?)?#?(\d{1,9})$|\(move (\d{1,9})\)$/i;

/** The number of the move, if the text gives it outright. */
export function moveNumberIn(text: string): number | undefined {
  const [, alone, labelled] = NUMBERED.exec(text) ?? [];
  const digits = alone ?? labelled;
  return digits === undefined ? undefined : Number(digits);
}

/** The moves that a name fits, by the strictest reading that fits any: whole name, whole words, starts of words. */
export function movesNamed(fighter: Fighter, name: string): Move[] {
  const asked = spell(name);
  const moves = namedMoves(fighter);
  const exact = exactlyNamed(moves, asked.key);
  if (exact.length > 0) return exact;
  for (const fits of asked.key.length < SHORTEST_START ? [hasWords] : [hasWords, beginsWords]) {
    const found = moves.filter(({ spellings }) => spellings.some((spelling) => fits(spelling, asked)));
    if (found.length > 0) return found.map(({ item }) => item);
  }
  return fighter.variants.filter((variant) => nameKey(variant.name) === asked.key);
}

/** A move's number. A number passes through even if the fighter lacks it, since "no such move" is an answer. */
export function findMove(fighter: Fighter, given: string, parameter: string): number {
  checkNameLength(given, parameter);
  const number = moveNumberIn(given);
  if (number !== undefined) return number;
  if (!/\p{L}/u.test(given)) {
    throw nameRefusal('INVALID_PARAMETER', message('lookup.notAMove', { given }), { parameter, given });
  }
  const fits = movesNamed(fighter, given);
  if (fits.length === 1 && fits[0]) return fits[0].number;
  if (fits.length === 0) throw unknownMove(fighter, given, parameter);
  const reason = message('lookup.ambiguousMove', { given, fighter, count: fits.length, fits: fits.map(moveSaid) });
  throw nameRefusal('AMBIGUOUS_NAME', reason, { parameter, given, suggestions: fits.map(suggestion) });
}

/** Offers all of the fighter's moves, the nearest first. */
export function unknownMove(fighter: Fighter, given: string, parameter: string): InputError {
  const near = searchMoves(fighter, given).map(({ item }) => item);
  const reason = message('lookup.unknownMove', { fighter, given, near: near[0] && moveSaid(near[0]) });
  const suggestions = [...new Set([...near, ...fighter.moves])].map(suggestion);
  return nameRefusal('UNKNOWN_MOVE', reason, { parameter, given, suggestions });
}

/** A value to send back, which is the same in every language. */
function suggestion({ name, number }: Move): string {
  return `${name} (move ${number})`;
}
