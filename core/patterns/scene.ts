import { message } from '../../messages/message.ts';
import { asGiven, invalidParameter, notOneOf, outOfRange } from '../errors.ts';
import type { Fighter, Move } from '../facts.ts';
import { isUsedIn } from '../facts.ts';
import { nameKey } from '../names/key.ts';
import { checkPhase, phasesIn } from '../stats.ts';
import { edgesOf, fitsHealth, isInStage, type Scene, SIDES } from './odds.ts';

export const MAX_DISTANCE = 1000;

/** Those that the enemy's openers name in the phase, the usual one first. */
export function stancesOf({ stances = [], openers = [] }: Fighter, phase: number, encounter?: string): string[] {
  const named = openers.flatMap((row) => ((row.phases?.includes(phase) ?? true) && row.stances) || []);
  return stances
    .filter((stance) => named.includes(stance.name) && (stance.encounter ?? encounter) === encounter)
    .map(({ name }) => name);
}

/** An enemy may spend its first phase walking to its place. */
function firstPhase(enemy: Fighter, encounter: string | undefined): number {
  const phases = phasesIn(enemy, encounter);
  const attacksIn = (phase: number): boolean =>
    enemy.openers?.some((row) => (row.phases?.includes(phase) ?? true) && fitsHealth(row, 1)) ?? false;
  return phases.find(attacksIn) ?? phases[0] ?? 1;
}

function findStance(enemy: Fighter, given: string, phase: number, encounter: string | undefined): string {
  const stances = stancesOf(enemy, phase, encounter);
  const stance = stances.find((name) => nameKey(name) === nameKey(String(given)));
  if (stance) return stance;
  if (stances.length > 0) throw notOneOf('stance', stances, given);
  const reason = message('error.noStances', { enemy, phase });
  throw invalidParameter('stance', reason, { ...asGiven(given), suggestions: [] });
}

/** The shares of its HP at which the enemy's choices change, falling. */
export function healthStepsOf({ openers = [], followUps = [] }: Fighter, scene: Scene): number[] {
  const rows = [...openers, ...followUps].filter((row) => isInStage(row, scene));
  const bounds = edgesOf(rows.flatMap(({ hpAbove, hpAtMost }) => [hpAbove, hpAtMost]));
  return bounds.flatMap((bound) => (bound > 0 && bound < 100 ? bound / 100 : [])).reverse();
}

export function checkBetween(parameter: string, value: number | undefined, max: number): void {
  if (value === undefined || (typeof value === 'number' && value >= 0 && value <= max)) return;
  throw outOfRange(parameter, { min: 0, max }, value);
}

/** Left out, it is the first phase and its usual stance, straight ahead, at full health. */
export function sceneOf(enemy: Fighter, given: Partial<Scene> = {}): Scene {
  const { encounter = enemy.encounters?.[0]?.name, angle = 0, health = 1, side } = given;
  checkPhase([enemy], given.phase, encounter);
  checkBetween('angle', angle, 180);
  if (!(typeof health === 'number' && health > 0 && health <= 1))
    throw outOfRange('health', { above: 0, max: 1 }, health);
  if (side !== undefined && !SIDES.includes(side)) throw notOneOf('side', SIDES, side);
  const phase = given.phase ?? firstPhase(enemy, encounter);
  const stance =
    given.stance === undefined
      ? stancesOf(enemy, phase, encounter)[0]
      : findStance(enemy, given.stance, phase, encounter);
  return { encounter, phase, stance, health, angle, side };
}

/** The moves that the enemy's AI starts or goes on to in the scene's phase and stance, wherever the player is. */
export function movesIn({ moves, openers = [], followUps = [] }: Fighter, scene: Scene): Move[] {
  const started = new Set(openers.flatMap((row) => (isInStage(row, scene) && row.move) || []));
  const links = followUps.filter((row) => row.chance > 0 && isInStage(row, scene));
  // The script starts some moves by itself, and only their follow-ups show that.
  for (const { move } of links) {
    if (!openers.some((row) => row.move === move) && !followUps.some(({ next }) => next === move)) started.add(move);
  }
  for (const move of started) {
    for (const { next } of links.filter((row) => row.move === move)) if (typeof next === 'number') started.add(next);
  }
  return moves.filter((move) => started.has(move.number) && isUsedIn(move, { encounter: scene.encounter }) !== false);
}

/** The first phase and stance in which the enemy uses one of the moves, if it does not in the given scene. */
export function stageWith(enemy: Fighter, moves: readonly number[], given: Partial<Scene>): Partial<Scene> {
  const usual = sceneOf(enemy, given);
  const usesOne = (scene: Scene): boolean => movesIn(enemy, scene).some(({ number }) => moves.includes(number));
  if (usesOne(usual)) return {};
  const phases = given.phase === undefined ? phasesIn(enemy, usual.encounter) : [given.phase];
  const stages = phases.flatMap((phase) =>
    [undefined, ...stancesOf(enemy, phase, usual.encounter).slice(1)].map((stance) => ({ phase, stance })),
  );
  return stages.find((stage) => usesOne(sceneOf(enemy, { ...given, ...stage }))) ?? {};
}
