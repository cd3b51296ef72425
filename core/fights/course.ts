import { type Fighter, type SanityRule, type SetPiece, sanityOf, setPiecesOf } from '../facts.ts';
import { phasesIn } from '../stats.ts';

// The course of a fight, read from the enemy's set pieces.

/** The phases between two changes whose moment the facts give. */
export interface Leg {
  phases: [number, ...number[]];
  pieces: SetPiece[];
  /** The enemy can't be hurt, and the next phase starts by itself. */
  isImmune: boolean;
  /** The hero's turning Lunatic ends it, and the enemy then heals to this share of its HP. */
  healsTo: number | undefined;
  /** An empty bar ends it, and the next starts at this share. */
  refill: number | undefined;
  /** Summons that take the hits in the enemy's place, until the hero turns Lunatic. */
  standIn: SetPiece | undefined;
  /** What ends the fight from a share of HP down: a race against a timer, or the enemy's bleeding out. */
  finale: SetPiece | undefined;
  /** The shares of HP that no one hit gets past, highest first. */
  floors: number[];
}

export function isBleeding({ subject, perSecond }: SetPiece): boolean {
  return subject === 'HP_LOSS' && perSecond === true;
}

function isRace({ kind, seconds, answers }: SetPiece): boolean {
  return kind === 'INSTANT_KILL' && seconds !== undefined && answers?.length === 1 && answers[0] === 'KILL';
}

function legOf(phase: number, next: number | undefined, pieces: SetPiece[], sanity: SanityRule | undefined): Leg {
  const endsAtLunatic = next !== undefined && sanity?.startsPhase === next;
  const refills = pieces.find(({ kind, subject, atHp }) => kind === 'HEAL' && subject === 'TO' && atHp?.[0] === 0);
  return {
    phases: [phase],
    pieces,
    isImmune: pieces.some(({ subject, factor, moves }) => subject === 'DAMAGE_TAKEN' && factor?.max === 0 && !moves),
    healsTo: endsAtLunatic ? (sanity.healsTo ?? 0) : undefined,
    refill: next === undefined ? undefined : refills?.shares?.[0],
    standIn: endsAtLunatic ? pieces.find(({ kind, summons }) => kind === 'SUMMON' && !summons) : undefined,
    finale: pieces.find((piece) => piece.atHp && (isRace(piece) || isBleeding(piece))),
    floors: pieces.flatMap(({ kind, shares = [] }) => (kind === 'HP_FLOOR' ? shares : [])).sort((a, b) => b - a),
  };
}

/** Phases whose start the facts don't place, such as stances, share a leg. */
export function courseOf(enemy: Fighter, encounter: string | undefined): Leg[] {
  const phases = phasesIn(enemy, encounter);
  const legs: Leg[] = [];
  for (const [index, phase] of phases.entries()) {
    const leg = legOf(phase, phases[index + 1], setPiecesOf(enemy, { encounter, phase }), sanityOf(enemy, encounter));
    const last = legs.at(-1);
    if (!last || last.isImmune || last.healsTo !== undefined || last.refill !== undefined) legs.push(leg);
    else {
      const pieces = [...new Set([...last.pieces, ...leg.pieces])];
      legs.splice(-1, 1, { ...leg, phases: [...last.phases, phase], pieces });
    }
  }
  return legs;
}

/** The part that must be broken before the enemy can be Weakened, if there is one. */
export function gateOf(pieces: readonly SetPiece[]): SetPiece | undefined {
  const gate = pieces.find(({ kind }) => kind === 'WEAKEN_GATE');
  return gate && (pieces.find(({ kind, name }) => kind === 'PART' && name === gate.name) ?? gate);
}
