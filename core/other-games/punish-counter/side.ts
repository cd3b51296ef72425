import { rounded } from '../../wording.ts';
import type { Victim } from './attack-state.ts';
import { durationOf, type FrameMove, phaseOf, victimIn } from './frame-data.ts';
import type { Input } from './inputs.ts';
import type { PlayerState } from './round.ts';
import type { PunishTuning } from './tuning.ts';

/** One player during a simulation, which changes `state` and `input` as it goes. */
export interface Side {
  index: 0 | 1;
  character: string;
  moves: ReadonlyMap<string, FrameMove>;
  inputAt(frame: number): Input | undefined;
  input: Input | undefined;
  state: PlayerState;
}

/** +1 for the left player, who faces right. The players never cross. */
export function facingOf(side: Side): number {
  return side.index === 0 ? 1 : -1;
}

export function moveOf(side: Side, reference: { id: string } | null): FrameMove | undefined {
  return reference ? side.moves.get(reference.id) : undefined;
}

export function elapsedOf(side: Side, frame: number): number {
  return frame - (side.state.move?.startedAt ?? frame);
}

/** Moves a player backwards, or forwards for a negative distance, as far as the walls allow. */
export function push(side: Side, distance: number, { stage }: PunishTuning): void {
  const position = rounded(side.state.position - facingOf(side) * distance);
  side.state.position = Math.min(stage.width, Math.max(0, position));
}

/** Reads the frame's input and starts what it can. Gives the way the player walks: 1 forward, -1 back, or 0. */
export function act(side: Side, frame: number, tuning: PunishTuning): number {
  const { state } = side;
  expire(side, frame, tuning);
  const input = side.inputAt(frame);
  side.input = input;
  if (input?.button !== undefined && input.frame === frame) state.buffer = { id: input.button, pressedAt: frame };

  const wanted = moveOf(side, state.buffer);
  // A player has one projectile out at a time.
  if (wanted && isFree(side, frame) && !(wanted.action === 'PROJECTILE' && state.projectile)) {
    state.move = { id: wanted.id, startedAt: frame, connected: false };
    state.buffer = null;
  }
  const move = moveOf(side, state.move);
  if (move?.action === 'PROJECTILE' && elapsedOf(side, frame) === move.startup) {
    state.projectile = { id: move.id, firedAt: frame, origin: state.position };
  }
  if (!isFree(side, frame)) return 0;
  return Number(input?.stick === 'FORWARD') - Number(input?.stick === 'BACK');
}

/** The player as a hit on this frame would find them. */
export function asVictim(side: Side, frame: number, { stage }: PunishTuning): Victim {
  const { state, input } = side;
  const toWall = side.index === 0 ? state.position : stage.width - state.position;
  const nearWall = rounded(toWall) <= stage.wallDistance;
  // Mashing in stun sets no flag, or every hit of a combo would be a punish counter.
  if (state.stun) return { phase: state.stun.kind === 'BLOCK' ? 'BLOCK' : 'IDLE', nearWall };

  const move = moveOf(side, state.move);
  const victim: Victim = move ? victimIn(move, elapsedOf(side, frame), !!state.move?.connected) : { phase: 'IDLE' };
  if (victim.phase === 'IDLE' && input?.stick === 'BLOCK') victim.phase = 'BLOCK';
  victim.buttonHeld = input?.button !== undefined;
  victim.framesSincePress = state.buffer ? frame - state.buffer.pressedAt : undefined;
  victim.specialPending = moveOf(side, state.buffer)?.special;
  victim.nearWall = nearWall;
  return victim;
}

function isFree(side: Side, frame: number): boolean {
  const move = moveOf(side, side.state.move);
  return !side.state.stun && (!move || phaseOf(move, elapsedOf(side, frame)) === 'IDLE');
}

function expire(side: Side, frame: number, tuning: PunishTuning): void {
  const { state } = side;
  if (state.stun && frame >= state.stun.until) state.stun = null;
  const move = moveOf(side, state.move);
  if (move && elapsedOf(side, frame) >= durationOf(move) + tuning.lingerFrames) state.move = null;
  const bufferFrames = moveOf(side, state.buffer)?.special ? tuning.specialBufferFrames : tuning.bufferFrames;
  if (state.buffer && frame - state.buffer.pressedAt >= bufferFrames) state.buffer = null;
}
