import { invalidParameter } from '../../errors.ts';
import type { FrameMove } from './frame-data.ts';
import type { Stage } from './tuning.ts';

export const STUN_KINDS = ['HIT', 'BLOCK', 'KNOCKDOWN'] as const;

export interface PlayerState {
  /** Metres from the left wall. */
  position: number;
  health: number;
  /** In bars. */
  meter: number;
  /** The move in progress, kept for as long as the flag outlasts it. */
  move: { id: string; startedAt: number; connected: boolean } | null;
  /** `until` is the first frame on which the player can act. */
  stun: { kind: (typeof STUN_KINDS)[number]; until: number } | null;
  buffer: { id: string; pressedAt: number } | null;
  projectile: { id: string; firedAt: number; origin: number } | null;
  /** The attack-state flag on the last frame played. */
  attackState: boolean;
}

/** Everything that the next frame depends on but the input history. It is plain JSON. */
export interface RoundState {
  /** The next frame to play. */
  frame: number;
  /** The first frame after the latest hit's stun. */
  neutralFrom: number;
  /** The left player, then the right. */
  players: PlayerState[];
}

export function openingState(stage: Stage): RoundState {
  if (stage.startGap > stage.width) {
    throw invalidParameter('tuning.stage.startGap', `must fit on a stage ${stage.width} m wide`);
  }
  const playerAt = (position: number): PlayerState => ({
    position,
    health: stage.health,
    meter: 0,
    move: null,
    stun: null,
    buffer: null,
    projectile: null,
    attackState: false,
  });
  const players = [playerAt((stage.width - stage.startGap) / 2), playerAt((stage.width + stage.startGap) / 2)];
  return { frame: 0, neutralFrom: 0, players };
}

/** Refuses a player's saved state that no round with these moves could have reached. */
export function checkPlayerState(
  player: PlayerState,
  path: string,
  round: { frame: number; stage: Stage; moves: ReadonlyMap<string, FrameMove> },
): void {
  const { move, buffer, projectile } = player;
  const references = [
    ['move', move?.id, 'startedAt', move?.startedAt],
    ['buffer', buffer?.id, 'pressedAt', buffer?.pressedAt],
    ['projectile', projectile?.id, 'firedAt', projectile?.firedAt],
  ] as const;
  for (const [field, id, since, frame = 0] of references) {
    if (id === undefined) continue;
    if (!round.moves.has(id)) throw invalidParameter(`${path}.${field}.id`, `names no move of this player: "${id}"`);
    if (frame >= round.frame)
      throw invalidParameter(`${path}.${field}.${since}`, `must be before frame ${round.frame}`);
  }
  if (projectile && round.moves.get(projectile.id)?.action !== 'PROJECTILE') {
    throw invalidParameter(`${path}.projectile.id`, `must name a projectile move, not "${projectile.id}"`);
  }
  if (player.position > round.stage.width) {
    throw invalidParameter(`${path}.position`, `is off a stage ${round.stage.width} m wide`);
  }
}
