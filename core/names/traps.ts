import { message } from '../../messages/message.ts';
import type { Facts } from '../facts.ts';
import { nameKey } from './key.ts';
import { checkNameLength } from './limit.ts';
import { lookupEnglish, MAX_SUGGESTIONS, nameRefusal } from './refusal.ts';
import { exactlyNamed, namedTraps, rankerFor } from './search.ts';
import { isWholeNumber } from './spelling.ts';

/** A trap's id, or `any` for the traps as a whole. */
export function findTrap(facts: Facts, given: string): number | 'any' {
  checkNameLength(given, 'trap');
  const key = nameKey(given);
  if (key === 'any') return 'any';
  const fits = isWholeNumber(given)
    ? facts.traps.filter((trap) => trap.id === Number(given))
    : exactlyNamed(namedTraps(facts), key);
  if (fits.length === 1 && fits[0]) return fits[0].id;
  if (fits.length > 1) {
    const ids = fits.map((trap) => String(trap.id));
    const reason = message('lookup.ambiguousTrap', { given, count: fits.length, fits: ids });
    throw nameRefusal('AMBIGUOUS_NAME', reason, { parameter: 'trap', given, suggestions: ids });
  }
  const near = rankerFor(given)(namedTraps(facts)).slice(0, MAX_SUGGESTIONS);
  throw nameRefusal('UNKNOWN_TRAP', message('lookup.unknownTrap', { given, listed: facts.traps.length > 0 }), {
    parameter: 'trap',
    given,
    suggestions: [...near.map(({ item }) => String(item.id)), 'any'],
    suggestionNames: [...near.map(({ item }) => item.name), lookupEnglish().say(message('lookup.anyTrap'))],
  });
}
