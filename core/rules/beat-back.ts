import { type Window, windowsAbove } from '../curves.ts';
import { type BeatBack, beatBacksOf, type Fighter, type Talent } from '../facts.ts';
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
  /** The facts that it is made of. */
  gains: BeatBack[];
}

export function beatBackBonus(fighter: Fighter, owned: OwnedTalents, { move, part }: Row): BeatBackBonus {
  const gains = beatBacksOf(fighter, move.number, part.number).filter(({ talent }) => !talent || owned.has(talent));
  return {
    nextPart: gains.find(({ nextPart }) => nextPart)?.nextPart ?? null,
    rage: gains.some(({ effect }) => effect === 'GRID') ? null : gains.reduce((sum, { rage = 0 }) => sum + rage, 0),
    invulnerableSeconds: Math.max(0, ...gains.map(({ invulnerableSeconds = 0 }) => invulnerableSeconds)),
    gains,
  };
}
