import { memoize } from '../memo.ts';
import type { Fighter } from './fighters.ts';
import type { Move, Part } from './moves.ts';
import type { SanityRule, SetPiece, Tip } from './set-pieces.ts';
import type { BeatBack } from './traits.ts';

/** A moment of a fight. What is left out stands for any. */
export interface Stage {
  phase?: number;
  /** An encounter's `name`. */
  encounter?: string;
}

/** Whether the fighter uses the move then, or `null` if that is unknown. */
export function isUsedIn({ phases, encounters }: Move, { phase, encounter }: Stage): boolean | null {
  if (encounter !== undefined && encounters && !encounters.includes(encounter)) return false;
  if (phase === undefined) return true;
  return phases ? phases.includes(phase) : null;
}

/** The numbers of the fighter's phases. A fighter with none listed has those that its stats are given for, or one. */
export function phasesOf({ phases, stats }: Fighter): number[] {
  const numbers = new Set(phases?.map(({ number }) => number) ?? stats.flatMap(({ phase }) => phase ?? []));
  return numbers.size === 0 ? [1] : [...numbers].sort((a, b) => a - b);
}

/** Whether the part can't hit, or `null` if that is unknown. A heal may have an attack box, which hurts nobody. */
export function isHarmless(move: Move, part: Part): boolean | null {
  return move.attacks === false || (part.harmless ?? null);
}

/** Facts of no one encounter hold in all. With none asked for, the usual one is meant. */
function inEncounter<Fact extends { encounter?: string }>(
  fighter: Fighter,
  facts: readonly Fact[] = [],
  encounter = fighter.encounters?.[0]?.name,
): Fact[] {
  return facts.filter((fact) => fact.encounter === undefined || fact.encounter === encounter);
}

const piecesByMove = memoize(({ setPieces = [] }: Fighter) => {
  const numbers = setPieces.flatMap(({ moves = [] }) => moves);
  return new Map(numbers.map((number) => [number, setPieces.filter(({ moves }) => moves?.includes(number))]));
});

/** The set pieces of a stage of the fight. With `move`, only those of that move. */
export function setPiecesOf(fighter: Fighter, { encounter, phase, move }: Stage & { move?: number } = {}): SetPiece[] {
  const pieces = move === undefined ? fighter.setPieces : piecesByMove(fighter).get(move);
  if (!pieces) return [];
  const met = inEncounter(fighter, pieces, encounter);
  return phase === undefined ? met : met.filter(({ phases }) => !phases || phases.includes(phase));
}

/** The most important first. */
export function tipsOf(fighter: Fighter, { encounter, phase }: Stage = {}): Tip[] {
  return inEncounter(fighter, fighter.tips, encounter).filter(
    (tip) => phase === undefined || (tip.phase ?? phase) === phase,
  );
}

export function sanityOf(fighter: Fighter, encounter?: string): SanityRule | undefined {
  return inEncounter(fighter, fighter.sanity, encounter).at(-1);
}

export function tellsOf({ tells }: Fighter, move: number): string[] {
  return tells?.find((tell) => tell.move === move)?.words ?? [];
}

/** All that the hero's script adds to a beat-back with this part, whether or not their talents are owned. */
export function beatBacksOf({ beatBacks = [] }: Fighter, move: number, part: number): BeatBack[] {
  return beatBacks.filter(
    (row) =>
      (row.moves?.includes(move) ?? !row.exceptMoves?.includes(move)) &&
      (row.part ?? part) === part &&
      row.exceptPart !== part,
  );
}
