import { message } from '../../messages/message.ts';
import { checkJourney } from '../builds/attributes.ts';
import { refuse } from '../builds/refusal.ts';
import type { Sheet } from '../builds/sheet.ts';
import { namedBlock } from '../damage/choices.ts';
import { enemySheets } from '../damage/sides.ts';
import type { Facts, Fighter, Move } from '../facts.ts';
import { findFighter } from '../names/fighters.ts';
import { asMetIn, checkPhase, encounterMeant, type FightStage, statBlockFor, statBlockOf } from '../stats.ts';
import type { FightQuery } from './types.ts';

/** An enemy in one encounter of one journey. */
export interface Opponent {
  fighter: Fighter;
  stage: FightStage;
  /** Its stats as it is hit, or as it uses a move. */
  sheet(move?: Move): Sheet;
  sheetIn(phase: number): Sheet;
}

type Circumstances = Pick<FightQuery, keyof FightStage | 'enemyStats' | 'enemyStatuses'>;

export function findEnemy(facts: Facts, name: number | string, parameter: string): Fighter {
  const enemy = findFighter(facts, String(name), 'ENEMY', parameter);
  if (!enemy.playable) return enemy;
  throw refuse(parameter, message('build.refusal.notEnemy', { enemy }));
}

/** `name` is what the caller called the enemy, which may pick an encounter. By default it is the usual one. */
export function opponentOf(facts: Facts, fighter: Fighter, query: Circumstances, name?: number | string): Opponent {
  const { journey, phase } = query;
  checkJourney(query);
  const named = namedBlock(fighter, query.enemyStats, 'enemyStats');
  const encounter =
    encounterMeant(fighter, query.encounter ?? name) ?? named?.encounter ?? fighter.encounters?.[0]?.name;
  checkPhase([fighter], phase, encounter);
  const stage = { journey, phase, encounter };
  const sheetOf = enemySheets(facts, query.enemyStatuses);
  return {
    fighter,
    stage,
    sheet: (move) => sheetOf(fighter, named ?? statBlockFor(fighter, move, stage)),
    sheetIn: (phase) => sheetOf(fighter, named ?? statBlockOf(fighter, { ...stage, phase })),
  };
}

/** The enemy under its encounter's name, for sentences. */
export function opponentSaid({ fighter, stage }: Opponent): Fighter {
  return asMetIn(fighter, stage.encounter);
}
