import type { Fighter } from '../facts.ts';
import { isEnemy } from '../lookup.ts';
import { memoize } from '../memo.ts';
import { nameKey } from './key.ts';
import { isOverlong } from './limit.ts';
import { type Listed, namedFighters } from './search.ts';

export type Side = Fighter['kind'];

/** The facts, or the fighters as the API lists them. */
interface Roster<Member> {
  fighters: readonly Member[];
}

/** A boss with a hero's id is on both sides. */
export function isOnSide(fighter: Listed, side: Side): boolean {
  return side === 'ENEMY' ? isEnemy(fighter) : fighter.kind === 'HERO';
}

interface Directory {
  /** By `nameKey`: everyone whom the name could mean. */
  byKey: Map<string, Listed[]>;
  /** Ids and slugs as they are written, so that the usual request folds no text. */
  verbatim: Map<string, Listed[]>;
}

const directoriesOf = memoize((fighters: readonly Listed[]) => ({
  HERO: directory(fighters, 'HERO'),
  ENEMY: directory(fighters, 'ENEMY'),
  EITHER: directory(fighters),
}));

function directory(fighters: readonly Listed[], prefer?: Side): Directory {
  const byKey = new Map<string, Listed[]>();
  for (const { item, spellings } of namedFighters({ fighters })) {
    for (const { key } of spellings) byKey.set(key, [...(byKey.get(key) ?? []), item]);
  }
  if (prefer) for (const [key, fits] of byKey) byKey.set(key, preferred(fits, key, prefer));
  const verbatim = new Map<string, Listed[]>();
  for (const fighter of fighters) {
    const meant = byKey.get(nameKey(fighter.slug));
    verbatim.set(fighter.slug, meant?.length === 1 ? meant : [fighter]).set(String(fighter.id), [fighter]);
  }
  return { byKey, verbatim };
}

function preferred(fits: Listed[], key: string, side: Side): Listed[] {
  const onSide = narrowed(fits, (fighter) => isOnSide(fighter, side));
  // A slug must always lead to its fighter, even when another has it as an alias.
  return narrowed(onSide, (fighter) => nameKey(fighter.slug) === key);
}

function narrowed(fighters: Listed[], keep: (fighter: Listed) => boolean): Listed[] {
  const kept = fighters.filter(keep);
  return kept.length > 0 ? kept : fighters;
}

/** Everyone whom an id, slug, name or alias means exactly. `prefer` settles a name that fits both sides. */
export function fightersNamed<Member extends Listed>(
  { fighters }: Roster<Member>,
  name: string,
  prefer?: Side,
): readonly Member[] {
  const { verbatim, byKey } = directoriesOf(fighters)[prefer ?? 'EITHER'];
  return (verbatim.get(name) ?? (isOverlong(name) ? [] : (byKey.get(nameKey(name)) ?? []))) as Member[];
}

/** What names the fighter in a request: its slug, or its id where the slug means another, as the hero Elena's can. */
export function referenceTo(roster: Roster<Listed>, { id, slug }: Pick<Listed, 'id' | 'slug'>, prefer: Side): string {
  return (fightersNamed(roster, slug, prefer)[0]?.id ?? id) === id ? slug : String(id);
}
