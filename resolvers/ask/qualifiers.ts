import type { Fighter } from '../../core/facts.ts';
import { findMove, movesNamed, readTalents } from '../names/index.ts';
import { namedAfter, neighbour } from './context.ts';
import { notUnderstood, quoted } from './refusals.ts';
import type { Cast, Role } from './roles.ts';
import type { Item } from './scan.ts';

/** By parameter: its value, and the words that gave it. */
export type Qualifiers = Map<string, { value: string; item: Item }>;

/** The parameters that the items give, with each move and part assigned to its fighter. */
export function qualifiersOf(items: readonly Item[], cast: Cast, isDamage: boolean): Qualifiers {
  const qualifiers: Qualifiers = new Map();
  const put = (parameter: string, value: string, item: Item): void => {
    const earlier = qualifiers.get(parameter);
    if (earlier && earlier.value !== value) {
      const both = [earlier.item, item];
      throw notUnderstood(`${quoted(both)} each give the ${parameter}. Ask about one at a time.`, both);
    }
    qualifiers.set(parameter, { value, item });
  };
  const owners = new Map(
    items.filter((item) => item.kind === 'move').map((item) => [item, ownerOf(items, item, cast, isDamage)]),
  );
  for (const item of items) {
    const role = owners.get(item);
    if (role) put(role === 'defender' ? 'using' : 'move', moveNumber(item, cast[role]), item);
    for (const [parameter, value] of Object.entries(item.meaning.sets ?? {})) {
      const isDefenders = parameter === 'part' && partOwner(items, item, owners) === 'defender';
      const isOwnPriority = parameter === 'priority' && followsDefender(items, item, cast);
      put(isDefenders ? 'usingPart' : isOwnPriority ? 'usingPriority' : parameter, value, item);
    }
  }
  const talents = items.filter((item) => item.kind === 'talent');
  if (talents[0]) put('talents', talentList(talents, isDamage ? undefined : cast.defender), talents[0]);
  return qualifiers;
}

function moveNumber(item: Item, owner: Fighter | undefined): string {
  if (!owner) throw notUnderstood(`Say whose move ${quoted([item])} is.`, [item]);
  return String(findMove(owner, item.name, 'q'));
}

function ownerOf(items: readonly Item[], move: Item, cast: Cast, isDamage: boolean): Role {
  const before = neighbour(items, move, -1);
  const beside = before && cast.roles.get(before);
  const ownerAfter = namedAfter(items, move);
  const stated = (ownerAfter && cast.roles.get(ownerAfter)) ?? (before?.possessive ? beside : undefined);
  if (stated) return stated;
  if (isDamage) return 'attacker';
  if (['with', 'using', 'use'].includes(before?.words ?? '')) return 'defender';
  if (items[items.indexOf(move) - 1]?.words === 'my') return 'defender';
  if (!cast.attacker) return beside ?? 'attacker';
  const has = (fighter: Fighter | undefined): boolean => !!fighter && movesNamed(fighter, move.name).length > 0;
  if (before?.words === 'during' && !move.meaning.move && has(cast.defender) && !has(cast.attacker)) return 'defender';
  // "Terrence move 11 vs Jenny" is about his move, and "Jenny vs Terrence move 3" about hers.
  const isLast = !items.slice(items.indexOf(move)).some((item) => item.kind === 'fighter' || item.meaning.mechanic);
  return beside && !isLast ? beside : 'attacker';
}

/** A part belongs to the move that it is written with: "move 3.2", "move 3 part 2" or "part 2 of move 3". */
function partOwner(items: readonly Item[], part: Item, owners: Map<Item, Role>): Role | undefined {
  const at = items.indexOf(part);
  const isOf = items[at + 1]?.words === 'of';
  const move = owners.has(part) ? part : isOf ? items.slice(at).find((item) => owners.has(item)) : items[at - 1];
  return move && owners.get(move);
}

/** "if Terrence had priority 4", as opposed to "Jenny's move 1 with priority 1". */
function followsDefender(items: readonly Item[], priority: Item, cast: Cast): boolean {
  const before = neighbour(items, priority, -1);
  const subject = before && ['has', 'had', 'with', 'at'].includes(before.words) ? neighbour(items, before, -1) : before;
  return subject !== undefined && cast.roles.get(subject) === 'defender';
}

function talentList(items: Item[], hero: Fighter | undefined): string {
  if (!hero) throw notUnderstood(`Say whose talent ${quoted(items)} is.`, items);
  const chosen = readTalents(
    hero,
    items.flatMap((item) => item.name.split(',')),
  );
  return typeof chosen === 'string'
    ? chosen
    : chosen.map(({ id, level }) => (level === 1 ? id : `${id}:${level}`)).join(',');
}
