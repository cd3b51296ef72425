import { InputError } from '../errors.ts';
import type { Facts } from '../facts.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { exactlyNamed, namedTraps, rankerFor } from './search.ts';
import { isWholeNumber } from './spelling.ts';

const MAX_SUGGESTIONS = 5;

/** A trap's id, or `any` for the traps as a whole. */
export function findTrap(facts: Facts, reference: string): number | 'any' {
  checkNameLength(reference, 'trap');
  const key = nameKey(reference);
  if (key === 'any') return 'any';
  const fits = isWholeNumber(reference)
    ? facts.traps.filter((trap) => trap.id === Number(reference))
    : exactlyNamed(namedTraps(facts), key);
  if (fits.length === 1 && fits[0]) return fits[0].id;
  if (fits.length > 1) {
    const ids = fits.map((trap) => String(trap.id));
    const message = `"${reference}" fits ${fits.length} traps: ${ids.join(', ')}. Give its id.`;
    throw new InputError('AMBIGUOUS_NAME', message, { parameter: 'trap', suggestions: ids });
  }
  const near = rankerFor(reference)(namedTraps(facts)).slice(0, MAX_SUGGESTIONS);
  const advice =
    facts.traps.length > 0
      ? '/v1/traps lists them, and trap=any asks about them all.'
      : 'Single traps come with the game tables; until those are imported, ask about trap=any.';
  const offered = {
    suggestions: [...near.map(({ item }) => String(item.id)), 'any'],
    suggestionNames: [...near.map(({ item }) => item.name), 'Any trap'],
  };
  throw new InputError('UNKNOWN_TRAP', `There is no trap "${reference}". ${advice}`, { parameter: 'trap', ...offered });
}
