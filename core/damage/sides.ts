import { message } from '../../messages/message.ts';
import { readStatuses } from '../builds/equipment.ts';
import { NO_LOADOUT } from '../builds/loadout.ts';
import { type HeroSheet, readBuild, readLoadout } from '../builds/read.ts';
import { refuse } from '../builds/refusal.ts';
import { namelessSheet, plainSheet, type Sheet, sheetOf } from '../builds/sheet.ts';
import type { BuildFields, Entries } from '../builds/types.ts';
import { ATTRIBUTES, type Facts, type Fighter, type Move, type StatBlock } from '../facts.ts';
import { statBlockFor } from '../stats.ts';
import { namedBlock } from './choices.ts';
import type { DamageQuery } from './types.ts';

export interface Sides {
  striker: Sheet;
  victim: Sheet;
  /** Whichever of the two has the build. */
  hero: HeroSheet | undefined;
}

const NEED_A_HERO = [...ATTRIBUTES, 'level', 'talents', 'trophies', 'statuses'] as const;

/** The first field that only a hero can have, if one is given. */
export function heroFieldOf(fields: BuildFields): string | undefined {
  return NEED_A_HERO.find((name) => fields[name] !== undefined);
}

/** Refuses a build where there is no hero to have it. */
export function refuseBuild(fields: BuildFields): void {
  const stray = heroFieldOf(fields);
  if (!stray) return;
  throw refuse(stray, message('build.refusal.noHero', { parameter: stray }), {}, 'INAPPLICABLE_PARAMETER');
}

export type EnemySheets = (enemy: Fighter, block: StatBlock | undefined) => Sheet;

/** Gives an enemy's sheet for any of its stat blocks. */
export function enemySheets(facts: Facts, statuses: Entries | undefined, parameter = 'enemyStatuses'): EnemySheets {
  if (statuses === undefined) return plainSheet;
  const loadout = { ...NO_LOADOUT, statuses: readStatuses(facts, statuses, parameter) };
  return (enemy, block) => sheetOf(enemy, block, loadout);
}

/** Who strikes and who is hit, with the build on the hero's side. */
export function sidesOf(
  facts: Facts,
  query: DamageQuery,
  [attacker, defender]: (Fighter | undefined)[],
  move: Move | undefined,
): Sides {
  const heroRole = defender?.playable ? 'defender' : attacker?.playable ? 'attacker' : null;
  if (!heroRole) refuseBuild(query);
  // These three are the striker's and the victim's, whoever the hero is.
  const build: BuildFields = { ...query, attack: undefined, defence: undefined, critDamage: undefined };
  const enemySheet = enemySheets(facts, query.enemyStatuses);
  let hero: HeroSheet | undefined;
  const side = (fighter: Fighter | undefined, role: 'attacker' | 'defender'): Sheet => {
    // A victim that is given only by its defence is the player, unless the striker is.
    if (!fighter)
      return namelessSheet(role === 'defender' && !heroRole ? readLoadout(facts, fighter, build) : NO_LOADOUT);
    const named = namedBlock(fighter, query[`${role}Stats`], `${role}Stats`);
    if (role !== heroRole) {
      return enemySheet(fighter, named ?? statBlockFor(fighter, role === 'attacker' ? move : undefined, query));
    }
    hero = readBuild(facts, fighter, build, named);
    return hero;
  };
  return { striker: side(attacker, 'attacker'), victim: side(defender, 'defender'), hero };
}
