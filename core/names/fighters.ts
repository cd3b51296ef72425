import { message } from '../../messages/message.ts';
import type { InputError } from '../errors.ts';
import type { Facts, Fighter } from '../facts.ts';
import { fightersNamed, type Side } from './directory.ts';
import { checkNameLength } from './limit.ts';
import { MAX_SUGGESTIONS, nameRefusal } from './refusal.ts';
import { namedFighters, searchFighters } from './search.ts';
import { hasWords, spell } from './spelling.ts';

/** The one fighter that a name means. `prefer` settles a name that fits both a hero and an enemy. */
export function findFighter(facts: Facts, name: string, prefer: Side, parameter: string): Fighter {
  const exact = fightersNamed(facts, name, prefer);
  if (exact.length === 1 && exact[0]) return exact[0];
  checkNameLength(name, parameter);
  const fits = exact.length > 0 ? exact : fightersWithWords(facts, name);
  throw fits.length > 1 ? ambiguous(name, fits, parameter) : unknown(facts, name, parameter);
}

function fightersWithWords(facts: Facts, name: string): Fighter[] {
  const asked = spell(name);
  return namedFighters(facts)
    .filter(({ spellings }) => spellings.some((spelling) => hasWords(spelling, asked)))
    .map(({ item }) => item);
}

/** Slugs for programs, and names for players. Namesakes are told apart by their slugs. */
export function offering(fighters: readonly Fighter[]): { suggestions: string[]; suggestionNames: string[] } {
  const hasNamesake = (fighter: Fighter): boolean =>
    fighters.some((other) => other !== fighter && other.name === fighter.name);
  return {
    suggestions: fighters.map(({ slug }) => slug),
    suggestionNames: fighters.map((each) => (hasNamesake(each) ? `${each.name} (${each.slug})` : each.name)),
  };
}

function ambiguous(given: string, fits: readonly Fighter[], parameter: string): InputError {
  const offered = offering(fits);
  const reason = message('lookup.ambiguousFighter', { given, count: fits.length, fits: offered.suggestionNames });
  return nameRefusal('AMBIGUOUS_NAME', reason, { parameter, given, ...offered });
}

function unknown(facts: Facts, given: string, parameter: string): InputError {
  const near = searchFighters(facts, given)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ item }) => item);
  const reason = message('lookup.unknownFighter', { given, near: near[0] });
  return nameRefusal('UNKNOWN_FIGHTER', reason, { parameter, given, ...offering(near) });
}
