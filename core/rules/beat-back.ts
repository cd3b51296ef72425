import { type Window, windowsAbove } from '../curves.ts';
import type { Fighter, Talent } from '../facts.ts';
import type { Row } from '../lookup.ts';
import { type OwnedTalents, talentsCovering } from '../talents.ts';

export function beatBackTalents(fighter: Fighter, { move, part }: Row): readonly Talent[] {
  return talentsCovering(fighter, 'SkillBeatBack', move.number, part.number);
}

/** Many rows have the curve without the flag, or without a talent that covers them. Either alone does nothing. */
export function beatBackWindows(fighter: Fighter, row: Row): Window[] | null {
  const { beatsBack, curves } = row.part;
  if (beatsBack === false || (fighter.playable && beatBackTalents(fighter, row).length === 0)) return [];
  const windows = curves.beatBack && windowsAbove(curves.beatBack);
  return beatsBack === null && windows?.length !== 0 ? null : windows;
}

/** What a hero's own script adds to the cancelled hit. */
export interface BeatBackBonus {
  /** The part of the same move that it goes on to. */
  nextPart: number | null;
  /** `null` where the sources give no figure. */
  rage: number | null;
  invulnerableSeconds: number;
  effects: string[];
  /** What the sources infer or leave untraced. */
  caveats: string[];
}

const NORWOOD = 10004;
const JEROLD = 10005;
const ELENA = 10007;
const JEROLD_DODGES = [101, 102];
const JEROLD_GRID_TALENT = 15209;
const ELENA_CURSE_TALENT = 17207;
const ELENA_CURSING_MOVES = [8, 14, 15, 29];
const ELENA_PLAIN_MOVE = 23;
const ELENA_UNTRACED_MOVES = [12, 14, 15];

export function beatBackBonus(fighter: Fighter, owned: OwnedTalents, { move, part }: Row): BeatBackBonus {
  const bonus: BeatBackBonus = { nextPart: null, rage: 0, invulnerableSeconds: 0, effects: [], caveats: [] };
  if (fighter.id === NORWOOD) {
    bonus.nextPart = 4;
    bonus.invulnerableSeconds = 1.5;
    bonus.effects.push(
      'Time freezes briefly, and he skips to the recharged swing.',
      `He is invulnerable for ${bonus.invulnerableSeconds} s.`,
    );
    bonus.caveats.push(
      "The counter article only infers that Coffin of Chained Soul: Intercepting enables Norwood's beat-back; the game's talent table bears it out.",
    );
  } else if (fighter.id === JEROLD) {
    if (JEROLD_DODGES.includes(move.number)) {
      bonus.nextPart = part.number === 1 ? 3 : 5;
      bonus.effects.push('Time slows to 0.32, and the dodge jumps to a free follow-up.');
    }
    if (owned.has(JEROLD_GRID_TALENT)) {
      bonus.rage = null;
      bonus.effects.push('He gains 1 grid.');
    }
  } else if (fighter.id === ELENA) {
    addElenaBonus(bonus, owned, move.number);
  }
  return bonus;
}

function addElenaBonus(bonus: BeatBackBonus, owned: OwnedTalents, move: number): void {
  if (ELENA_CURSING_MOVES.includes(move)) {
    if (owned.has(ELENA_CURSE_TALENT)) bonus.effects.push("A stacking curse slows the attacker's Resilience recovery.");
  } else if (move !== ELENA_PLAIN_MOVE) {
    bonus.rage = 8;
    bonus.effects.push('Time slows, and she gains about 8 Rage.');
  }
  if (ELENA_UNTRACED_MOVES.includes(move)) {
    bonus.caveats.push(
      "The counter article did not trace which moves Elena's 12, 14 and 15 are; their names come from her own wiki page.",
    );
  }
}
