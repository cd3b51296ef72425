import { type Message, message } from '../../messages/message.ts';
import type { Fighter, FollowUp, Move, Range } from '../facts.ts';
import type { PatternFollowUp, PatternReaction, PatternStep } from '../shapes.ts';
import { conditionSaid } from './conditions.ts';
import { moveOf } from './map.ts';
import {
  casesOf,
  fitsAngle,
  fitsDistance,
  fitsHealth,
  fitsScene,
  isInStage,
  rangesOver,
  type Scene,
  sharesBy,
  sharesOf,
  tellingDistances,
  triggersOf,
} from './odds.ts';
import { movesIn } from './scene.ts';

export const STEP_KINDS = ['MOVE', 'NEXT_PART', 'PAUSE', 'STOP'] as const;

type Next = FollowUp['next'];

export function moveName(move: Move | undefined): Message {
  return move ? message('common.value', { value: move }) : message('pattern.unknownMove');
}

/** "40%". Odds that may be anything say nothing, and a certainty need not be said. */
function oddsWorthSaying(chance: Range): Range | null {
  return chance.max === 1 && (chance.min === 0 || chance.min === 1) ? null : chance;
}

/** The odds of each thing that can follow one part. What no row takes ends the move. */
function oddsAfter(rows: readonly FollowUp[], scene: Scene, distance?: number): [Next, Range][] {
  const candidates = rows.filter((row) => row.next !== 'NONE' && fitsScene(row, scene));
  const cases = (distance === undefined ? tellingDistances(candidates) : [distance])
    .flatMap((at) =>
      casesOf(
        candidates.filter((row) => fitsDistance(row, at)),
        scene.side,
      ),
    )
    .map((eligible) => {
      const shares = sharesBy(sharesOf(rows, eligible), ({ next }): Next => next);
      const goesOn = [...shares].reduce((sum, [next, share]) => sum + (next === 'STOP' ? 0 : share), 0);
      return shares.set('STOP', Math.max(0, 1 - goesOn));
    });
  return rangesOver(cases);
}

function stepOf(enemy: Fighter, next: Next, chance: Range, rows: FollowUp[]): PatternStep {
  const kind = typeof next === 'number' || next === 'UNKNOWN' || next === 'NONE' ? 'MOVE' : next;
  const move = typeof next === 'number' ? next : null;
  const condition = kind === 'STOP' ? null : conditionSaid(enemy, rows);
  const name = moveName(moveOf(enemy, move ?? undefined));
  const odds = oddsWorthSaying(chance);
  const isSure = chance.min === 1 || condition !== null || odds !== null;
  return {
    kind,
    move,
    chance,
    condition,
    text: message(`pattern.step.${kind}`, { name, odds, condition, isSure }),
  };
}

function followUpOf(enemy: Fighter, move: Move, rows: FollowUp[], scene: Scene, distance?: number): PatternFollowUp[] {
  const part = rows[0]?.part ?? 1;
  const isLast = part >= move.parts.length;
  const odds = oddsAfter(rows, scene, distance);
  const steps = odds.map(([next, chance]) =>
    stepOf(
      enemy,
      next,
      chance,
      rows.filter((row) => row.next === next && fitsScene(row, scene)),
    ),
  );
  // In the order in which the enemy tries them.
  const place = (step: PatternStep): number => rows.findIndex(({ next }) => next === odds[steps.indexOf(step)]?.[0]);
  const onward = steps.filter(({ kind }) => kind !== 'STOP').sort((a, b) => place(a) - place(b));
  if (isLast && onward.length === 0) return [];
  const stop = steps.find(({ kind }) => kind === 'STOP');
  const stopsIf = conditionSaid(
    enemy,
    rows.filter((row) => row.next === 'STOP' && fitsScene(row, scene)),
  );
  const after = message('pattern.after', { move, part: isLast ? null : part });
  const text =
    onward.length === 0
      ? message('pattern.ends', { move, part })
      : message('pattern.followUp', { after, steps: onward.map(({ text }) => text), mayStop: !!stop, stopsIf });
  return [{ move: move.number, name: moveName(move), part, mayStop: !!stop, next: steps, text }];
}

/** For each part at which the enemy chooses how to go on. With no distance, the odds range over every distance. */
export function followUpsOf(enemy: Fighter, scene: Scene, distance?: number): PatternFollowUp[] {
  return movesIn(enemy, scene).flatMap((move) => {
    const own = enemy.followUps?.filter((row) => row.move === move.number).sort((a, b) => a.order - b.order) ?? [];
    return move.parts.flatMap(({ number }) => {
      const rows = own.filter(({ part }) => part === number);
      return rows.some((row) => isInStage(row, scene)) ? followUpOf(enemy, move, rows, scene, distance) : [];
    });
  });
}

/** What the enemy does only in answer to something. `at` leaves out those that can't start there. */
export function reactionsOf(
  enemy: Fighter,
  scene: Scene,
  at: { distance?: number; angle?: number },
): PatternReaction[] {
  const isThere = (row: Parameters<typeof fitsAngle>[0]): boolean =>
    (at.distance === undefined || fitsDistance(row, at.distance)) &&
    (at.angle === undefined || fitsAngle(row, at.angle));
  return (enemy.openers ?? [])
    .filter(
      (row) => triggersOf(row).length > 0 && isInStage(row, scene) && fitsHealth(row, scene.health) && isThere(row),
    )
    .map((row) => {
      const name = moveName(moveOf(enemy, row.move));
      const chance = row.chance / 100;
      const condition = conditionSaid(enemy, [row]) as Message;
      return {
        move: row.move ?? null,
        name,
        triggers: triggersOf(row),
        chance,
        from: row.distanceFrom ?? 0,
        to: row.distanceTo ?? null,
        text: message('pattern.reaction', { enemy, name, condition, chance: chance < 1 ? chance : null }),
      };
    });
}
