import { rounded } from '../../wording.ts';
import { whyUnreflected } from './guard.ts';
import { boltSpeedOf, checkScene, flightTime, type Scene } from './scene.ts';

/** In seconds from contact, but for `clearanceDistance`. */
export interface EscapeBudget {
  escapable: boolean;
  /** Without a reflection there is nothing to escape, and the times are those of a bolt that never comes. */
  reflects: boolean;
  summary: string;
  recognition: number;
  reaction: number;
  startup: number;
  /** How long the bolt keeps following a player who is already moving, which undoes that much of the step. */
  tracking: number;
  /** The whole body leaving the lane at the slowest speed. */
  clearance: number;
  clearanceDistance: number;
  needed: number;
  flightTime: number;
  margin: number;
}

export function escapeBudget(scene: Scene): EscapeBudget {
  checkScene(scene);
  const { player, lane, bolt } = scene;
  const flight = flightTime(lane.length - bolt.spawnOffset, boltSpeedOf(scene));
  const delay = stepDelayOf(scene);
  const tracking = Math.max(0, rounded(Math.min(bolt.tracksFor, flight) - delay));
  const clearanceDistance = rounded(lane.width / 2 + player.radius);
  const clearance = rounded(clearanceDistance / player.slowestSpeed);
  const needed = rounded(delay + tracking + clearance);
  const margin = rounded(flight - needed);
  const unreflected = whyUnreflected(scene);
  const escapable = unreflected !== null || margin >= 0;
  return {
    escapable,
    reflects: unreflected === null,
    summary: unreflected
      ? `Nothing to escape: no bolt comes back. ${unreflected}`
      : `${escapable ? 'Escapable' : 'Not escapable'}: the player needs ${needed} s to clear the lane and the bolt ` +
        `flies for ${flight} s, which is ${Math.abs(margin)} s ${escapable ? 'to spare' : 'too little'}.`,
    recognition: player.recognitionTime,
    reaction: player.reactionTime,
    startup: player.startupTime,
    tracking,
    clearance,
    clearanceDistance,
    needed,
    flightTime: flight,
    margin,
  };
}

/** From contact until the player starts to move. */
export function stepDelayOf({ player }: Scene): number {
  return rounded(player.recognitionTime + player.reactionTime + player.startupTime);
}
