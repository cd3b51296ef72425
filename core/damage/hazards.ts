import { type Message, message } from '../../messages/message.ts';
import type { Sheet } from '../builds/sheet.ts';
import { type Fighter, isUsedIn, type Move, type Range, type SetPiece, setPiecesOf } from '../facts.ts';
import { roundDamage } from '../rules/damage.ts';
import { factText, optionalText } from '../said.ts';
import type { Hazard } from '../shapes.ts';
import type { FightStage } from '../stats.ts';
import { typeSaid } from './notes.ts';
import { type End, opposite } from './ranges.ts';
import { type Strike, typedDefence } from './strike.ts';
import { workOutFrom } from './working.ts';

// What a boss's script does to the hero beyond the hits of a move: fire, waves and pools, and what kills outright.

/** The set pieces of a move. One that is not used in the phase asked about has those of its own phases. */
export function piecesOfMove(fighter: Fighter, move: Move, stage: FightStage): SetPiece[] {
  if (!fighter.setPieces) return [];
  const phase = isUsedIn(move, stage) === false ? undefined : stage.phase;
  return setPiecesOf(fighter, { encounter: stage.encounter, phase, move: move.number });
}

/** The set piece by which the move kills outright, if it does. */
export function killOf(fighter: Fighter, move: Move, stage: FightStage = {}): SetPiece | undefined {
  return piecesOfMove(fighter, move, stage).find(({ kind }) => kind === 'INSTANT_KILL');
}

/** Of a figure that is listed by journey. The last holds for those that follow. */
export function inJourney(figures: readonly number[] | undefined, journey = 1): number | undefined {
  return figures?.[Math.min(journey, figures.length) - 1];
}

/** A hazard as it meets one victim. */
export interface Harm {
  piece: SetPiece;
  striker: Sheet;
  victim: Sheet;
  hits: number;
  /** Of one hit, or of one second. */
  damage: Range | null;
}

export function harmOf(piece: SetPiece, striker: Sheet, victim: Sheet): Harm {
  const type = piece.damageType ?? 'PHYSICAL';
  const strike: Strike = { striker, victim, given: { damageType: type } };
  const [raw, resistance] = [inJourney(piece.damage, striker.block?.journey ?? 1), typedDefence(strike, type)];
  const at = (end: End, from: number, against: Range): number =>
    workOutFrom(strike, roundDamage((from * 100) / (100 + against[opposite(end)])))?.[end].damage ?? 0;
  const damage =
    raw === undefined || !resistance ? null : { min: at('min', raw, resistance), max: at('max', raw, resistance) };
  return { piece, striker, victim, hits: piece.count ?? 1, damage };
}

export function harmsOf(pieces: readonly SetPiece[], striker: Sheet, victim: Sheet): Harm[] {
  return pieces.filter(({ kind }) => kind === 'HAZARD').map((piece) => harmOf(piece, striker, victim));
}

/** A move's own damage, with that of its hazards. It is unknown where hazards of unknown damage are all it has. */
export function withHarms(own: Range | null, harms: readonly Harm[]): Range | null {
  if (!own || harms.length === 0) return own;
  const sum = (end: End): number =>
    harms.reduce((total, { damage, hits }) => total + (damage?.[end] ?? 0) * hits, own[end]);
  return sum('max') === 0 ? null : { min: sum('min'), max: sum('max') };
}

export function hazardName({ name }: SetPiece): Message {
  return name ? factText(name) : message('hit.hazard');
}

/** How the hazards stand in a total, each as a clause that can follow it. */
export function harmCaveats(harms: readonly Harm[]): Message[] {
  return [true, false].flatMap((isCounted) => {
    const hazards = harms
      .filter(({ damage }) => !!damage === isCounted)
      .map(({ piece }) => message('hit.theHazard', { hazard: hazardName(piece), perSecond: piece.perSecond }));
    return hazards.length > 0 ? message(isCounted ? 'hit.withHazards' : 'hit.withoutHazards', { hazards }) : [];
  });
}

export function shownHazard({ piece, hits, damage }: Harm): Hazard {
  const { damageType, perSecond = false, statuses = [], phases = [], note } = piece;
  const told = { hazard: hazardName(piece), phases, damage, perSecond, statuses: statuses.map(factText) };
  return {
    name: hazardName(piece),
    damageType: damageType ?? null,
    hits,
    damage,
    perSecond,
    text: message('danger.hazard', {
      ...told,
      type: damageType ? typeSaid(damageType) : '',
      note: optionalText(note),
    }),
  };
}

/** What kills, and what stops it. */
export function killSaid(enemy: Fighter, piece: SetPiece, only?: Move): Message {
  const { seconds, count: charges, atHp, answers = [], phases } = piece;
  const moves = only ? [only] : enemy.moves.filter(({ number }) => piece.moves?.includes(number));
  return message('danger.kills', {
    ...{ enemy, phases, seconds, charges, share: atHp?.[0] },
    moves: moves.length > 0 ? moves : hazardName(piece),
    many: moves.length || 1,
    answers: answers.map((answer) => message('danger.answer', { answer })),
    // Breaking something only opens the way for the next answer.
    inTurn: answers[0] === 'BREAK',
  });
}
