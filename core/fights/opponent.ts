import type { Sheet } from '../builds/sheet.ts';
import { namedBlock } from '../damage/choices.ts';
import { enemySheets } from '../damage/sides.ts';
import { InputError, invalidParameter } from '../errors.ts';
import type { Facts, Fighter, Move } from '../facts.ts';
import { findFighter } from '../names/fighters.ts';
import { asMetIn, checkPhase, encounterMeant, type FightStage, statBlockFor } from '../stats.ts';
import { capitalised, nameOf } from '../wording.ts';
import type { FightQuery } from './types.ts';

/** An enemy in one encounter of one journey. */
export interface Opponent {
  fighter: Fighter;
  stage: FightStage;
  /** Its stats as it is hit, or as it uses a move. */
  sheet(move?: Move): Sheet;
}

type Circumstances = Pick<FightQuery, keyof FightStage | 'enemyStats' | 'enemyStatuses'>;

export function findEnemy(facts: Facts, name: number | string, parameter: string): Fighter {
  const enemy = findFighter(facts, String(name), 'ENEMY', parameter);
  if (!enemy.playable) return enemy;
  throw new InputError('INVALID_PARAMETER', `${capitalised(nameOf(enemy))} is a playable hero, not an enemy.`, {
    parameter,
  });
}

/** `name` is what the caller called the enemy, which may pick an encounter. By default it is the usual one. */
export function opponentOf(facts: Facts, fighter: Fighter, query: Circumstances, name?: number | string): Opponent {
  const { journey, phase } = query;
  if (journey !== undefined && !(Number.isInteger(journey) && journey >= 1)) {
    throw invalidParameter('journey', 'must be a whole number from 1');
  }
  const named = namedBlock(fighter, query.enemyStats, 'enemyStats');
  const encounter =
    encounterMeant(fighter, query.encounter ?? name) ?? named?.encounter ?? fighter.encounters?.[0]?.name;
  checkPhase([fighter], phase, encounter);
  const stage = { journey, phase, encounter };
  const sheetOf = enemySheets(facts, query.enemyStatuses);
  return { fighter, stage, sheet: (move) => sheetOf(fighter, named ?? statBlockFor(fighter, move, stage)) };
}

export function opponentName({ fighter, stage }: Opponent): string {
  return nameOf(asMetIn(fighter, stage.encounter));
}
