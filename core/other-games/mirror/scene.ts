import type { Window } from '../../curves.ts';
import { invalidParameter } from '../../errors.ts';
import { rounded } from '../../wording.ts';

export const ARTICLE = 'Attack reflection';

export const SHOT_CLASSES = ['PULSE', 'HEAVY', 'PIERCING'] as const;
export const ATTACK_CLASSES = [...SHOT_CLASSES, 'SLASH'] as const;
export type AttackClass = (typeof ATTACK_CLASSES)[number];

export const CLASS_WORDS: Record<AttackClass, string> = {
  PULSE: 'a pulse',
  HEAVY: 'a heavy shot',
  PIERCING: 'a piercing shot',
  SLASH: 'a slash',
};

export const CARRIED = ['SPEED', 'STATUS'] as const;

interface Look {
  colour: string;
  sound: string;
}

/**
 * In seconds, metres and degrees. The mirror stands at the origin and the lane runs along x to the front of the
 * player's body. The player fires a shot, steps below the lane if it comes back, runs in and slashes.
 */
export interface Scene {
  player: {
    name: string;
    radius: number;
    dodges: boolean;
    recognitionTime: number;
    reactionTime: number;
    startupTime: number;
    slowestSpeed: number;
    runSpeed: number;
  };
  mirror: {
    owner: string;
    accepts: AttackClass[];
    bypassedBy: AttackClass[];
    maxAngle: number;
    lowers: boolean;
    lowersAt: number;
    raisesAt: number;
    raisedHeight: number;
    loweredHeight: number;
    flareTime: number;
  };
  lane: { length: number; width: number };
  shot: Look & {
    attackClass: (typeof SHOT_CLASSES)[number];
    contactAt: number;
    angle: number;
    speed: number;
    damage: number;
    statuses: string[];
  };
  bolt: Look & {
    carriesOver: (typeof CARRIED)[number][];
    speed: number;
    damage: number;
    spawnOffset: number;
    tracksFor: number;
  };
  slash: { at: number; reach: number; damage: number };
  /** The design check's thresholds. */
  fair: { spawnGap: number; openingTime: number; maxAngle: number };
}

/** One frame at 60 a second. Nothing flies for less, so nothing can hurt without having been seen. */
const SHORTEST_FLIGHT = 0.017;

export function flightTime(distance: number, speed: number): number {
  return Math.max(SHORTEST_FLIGHT, rounded(distance / speed));
}

export function boltSpeedOf({ bolt, shot }: Scene): number {
  return bolt.carriesOver.includes('SPEED') ? shot.speed : bolt.speed;
}

export function launchTimeOf({ lane, shot }: Scene): number {
  return rounded(shot.contactAt - flightTime(lane.length, shot.speed));
}

/** When the mirror is down. */
export function openingOf({ mirror }: Scene): Window | null {
  return mirror.lowers ? { start: mirror.lowersAt, end: mirror.raisesAt } : null;
}

/** Refuses a scene that can't be played. One that is merely unfair is for the design check. */
export function checkScene(scene: Scene): void {
  const { player, mirror, lane, shot, bolt, slash } = scene;
  const refuse = (field: string, problem: string): never => {
    throw invalidParameter(`scene.${field}`, problem);
  };
  if (mirror.owner === player.name) refuse('mirror.owner', "must differ from the player's name");
  if (mirror.lowers && mirror.raisesAt <= mirror.lowersAt) {
    refuse('mirror.raisesAt', `must be after mirror.lowersAt (${mirror.lowersAt})`);
  }
  if (mirror.loweredHeight >= mirror.raisedHeight) {
    refuse('mirror.loweredHeight', `must be below mirror.raisedHeight (${mirror.raisedHeight})`);
  }
  const both = mirror.bypassedBy.find((attackClass) => mirror.accepts.includes(attackClass));
  if (both) refuse('mirror.bypassedBy', `can't hold ${both}, which mirror.accepts holds`);
  if (launchTimeOf(scene) < 0) {
    refuse('shot.contactAt', `must be at least ${flightTime(lane.length, shot.speed)}, the shot's time down the lane`);
  }
  if (slash.at < shot.contactAt) refuse('slash.at', `can't be before shot.contactAt (${shot.contactAt})`);
  const back = rounded(lane.length + 2 * player.radius);
  if (bolt.spawnOffset > back)
    refuse('bolt.spawnOffset', `must be at most ${back}, or the bolt starts behind the player`);
}
