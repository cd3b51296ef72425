import { requiredWith } from '../errors.ts';
import type { Facts, Fighter } from '../facts.ts';
import { encounterMeant } from '../stats.ts';
import type { TalentChoice } from '../talents.ts';
import type { Side } from './directory.ts';
import { findFighter } from './fighters.ts';
import { findMove } from './moves.ts';
import { readTalents } from './talents.ts';
import { findTrap } from './traps.ts';

type Name = string | number;

interface Names {
  defender: Name;
  attacker: Name;
  hero: Name;
  enemy: Name;
  trap: Name;
  move: Name;
  using: Name;
  /** Also names or ids, in a list or joined by commas. */
  talents: TalentChoice | string | readonly Name[];
}

/** A query of the core, with a name allowed wherever it takes an id. */
export type WithNames<Query> = { [Field in keyof Query]: Field extends keyof Names ? Names[Field] : Query[Field] };

const SIDES = { defender: 'HERO', hero: 'HERO', attacker: 'ENEMY', enemy: 'ENEMY' } satisfies Record<string, Side>;

/** The query with each name replaced by its id. Throws the `InputError` that the server would answer with. */
export function withIds<Query extends object>(facts: Facts, query: WithNames<Query>): Query {
  const names: Partial<Names> = query;
  const ids: Record<string, unknown> = { ...query };
  const cast: Partial<Record<keyof typeof SIDES, Fighter>> = {};
  for (const role of Object.keys(SIDES) as (keyof typeof SIDES)[]) {
    if (names[role] === undefined) continue;
    cast[role] = findFighter(facts, String(names[role]), SIDES[role], role);
    ids[role] = cast[role].id;
  }
  const encounter =
    encounterMeant(cast.attacker, names.attacker) ??
    encounterMeant(cast.defender, names.defender) ??
    encounterMeant(cast.enemy, names.enemy);
  if (encounter) ids.encounter ??= encounter;
  const owner = (fighter: Fighter | undefined, role: string, field: string): Fighter => {
    if (!fighter) throw requiredWith(role, field);
    return fighter;
  };
  const { trap, move, using, talents } = names;
  if (trap !== undefined) ids.trap = findTrap(facts, String(trap));
  if (move !== undefined) ids.move = findMove(owner(cast.attacker, 'attacker', 'move'), String(move), 'move');
  if (using !== undefined) ids.using = findMove(owner(cast.defender, 'defender', 'using'), String(using), 'using');
  const words = talentWords(talents);
  if (words) {
    const hero = [cast.hero, cast.defender, cast.attacker].find((fighter) => fighter?.playable) ?? cast.defender;
    ids.talents = readTalents(owner(hero, 'defender', 'talents'), words);
  }
  return ids as Query;
}

/** Undefined for what the core takes as it is. */
function talentWords(talents: Names['talents'] | undefined): string[] | undefined {
  if (talents === undefined || talents === 'all' || talents === 'none' || talents === 'starting') return undefined;
  if (typeof talents === 'string') return talents.split(',').map((word) => word.trim());
  return talents.map((each) => (typeof each === 'object' ? `${each.id}:${each.level}` : String(each)));
}
