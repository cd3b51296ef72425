import { message, paragraph } from '../../messages/message.ts';
import type { Fighter, Move, Range } from '../facts.ts';
import { COUNTER_MOVE, firesShot, isAttack } from '../lookup.ts';
import type { PatternOpening } from '../shapes.ts';
import { moveName } from './follow-ups.ts';
import { moveOf } from './map.ts';
import { isInStage, type Scene } from './odds.ts';
import { movesIn } from './scene.ts';

/** As fine as the game's keyframes go. */
function rounded(share: number): number {
  return Math.round(share * 1000) / 1000;
}

/**
 * The share of the move's last part that is left after its last hit: up to where its owner can walk away, and up to
 * the end. It is unknown for a part with no attack box, one that shoots, and one whose box never closes.
 */
export function openingOf(move: Move): Range | null {
  const part = move.parts.at(-1);
  const end = part?.timing?.active.at(-1)?.end;
  if (!part || end === undefined || end >= 1 || !isAttack(move) || firesShot({ move, part })) return null;
  const free = Math.min(1, part.timing?.runExit ?? 1);
  return { min: rounded(Math.max(0, free - end)), max: rounded(1 - end) };
}

/** The moves that can start before the last part is over. `undefined` is one that we can't name. */
function cutShortBy(enemy: Fighter, move: Move, scene: Scene): (Move | undefined)[] {
  const followers = (enemy.followUps ?? [])
    .filter((row) => row.move === move.number && row.part === move.parts.length && !row.atEnd)
    .filter((row) => row.chance > 0 && isInStage(row, scene))
    .flatMap(({ next }) => (typeof next === 'number' ? [moveOf(enemy, next)] : next === 'UNKNOWN' ? [undefined] : []));
  return [...new Set(followers)];
}

/** Those that nothing cuts short come first, and among them the largest cautious share. */
export function openingsOf(enemy: Fighter, scene: Scene): PatternOpening[] {
  // A riposte is no opening: it is what hitting the enemy's guard costs.
  return movesIn(enemy, scene)
    .filter(({ number }) => number !== COUNTER_MOVE)
    .flatMap((move) => {
      const opening = openingOf(move);
      return opening ? [{ move, opening, followers: cutShortBy(enemy, move, scene) }] : [];
    })
    .sort(
      (a, b) =>
        Math.sign(a.followers.length) - Math.sign(b.followers.length) ||
        b.opening.min - a.opening.min ||
        b.opening.max - a.opening.max,
    )
    .map(({ move, opening, followers }) => {
      const { duration, timing } = move.parts.at(-1) ?? {};
      const seconds = duration ? { min: rounded(opening.min * duration), max: rounded(opening.max * duration) } : null;
      const others = followers.filter((follower) => follower !== move);
      const recovers = timing?.recovers ?? null;
      return {
        move: move.number,
        name: moveName(move),
        opening,
        seconds,
        recovers,
        cutShortBy: followers.flatMap((follower) => follower?.number ?? []),
        text: paragraph([
          message('pattern.opening', { move, opening, seconds, parts: move.parts.length, recovers }),
          others.length > 0 && message('pattern.cutShort', { followers: others.map(moveName) }),
          followers.includes(move) && message('pattern.repeats'),
        ]),
      };
    });
}
