import { InputError } from '../errors.ts';
import type { Facts, Fighter } from '../facts.ts';
import { isEnemy } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { nameKey } from './key.ts';
import { checkNameLength, isOverlong } from './limit.ts';
import { namedFighters, searchFighters } from './search.ts';
import { hasWords, spell } from './spelling.ts';

export type Side = Fighter['kind'];

const MAX_SUGGESTIONS = 5;

/** A boss with a hero's id is on both sides. */
export function isOnSide(fighter: Fighter, side: Side): boolean {
  return side === 'ENEMY' ? isEnemy(fighter) : fighter.kind === 'HERO';
}

interface Directory {
  /** By `nameKey`: everyone whom the name could mean. */
  byKey: Map<string, Fighter[]>;
  /** Ids and slugs as they are written, so that the usual request folds no text. */
  verbatim: Map<string, Fighter>;
}

const directoriesOf = memoize(
  (facts: Facts): Record<Side, Directory> => ({ HERO: directory(facts, 'HERO'), ENEMY: directory(facts, 'ENEMY') }),
);

function directory(facts: Facts, prefer: Side): Directory {
  const byKey = new Map<string, Fighter[]>();
  for (const { item, spellings } of namedFighters(facts)) {
    for (const { key } of spellings) byKey.set(key, [...(byKey.get(key) ?? []), item]);
  }
  for (const [key, fits] of byKey) {
    const onSide = narrowed(fits, (fighter) => isOnSide(fighter, prefer));
    // A slug must always lead to its fighter, even when another has it as an alias.
    byKey.set(
      key,
      narrowed(onSide, (fighter) => nameKey(fighter.slug) === key),
    );
  }
  const verbatim = new Map<string, Fighter>();
  for (const fighter of facts.fighters) {
    const [meant, another] = byKey.get(nameKey(fighter.slug)) ?? [];
    verbatim.set(fighter.slug, meant && !another ? meant : fighter).set(String(fighter.id), fighter);
  }
  return { byKey, verbatim };
}

function narrowed(fighters: Fighter[], keep: (fighter: Fighter) => boolean): Fighter[] {
  const kept = fighters.filter(keep);
  return kept.length > 0 ? kept : fighters;
}

/** Everyone whom an id, slug, name or alias means exactly. */
export function fightersNamed(facts: Facts, name: string, prefer: Side): readonly Fighter[] {
  const { verbatim, byKey } = directoriesOf(facts)[prefer];
  const fighter = verbatim.get(name);
  if (fighter) return [fighter];
  return isOverlong(name) ? [] : (byKey.get(nameKey(name)) ?? []);
}

/** The one fighter that a name means. `prefer` settles a name that fits both a hero and an enemy. */
export function findFighter(facts: Facts, name: string, prefer: Side, parameter: string): Fighter {
  const known = directoriesOf(facts)[prefer].verbatim.get(name);
  if (known) return known;
  checkNameLength(name, parameter);
  const exact = fightersNamed(facts, name, prefer);
  if (exact.length === 1 && exact[0]) return exact[0];
  const fits = exact.length > 0 ? exact : fightersWithWords(facts, name);
  throw fits.length > 1 ? ambiguous(name, fits, parameter) : unknown(facts, name, parameter);
}

/** What names the fighter in a request: its slug, or its id where the slug means another, as the hero Elena's can. */
export function referenceTo(facts: Facts, fighter: Fighter, prefer: Side): string {
  return directoriesOf(facts)[prefer].verbatim.get(fighter.slug) === fighter ? fighter.slug : String(fighter.id);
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

function ambiguous(name: string, fits: readonly Fighter[], parameter: string): InputError {
  const offered = offering(fits);
  const message = `"${name}" fits ${fits.length} fighters: ${offered.suggestionNames.join(', ')}. Name one of them.`;
  return new InputError('AMBIGUOUS_NAME', message, { parameter, ...offered });
}

function unknown(facts: Facts, name: string, parameter: string): InputError {
  const near = searchFighters(facts, name).slice(0, MAX_SUGGESTIONS);
  const offered = offering(near.map(({ item }) => item));
  const advice = near[0] ? ` Did you mean ${near[0].item.name}?` : '';
  return new InputError('UNKNOWN_FIGHTER', `There is no fighter "${name}".${advice}`, {
    parameter,
    ...offered,
  });
}
