import { type FrameMove, isStrike, movesById } from './frame-data.ts';
import { advantageOf, bonusOf, signed } from './hit.ts';
import type { PunishTuning } from './tuning.ts';

export interface Confirms {
  move: string;
  /** How many frames sooner than the victim the attacker can act, after hitting on the first active frame. */
  advantage: number;
  /** Null when the punish counter knocks down. */
  punishAdvantage: number | null;
  /** The strikes that link after any hit. */
  always: string[];
  onlyOnPunishCounter: string[];
  detail: string;
}

/** The strikes whose first active frame comes while the victim is still stunned. */
export function linksWithin(moves: readonly FrameMove[], advantage: number): FrameMove[] {
  return moves.filter((move) => isStrike(move) && move.startup < advantage);
}

/** For each strike, what follows it on a normal hit and what follows it only on a punish counter. */
export function findConfirms(moves: readonly FrameMove[], tuning: PunishTuning): Confirms[] {
  movesById(moves, 'moves');
  return moves.filter(isStrike).map((move) => {
    const bonus = bonusOf(move, tuning);
    const advantage = advantageOf(move, move.hitstun);
    const punishAdvantage = bonus.knockdown ? null : advantageOf(move, move.hitstun + bonus.hitstun);
    const opened = linksWithin(moves, punishAdvantage ?? 0).filter((next) => next.startup >= advantage);
    const onPunish = punishAdvantage === null ? 'knocks down, so nothing links' : `is ${signed(punishAdvantage)}`;
    return {
      move: move.id,
      advantage,
      punishAdvantage,
      always: linksWithin(moves, advantage).map(({ id }) => id),
      onlyOnPunishCounter: opened.map(({ id }) => id),
      detail: `A normal hit is ${signed(advantage)}; a punish counter ${onPunish}. A link needs a startup below that.`,
    };
  });
}
