import { rounded } from '../../wording.ts';
import type { Victim } from './attack-state.ts';
import { type Clash, resolveClash } from './clash.ts';
import { type FrameMove, isMelee, phaseOf, reaches, stunEndOf } from './frame-data.ts';
import { type HitOutcome, judgeHit } from './hit.ts';
import { elapsedOf, facingOf, moveOf, push, type Side } from './side.ts';
import type { PunishTuning } from './tuning.ts';

/** A move meeting the other player. */
export interface RoundContact {
  frame: number;
  /** The attacker: 0 for the left player, 1 for the right. */
  player: 0 | 1;
  move: string;
  /** What settled the clash that it came through, if there was one. */
  clash: Clash['reason'] | null;
  blocked: boolean;
  /** How many frames the victim then can't act. */
  stun: number;
  /** Null when it is blocked. */
  outcome: HitOutcome | null;
}

/** One player on one frame, as things stood before any of the frame's hits. */
export interface Stance {
  side: Side;
  victim: Victim;
}

/** Plays one frame's attacks: the clash first, then whatever survives it. */
export function playContacts(left: Stance, right: Stance, frame: number, tuning: PunishTuning): RoundContact[] {
  const fromLeft = attackReaching(left.side, right.side, frame, tuning);
  const fromRight = attackReaching(right.side, left.side, frame, tuning);
  const clash =
    fromLeft && fromRight && isMelee(fromLeft) && isMelee(fromRight)
      ? resolveClash(fromLeft, elapsedOf(left.side, frame), fromRight, elapsedOf(right.side, frame))
      : null;
  const contacts: RoundContact[] = [];
  if (fromLeft && clash?.winner !== 1) contacts.push(land(fromLeft, left.side, right, frame, clash, tuning));
  if (fromRight && clash?.winner !== 0) contacts.push(land(fromRight, right.side, left, frame, clash, tuning));
  return contacts;
}

/** The one attack of the player's that touches the other on this frame. Touching uses it up. */
function attackReaching(side: Side, other: Side, frame: number, tuning: PunishTuning): FrameMove | undefined {
  const projectile = projectileArriving(side, other, frame, tuning);
  const stun = other.state.stun;
  if (stun?.kind === 'KNOCKDOWN') return undefined;
  if (projectile) return projectile;

  const current = side.state.move;
  const move = moveOf(side, current);
  if (!current || !move || current.connected || !isMelee(move)) return undefined;
  if (phaseOf(move, elapsedOf(side, frame)) !== 'ACTIVE') return undefined;
  if (move.action === 'THROW' && stun) return undefined;
  if (!reaches(move, rounded(Math.abs(other.state.position - side.state.position)))) return undefined;
  current.connected = true;
  return move;
}

function projectileArriving(side: Side, other: Side, frame: number, { stage }: PunishTuning): FrameMove | undefined {
  const { projectile } = side.state;
  const move = moveOf(side, projectile);
  if (!projectile || !move) return undefined;
  const range = move.range ?? Infinity;
  const flown = rounded(stage.projectileSpeed * (frame - projectile.firedAt + 1));
  const arrived = Math.min(flown, range) >= rounded(facingOf(side) * (other.state.position - projectile.origin));
  if (arrived || flown >= range) side.state.projectile = null;
  return arrived ? move : undefined;
}

function land(
  move: FrameMove,
  attacker: Side,
  { side, victim }: Stance,
  frame: number,
  clash: Clash | null,
  tuning: PunishTuning,
): RoundContact {
  const { state } = side;
  const contact = { frame, player: attacker.index, move: move.id, clash: clash?.reason ?? null };
  if (victim.phase === 'BLOCK' && move.action !== 'THROW') {
    const stun = move.blockstun ?? 0;
    state.stun = { kind: 'BLOCK', until: stunEndOf({ frame, stun }) };
    push(side, move.pushback ?? 0, tuning);
    return { ...contact, blocked: true, stun, outcome: null };
  }

  const outcome = judgeHit(move, victim, tuning, { tiedClash: clash?.winner === null });
  state.health = Math.max(0, state.health - outcome.damage);
  attacker.state.meter = rounded(attacker.state.meter + outcome.meter);
  // Armour takes the damage and carries on.
  if (!outcome.landed || victim.noPunishCounterTaken) return { ...contact, blocked: false, stun: 0, outcome };

  const stun = outcome.knockdown ? tuning.stage.knockdownFrames : outcome.hitstun;
  state.stun = { kind: outcome.knockdown ? 'KNOCKDOWN' : 'HIT', until: stunEndOf({ frame, stun }) };
  state.move = null;
  state.buffer = null;
  push(side, outcome.pushback, tuning);
  return { ...contact, blocked: false, stun, outcome };
}
