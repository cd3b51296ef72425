import type { Message } from '../../messages/message.ts';
import type { Sheet } from '../builds/sheet.ts';
import { piecesOfMove, shownHazard } from '../damage/hazards.ts';
import { EXECUTION_MOVE } from '../damage/strike.ts';
import {
  AILMENT_KINDS,
  type AilmentKind,
  type Facts,
  type Fighter,
  isUsedIn,
  type Move,
  type Range,
  type SetPiece,
  type SetPieceAnswer,
  type SetPieceKind,
  setPiecesOf,
  tipsOf,
} from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { threatsTo, warningsOf } from '../fights/threats.ts';
import { harmfulRows, isAttack, type Row } from '../lookup.ts';
import type { RulesetName } from '../ruleset.ts';
import { phasesIn } from '../stats.ts';
import { type MoveFlag, type MoveFlagName, moveFlags } from '../verdicts/move-flags.ts';
import { baseName } from './words.ts';

/** One of the enemy's moves that can do harm. */
export interface Attack {
  move: Move;
  /** The rows that can hit. There are none if it hurts only through a hazard. */
  rows: Row[];
  flags: Record<MoveFlagName, MoveFlag>;
  damage: Range | null;
  killsOutright: boolean;
  /** What its set pieces say to do. Where they or a tip speak, no counter, parry or block is advised. */
  escapes: SetPieceAnswer[];
  hasTip: boolean;
  /** For one that strikes only a Weakened hero, as an Execution does, the attacks known to lead to it. */
  follows: Move[] | null;
  /** What it does beyond its hits. */
  notes: Message[];
}

/** Where a source lists an enemy's attacks, a move that it leaves out counts only if the tables show that it can hit. */
export function isKnownAttack({ moves }: Fighter, move: Move): boolean {
  return (
    move.attacks ?? (move.parts.some(({ harmless }) => harmless === false) || !moves.some(({ attacks }) => attacks))
  );
}

const PERILS: SetPieceKind[] = ['INSTANT_KILL', 'CHARGE', 'DISABLES_HERO', 'HAZARD', 'SUMMON', 'ENDING'];

/** A heal, a guard or a summons is no attack, and nor is a move that no source calls one. */
function isAdvisedOn(enemy: Fighter, move: Move, pieces: readonly SetPiece[]): boolean {
  const has = (...kinds: SetPieceKind[]): boolean => pieces.some(({ kind }) => kinds.includes(kind));
  if (has('INSTANT_KILL', 'HAZARD')) return true;
  const [first] = move.parts;
  const isGuard =
    (has('COUNTER_STANCE') || (!move.attacks && (first?.stance ?? 'NONE') !== 'NONE')) && first?.harmless !== false;
  return !isGuard && !has('NO_ATTACK') && isAttack(move) && isKnownAttack(enemy, move);
}

/** What kills outright decides alone. */
function escapesOf(pieces: readonly SetPiece[]): SetPieceAnswer[] {
  const kill = pieces.find(({ kind }) => kind === 'INSTANT_KILL');
  const perils = kill ? [kill] : pieces.filter(({ kind }) => PERILS.includes(kind));
  return [...new Set(perils.flatMap(({ answers = [] }) => answers))];
}

function weakenersBefore({ fighter, stage }: Opponent, move: Move): Move[] | null {
  const numbers = setPiecesOf(fighter, stage)
    .filter(({ statuses, next }) => statuses?.includes('Weakened') && next?.includes(move.number))
    .flatMap(({ moves = [] }) => moves);
  if (numbers.length === 0 && move.number !== EXECUTION_MOVE) return null;
  return fighter.moves.filter(({ number }) => numbers.includes(number));
}

/** The attacks of the phase and encounter asked about, with those that no source places. `victim` takes the damage. */
export function attacksOf(facts: Facts, opponent: Opponent, victim: Sheet, rules: RulesetName | undefined): Attack[] {
  const { fighter: enemy, stage } = opponent;
  const { encounter } = stage;
  const phases = stage.phase === undefined ? phasesIn(enemy, encounter) : [stage.phase];
  const threats = new Map(threatsTo(victim, opponent).map((threat) => [threat.move, threat]));
  const tips = tipsOf(enemy, { encounter });
  return enemy.moves.flatMap((move) => {
    const pieces = piecesOfMove(enemy, move, stage);
    const isUsed = phases.some((phase) => isUsedIn(move, { phase, encounter }) !== false);
    if (!isUsed || !isAdvisedOn(enemy, move, pieces)) return [];
    const threat = threats.get(move);
    return {
      move,
      rows: harmfulRows(enemy, move),
      flags: moveFlags(facts, enemy, move, rules),
      damage: threat?.damage ?? null,
      killsOutright: !!threat?.killsOutright || move.statuses.includes('Instant kill'),
      escapes: escapesOf(pieces),
      hasTip: tips.some((tip) => tip.move === move.number),
      follows: weakenersBefore(opponent, move),
      notes: threat ? [...warningsOf(threat), ...threat.harms.map((harm) => shownHazard(harm).text)] : [],
    };
  });
}

/** Whether a set piece asks for something else than a dodge. */
export function defiesDodge({ escapes }: Attack): boolean {
  return escapes.length > 0 && !escapes.includes('DODGE');
}

/** The ailments that it builds up, which even a blocked hit does. "Poison (pool)" is Poison. */
export function ailmentsOf({ move }: Attack): AilmentKind[] {
  return AILMENT_KINDS.filter((kind) => move.statuses.some((status) => baseName(status).toUpperCase() === kind));
}
