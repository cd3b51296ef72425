import type { Fighter } from '../../core/facts.ts';
import type { Mechanic } from '../../core/mechanics.ts';
import { FACTS, type Fact, type Tag } from '../languages/language.ts';
import type { Need } from '../needs/features.ts';
import type { Cast } from './cast.ts';
import { beside, type Item, is, isCue, isName, isQualifier, isTelling, liveItems, mechanicOf } from './items.ts';
import type { NamedMoves } from './owners.ts';

/** What a question's words say, with the story around the question set aside. */
export interface Clues {
  items: readonly Item[];
  /** The items of the clauses that ask. */
  asking: readonly Item[];
  cast: Cast;
  moves: NamedMoves;
  hero: Fighter | undefined;
  enemy: Fighter | undefined;
  /** Whether the hero is only the one given beside the question. */
  isHeroGiven: boolean;
  /** Unless it names none, or several. */
  mechanic: Mechanic | undefined;
  mechanics: Mechanic[];
  facts: Fact[];
  topics: string[];
  elements: string[];
  isNegated: boolean;
  has(...tags: Tag[]): boolean;
  /** Like `has`, but in any clause. */
  says(...tags: Tag[]): boolean;
  /** Whether any clause sets it. */
  sets(name: string): boolean;
}

function withoutAsides(items: readonly Item[]): Item[] {
  const asides = new Set(items.filter((item) => is(item, 'aside')).map(({ clause }) => clause));
  return items.filter(({ clause }) => !asides.has(clause));
}

/** In "my parry never lands, which hero suits Frollo?" only the second clause says what is asked. */
function askingItems(items: readonly Item[]): readonly Item[] {
  const clauses = new Set(items.filter((item) => is(item, 'asks')).map(({ clause }) => clause));
  const asking = items.filter(({ clause }) => clauses.has(clause));
  return asking.some(isCue) ? asking : items;
}

function distinct<Value>(values: readonly (Value | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}

function mechanicsOf(items: readonly Item[], asking: readonly Item[]): Mechanic[] {
  const isSelfContained = asking.some((item) =>
    is(item, ...FACTS, 'help', 'beat', 'deal', 'talents', 'hits', 'oneShot', 'hardestHit'),
  );
  const named = asking.some(mechanicOf) || isSelfContained ? asking : items;
  const mechanics = distinct(named.map(mechanicOf));
  // In "does the beat-back have i-frames" the dodge is only a way of speaking.
  const spoken = distinct(named.filter((item) => !is(item, 'attackClass')).map(mechanicOf));
  // In "which attacks can I parry, and which must I dodge" the dodge is what is left.
  const isListing = named.some((item) => is(item, 'which')) && named.some((item) => is(item, 'moves'));
  if (isListing && spoken.length === 2) return spoken.filter((mechanic) => mechanic !== 'DODGE');
  return spoken.length > 0 ? spoken : mechanics;
}

/** Two negations cancel: "which attacks aren't unblockable". One that belongs to a name is the cast's to use. */
function isNegated(items: readonly Item[], asking: readonly Item[]): boolean {
  const clauses = new Set(
    asking.filter((item) => mechanicOf(item) || is(item, 'good', 'easy', 'deal', 'ranged')).map(({ clause }) => clause),
  );
  const negations = asking.filter((item) => {
    const target = beside(items, item, is(item, 'post') ? -1 : 1);
    return (
      is(item, 'not') &&
      clauses.has(item.clause) &&
      !target?.talents &&
      (is(item, 'can') || mechanicOf(item) || !target?.fighter)
    );
  });
  return negations.length % 2 === 1;
}

/** In a plea for advice a mechanic is mostly what the asker has tried. */
function isAskedAbout(items: readonly Item[], mechanic: Mechanic, need: Need | undefined): boolean {
  if (need === 'ATTACK')
    return items.some(
      (item) =>
        is(item, mechanic) &&
        items.some((other) => other.clause === item.clause && is(other, 'how', 'can') && !is(other, 'not')),
    );
  return !['BEAT', 'PATTERN', 'OPENING', 'SANITY', 'LEVEL', 'PHASES'].includes(need ?? '');
}

function tagsOf(items: readonly Item[]): Set<Tag> {
  const tags = new Set<Tag>();
  for (const item of items) for (const tag of item.tags) tags.add(tag);
  return tags;
}

export function cluesOf(
  all: readonly Item[],
  cast: Cast,
  moves: NamedMoves,
  given: Fighter | undefined,
  need: Need | undefined,
): Clues {
  const items = withoutAsides(all);
  const asking = askingItems(items);
  const [tags, said] = [tagsOf(asking), tagsOf(all)];
  const mechanics = mechanicsOf(items, asking).filter((mechanic) => isAskedAbout(items, mechanic, need));
  const isOpenToAll =
    tags.has('heroes') ||
    (tags.has('hero') && tags.has('rank')) ||
    (tags.has('who') && tags.has('asks')) ||
    cast.excluded.length > 0;
  const hero = cast.heroes[0] ?? (isOpenToAll ? undefined : given);
  return {
    items: all,
    asking,
    cast,
    moves,
    hero,
    enemy: cast.enemies[0],
    isHeroGiven: hero !== undefined && cast.heroes.length === 0,
    mechanic: mechanics.length === 1 ? mechanics[0] : undefined,
    mechanics,
    facts: distinct(asking.flatMap((item) => FACTS.filter((fact) => item.tags.has(fact)))),
    topics: distinct(asking.map(({ sets }) => sets.topic)),
    elements: distinct(asking.map(({ sets }) => sets.element)),
    isNegated: isNegated(all, asking),
    has: (...wanted) => wanted.some((tag) => tags.has(tag)),
    says: (...wanted) => wanted.some((tag) => said.has(tag)),
    sets: (name) => all.some(({ sets }) => name in sets),
  };
}

/** Whether the question is names and qualifiers alone, as in "viola vs dog 2". */
export function isBare({ items }: Pick<Clues, 'items'>): boolean {
  const isLink = (item: Item): boolean =>
    is(item, 'filler', 'versus', 'as', 'with', 'of', 'in', 'and', 'subject') || /^[?!]$/.test(item.text);
  return liveItems(items).every((item) => isName(item) || isQualifier(item) || (isLink(item) && !isTelling(item)));
}
