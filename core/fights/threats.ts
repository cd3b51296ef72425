import { type Message, message, paragraph } from '../../messages/message.ts';
import { trophyBoost } from '../builds/loadout.ts';
import { type HeroSheet, heroSheet, turnedAbnormal } from '../builds/read.ts';
import { plainSheet, type Sheet } from '../builds/sheet.ts';
import { harmsOf, killSaid, piecesOfMove, shownHazard } from '../damage/hazards.ts';
import { overTimeOf } from '../damage/over-time.ts';
import { spanOf, usesToEmpty } from '../damage/ranges.ts';
import { ELEMENTS_BY_TYPE } from '../damage/strike.ts';
import { reworked, rowsOfUse, type Use, useOf } from '../damage/use.ts';
import {
  type DamageType,
  type Facts,
  type Fighter,
  isUsedIn,
  type Move,
  type Range,
  type SetPiece,
  type StatName,
  setPiecesOf,
} from '../facts.ts';
import { harmfulRows, type Row } from '../lookup.ts';
import { memoize } from '../memo.ts';
import type { Guard } from '../rules/guard.ts';
import type { Ruleset } from '../ruleset.ts';
import { factText } from '../said.ts';
import type { FightThreat, Hazard } from '../shapes.ts';
import { type FightStage, statBlockFor, statBlockOf } from '../stats.ts';
import { blockedThreat, heldGuard } from './blocking.ts';
import { shownMove, type UsedMove } from './moves.ts';
import type { Opponent } from './opponent.ts';

export interface Threat extends UsedMove {
  striker: Sheet;
  pieces: SetPiece[];
  killsOutright: boolean;
}

const hittingRows = memoize(
  (enemy: Fighter) =>
    new Map<Move, Row[]>(enemy.moves.map((move) => [move, rowsOfUse(enemy, new Map(), harmfulRows(enemy, move))])),
);

/** One whole use of a move with its hazards, or `null` if it does no harm. What kills outright takes all of the HP. */
function threatOf(enemy: Fighter, move: Move, stage: FightStage, striker: Sheet, victim: Sheet): Threat | null {
  const rows = hittingRows(enemy).get(move) ?? [];
  const pieces = piecesOfMove(enemy, move, stage);
  const harms = harmsOf(pieces, striker, victim);
  const killsOutright = pieces.some(({ kind }) => kind === 'INSTANT_KILL');
  const isHarmless = rows.length === 0 || pieces.some(({ kind }) => kind === 'NO_ATTACK');
  if (isHarmless && harms.length === 0 && !killsOutright) return null;
  const { blows, damage } = useOf(rows, striker, victim, undefined, harms);
  return { move, blows, harms, damage: killsOutright ? victim.stats.hp : damage, striker, pieces, killsOutright };
}

/** With a hero on either side as at the game's start. It is `null` if unknown, or for no attack. */
export function threatDamage(striker: Fighter, move: Move, victim: Fighter, stage: FightStage = {}): Range | null {
  const sheets = [
    plainSheet(striker, statBlockFor(striker, move, stage)),
    plainSheet(victim, statBlockOf(victim, stage)),
  ] as const;
  return threatOf(striker, move, stage, ...sheets)?.damage ?? null;
}

/** Each attack that the enemy may use at its stage. */
export function threatsTo(hero: Sheet, opponent: Opponent): Threat[] {
  const { fighter, stage } = opponent;
  return fighter.moves
    .map((move) =>
      isUsedIn(move, stage) === false ? null : threatOf(fighter, move, stage, opponent.sheet(move), hero),
    )
    .filter((threat) => threat !== null);
}

/** The hazards that belong to no move. */
export function hazardsTo(hero: Sheet, opponent: Opponent): Hazard[] {
  const pieces = setPiecesOf(opponent.fighter, opponent.stage).filter(({ moves }) => !moves);
  return harmsOf(pieces, opponent.sheet(), hero).map(shownHazard);
}

export function hardestHitOf({ blows, harms }: Use): Range | null {
  let [min, max] = [-1, -1];
  for (const { working } of blows) {
    if (!working) return null;
    [min, max] = [Math.max(min, working.min.damage), Math.max(max, working.max.damage)];
  }
  for (const { damage } of harms) if (damage) [min, max] = [Math.max(min, damage.min), Math.max(max, damage.max)];
  return max < 0 ? null : { min, max };
}

/** One share of HP from each band that a trophy's condition tells apart. */
const HEALTH_BANDS = [1, 0.75, 0.5];

/**
 * How many uses, or hardest hits, kill the hero. Trophies that protect only at full or half HP change the damage on the
 * way down, so then the range spans every band.
 */
export function countToDie(hero: Sheet, use: Use, figure: (use: Use) => Range | null): Range | null {
  const { loadout, stats } = hero;
  let damage = figure(use);
  for (const health of loadout.trophies.length > 0 ? HEALTH_BANDS : []) {
    const hurt = { ...loadout, health };
    const differs = (['defence', 'resistance'] as const).some(
      (of) => trophyBoost(hurt, of, 'max') !== trophyBoost(loadout, of, 'max'),
    );
    if (!damage || !differs || health > loadout.health) continue;
    damage = spanOf(damage, figure(reworked(use, { victim: { ...hero, loadout: hurt } })) ?? damage);
  }
  return usesToEmpty(stats.hp && { min: stats.hp.min * loadout.health, max: stats.hp.max * loadout.health }, damage);
}

export function usesToDie(hero: Sheet, use: Use): Range | null {
  return countToDie(hero, use, ({ damage }) => damage);
}

/** What a move does beyond its damage. */
export function warningsOf({ move, pieces, striker: { fighter } }: Threat): Message[] {
  return pieces.flatMap((piece) => {
    const { kind, statuses: [status] = [], seconds, shares, next, note } = piece;
    if (!fighter) return [];
    if (kind === 'INSTANT_KILL') return paragraph([killSaid(fighter, piece, move), !!note && factText(note)]);
    if (kind === 'COUNTER_STANCE') return message('danger.stance');
    if (kind !== 'DISABLES_HERO' || !status) return [];
    const then = fighter.moves.filter(({ number }) => next?.includes(number));
    const hits = Math.ceil(1 / (shares?.[0] || 1));
    return message('danger.disables', { status, name: factText(status), seconds, hits, then });
  });
}

function defendsAlike(one: Sheet, other: Sheet): boolean {
  const isAlike = (stat: StatName): boolean => one.stats[stat]?.min === other.stats[stat]?.min;
  return (
    one.loadout.trophies.length === 0 &&
    isAlike('defence') &&
    Object.values(ELEMENTS_BY_TYPE).every(({ resistance }) => isAlike(resistance))
  );
}

const ONE: Range = { min: 1, max: 1 };

/** The hero in each state that a threat is weighed against. */
export interface Target {
  hero: HeroSheet;
  /** Once Abnormal, or `null` for one who is already. */
  abnormal: HeroSheet | null;
  /** Whether a hit takes the same HP from both. */
  takesAlike: boolean;
  withoutStatuses: HeroSheet;
  guard: Guard | null;
}

export function targetOf(facts: Facts, hero: HeroSheet, ruleset: Ruleset): Target {
  const { fighter, scores, loadout } = hero;
  const abnormal = loadout.abnormal ? null : turnedAbnormal(facts, hero);
  return {
    hero,
    abnormal,
    takesAlike: !abnormal || defendsAlike(hero, abnormal),
    withoutStatuses:
      loadout.statuses.length > 0 ? heroSheet(facts, fighter, scores, { ...loadout, statuses: [] }) : hero,
    guard: heldGuard(hero, ruleset),
  };
}

export function shownThreat(
  facts: Facts,
  { hero, abnormal, withoutStatuses, guard, takesAlike }: Target,
  threat: Threat,
): FightThreat {
  const { move, name, hits, damage, caveat, parts } = shownMove(threat);
  const { blows, harms, killsOutright } = threat;
  const types = new Set<DamageType>();
  for (const { row } of blows) if (row.part.damageType) types.add(row.part.damageType);
  if (types.size === 0) for (const type of threat.move.damageTypes ?? []) types.add(type);
  for (const { piece } of harms) if (piece.damageType) types.add(piece.damageType);
  const uses = killsOutright ? ONE : usesToDie(hero, threat);
  const whenAbnormal = abnormal && !killsOutright && (takesAlike ? threat : reworked(threat, { victim: abnormal }));
  return {
    move,
    name,
    damageTypes: [...types],
    phase: threat.striker.block?.phase ?? null,
    hits,
    damage,
    caveat: killsOutright ? message('hit.outright') : caveat,
    killsOutright,
    usesToDie: uses,
    usesToDieAbnormal: whenAbnormal ? usesToDie(abnormal, whenAbnormal) : uses,
    hardestHit: killsOutright ? damage : hardestHitOf(threat),
    hitsToDie: killsOutright ? ONE : countToDie(hero, threat, hardestHitOf),
    blocked: guard && !killsOutright && !harms.some((harm) => harm.damage) ? blockedThreat(guard, threat) : null,
    parts,
    // An ailment that a hazard starts turns on the hazard's own attack stat, which the facts lack.
    overTime: harms.some(({ piece }) => piece.statuses?.some((name) => threat.move.statuses.includes(name)))
      ? []
      : overTimeOf(facts, threat.move, threat.striker, withoutStatuses),
    hazards: harms.map(shownHazard),
    warnings: threat.pieces.length > 0 ? warningsOf(threat) : [],
  };
}
