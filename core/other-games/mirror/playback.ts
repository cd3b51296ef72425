import { type Check, verdictOf } from '../../checks.ts';
import { invalidParameter } from '../../errors.ts';
import { capitalised, rounded } from '../../wording.ts';
import { type REFLECTION_CHECKS, reflectionChecks } from './guard.ts';
import type { Scene } from './scene.ts';
import { scriptOf } from './script.ts';
import { type Cue, type MirrorEvent, type Projectile, type Track, valueAt, type World } from './world.ts';

export const GUARDS = ['RAISED', 'LOWERED'] as const;

/** A scene part-way through. */
export interface Playback {
  scene: Scene;
  t: number;
  world: World;
  events: MirrorEvent[];
  pending: Cue[];
}

export interface MirrorState {
  t: number;
  summary: string;
  mirror: (typeof GUARDS)[number];
  rune: { height: number; facesPlayer: boolean; flaring: boolean };
  projectiles: (Projectile & { x: number; y: number })[];
  player: { name: string; x: number; y: number; damageTaken: number };
  enemy: { name: string; damageTaken: number };
  /** Everything up to and including `t`. */
  events: MirrorEvent[];
  /** Whether the scene's shot is reflected at all, and why. */
  reflects: boolean;
  checks: Check<(typeof REFLECTION_CHECKS)[number]>[];
}

export function startPlayback(scene: Scene): Playback {
  const { start, cues } = scriptOf(scene);
  return playTo({ scene, t: 0, world: start, events: [], pending: cues }, 0);
}

/** Plays on to `t`. Every cue on the way takes effect at its own instant, however long the step. */
export function playTo(playback: Playback, t: number): Playback {
  if (!(t >= playback.t)) throw invalidParameter('t', `must be ${playback.t} or later`);
  const world = { ...playback.world };
  const events = [...playback.events];
  const due = playback.pending.filter((cue) => cue.t <= t);
  for (const cue of due) {
    Object.assign(world, cue.change);
    if (cue.event) events.push({ t: cue.t, hit: null, ...cue.event });
  }
  return { scene: playback.scene, t, world, events, pending: playback.pending.slice(due.length) };
}

export function stateOf({ scene, t, world, events }: Playback): MirrorState {
  const { player, mirror } = scene;
  const { raised, projectile } = world;
  // Adding 0 turns -0 into 0.
  const at = (track: Track): number => rounded(valueAt(track, t)) + 0;
  const damageTo = (name: string): number =>
    events.reduce((sum, { hit }) => sum + (hit?.victim === name ? hit.damage : 0), 0);
  const checks = reflectionChecks(scene);
  const flying = projectile ? `${capitalised(projectile.owner)}'s ${projectile.id} is` : 'nothing is';
  const latest = events.findLast(({ type }) => type !== 'FLARE');
  return {
    t,
    summary:
      `At ${t} s the mirror is ${raised ? 'raised' : 'lowered'} and ${flying} in flight.` +
      (latest ? ` Latest, at ${latest.t} s: ${latest.detail}` : ''),
    mirror: raised ? 'RAISED' : 'LOWERED',
    rune: { height: raised ? mirror.raisedHeight : mirror.loweredHeight, facesPlayer: raised, flaring: world.flare },
    projectiles: projectile ? [{ ...projectile, x: at(world.projectileX), y: at(world.projectileY) }] : [],
    player: { name: player.name, x: at(world.playerX), y: at(world.playerY), damageTaken: damageTo(player.name) },
    enemy: { name: mirror.owner, damageTaken: damageTo(mirror.owner) },
    events,
    reflects: verdictOf(checks).verdict === 'YES',
    checks,
  };
}

/** Seeks straight to `t`. */
export function mirrorAt(scene: Scene, t: number): MirrorState {
  return stateOf(playTo(startPlayback(scene), t));
}
