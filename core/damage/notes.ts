import { distinct } from '../../messages/distinct.ts';
import { type Message, message } from '../../messages/message.ts';
import { type DamageType, isHarmless } from '../facts.ts';
import { firesShot, isWholeMoveFigure, type Row } from '../lookup.ts';
import {
  BACKSTAB_MOVE,
  critResistanceOf,
  defenceTypeOf,
  EXECUTION_MOVE,
  falloffRange,
  isCritical,
  knownTypes,
  type Strike,
  typedAttack,
  typedDefence,
} from './strike.ts';

export function typeSaid(type: DamageType): Message {
  return message('hit.type', { type });
}

/** What a hit's figure leaves out or stands on, each as a clause that can follow the figure. It adds to `caveats`. */
export function caveatsOf(strike: Strike, caveats: Message[] = []): Message[] {
  const { row, striker, victim, given } = strike;
  const types = knownTypes(strike);
  if (!types && (given.attack === undefined || given.defence === undefined)) caveats.push(message('hit.ifPhysical'));
  for (const type of types ?? []) {
    const meets = defenceTypeOf(strike, type);
    if (!typedAttack(strike, type)) {
      caveats.push(message('hit.ifAttackAlike', { striker: striker.fighter, type: typeSaid(type) }));
    }
    if (!typedDefence(strike, meets)) {
      caveats.push(message('hit.ifResistanceAlike', { victim: victim.fighter, type: typeSaid(meets) }));
    }
  }
  if (isCritical(strike) && victim.fighter?.playable === false && critResistanceOf(victim.fighter) === null) {
    caveats.push(message('hit.beforeCritResistance'));
  }
  if (given.weakPoint && !victim.fighter?.hasWeakPoint) caveats.push(message('hit.ifWeakPoint'));
  if (!row) return caveats;
  if (given.distance && !falloffRange(strike) && firesShot(row) !== false) caveats.push(message('hit.beforeFalloff'));
  if (row.part.perSecond) caveats.push(message('hit.oneSecond'));
  return caveats;
}

/** What a total stands on: which of the parts hit, and how often. */
export function totalCaveatsOf(rows: readonly Row[], caveats: Message[] = []): Message[] {
  const isDoubtful = (row: Row): boolean => isWholeMoveFigure(row, 'power') && isHarmless(row.move, row.part) === null;
  const isUntimedFinisher = ({ move, part }: Row): boolean =>
    !part.timing && (move.number === BACKSTAB_MOVE || move.number === EXECUTION_MOVE);
  if (rows.length > 1 && rows.some(isDoubtful)) caveats.push(message('hit.ifAllParts', { parts: rows.length }));
  if (rows.some(isUntimedFinisher)) caveats.push(message('hit.oneStrike'));
  return caveats;
}

/** The caveats as one clause, each said once. */
export function caveatSaid(caveats: readonly Message[]): Message | null {
  if (caveats.length < 2) return caveats[0] ?? null;
  return distinct(caveats).reduce((first, second) => message('hit.both', { first, second }));
}
