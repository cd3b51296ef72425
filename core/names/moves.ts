import { InputError, invalidParameter } from '../errors.ts';
import type { Fighter, Move } from '../facts.ts';
import { capitalised, has, moveText, nameOf } from '../wording.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { exactlyNamed, namedMoves, searchMoves } from './search.ts';
import { beginsWords, hasWords, spell } from './spelling.ts';

/** Fewer letters than this are a slip of the finger, not the start of a name. */
const SHORTEST_START = 3;

/** `3`, `#3`, `move 3`, or what `moveText` writes, so that a suggestion can be sent back as it is. */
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
export function findMove(fighter: Fighter, reference: string, parameter: string): number {
  checkNameLength(reference, parameter);
  const number = moveNumberIn(reference);
  if (number !== undefined) return number;
  if (!/\p{L}/u.test(reference)) {
    throw invalidParameter(parameter, `must be a move's name or a whole number of up to 9 digits, not "${reference}"`);
  }
  const fits = movesNamed(fighter, reference);
  if (fits.length === 1 && fits[0]) return fits[0].number;
  if (fits.length === 0) throw unknownMove(fighter, reference, parameter);
  const listed = fits.map(moveText);
  throw new InputError(
    'AMBIGUOUS_NAME',
    `"${reference}" fits ${fits.length} moves of ${nameOf(fighter)}: ${listed.join(', ')}. Give its number.`,
    { parameter, suggestions: listed },
  );
}

/** Offers all of the fighter's moves, the nearest first. */
export function unknownMove(fighter: Fighter, reference: string, parameter: string): InputError {
  const near = searchMoves(fighter, reference).map(({ item }) => item);
  const advice = near[0] ? ` Did you mean ${moveText(near[0])}?` : '';
  return new InputError('UNKNOWN_MOVE', `${capitalised(has(fighter))} no move "${reference}".${advice}`, {
    parameter,
    suggestions: [...new Set([...near, ...fighter.moves])].map(moveText),
  });
}
