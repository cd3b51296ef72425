import { message } from '../../messages/message.ts';
import type { Facts, Fighter } from '../facts.ts';
import { findEnemy } from '../fights/opponent.ts';
import { fighterRef, isAttack } from '../lookup.ts';
import { factText } from '../said.ts';
import type { PatternBand, PatternOpener, PatternSector, Patterns } from '../shapes.ts';
import { asMetIn, encounterMeant, phasesIn } from '../stats.ts';
import { followUpsOf, moveName, reactionsOf } from './follow-ups.ts';
import { type Band, bandsOf, type Odds, openersAt, type Sector, sectorsOf, sidesOf } from './map.ts';
import type { Side } from './odds.ts';
import { openingsOf } from './openings.ts';
import { checkBetween, healthStepsOf, MAX_DISTANCE, sceneOf, stancesOf } from './scene.ts';
import { bandSaid, doubtsSaid, summaryOf } from './summary.ts';

export interface PatternsQuery {
  /** An id, slug, name or alias. The name of an encounter picks that fight. */
  enemy: number | string;
  phase?: number;
  /** In metres. Left out, every distance. */
  distance?: number;
  /** Degrees off the enemy's facing, from 0 to 180, and the side of it that the player is on. */
  angle?: number;
  side?: Side;
  /** The enemy's, as a share of its HP. */
  health?: number;
  stance?: string;
  lang?: string;
}

function showOpeners(openers: Odds[]): PatternOpener[] {
  return openers.map(({ move, chance }) => ({
    move: move?.number ?? null,
    name: moveName(move),
    chance,
    attacks: move ? isAttack(move) : null,
  }));
}

function showBands(enemy: Fighter, bands: Band[]): PatternBand[] {
  return bands.map((band) => ({ ...band, openers: showOpeners(band.openers), text: bandSaid(enemy, band) }));
}

function showSectors(enemy: Fighter, sectors: Sector[]): PatternSector[] {
  return sectors.map((sector) => ({ ...sector, bands: showBands(enemy, sector.bands) }));
}

/** What an enemy starts, what follows it, and when to hit back. */
export function patterns(facts: Facts, query: PatternsQuery): Patterns {
  const fighter = findEnemy(facts, query.enemy, 'enemy');
  const { phase, angle, side, health, stance, distance } = query;
  checkBetween('distance', distance, MAX_DISTANCE);
  const scene = sceneOf(fighter, {
    phase,
    angle,
    side,
    health,
    stance,
    encounter: encounterMeant(fighter, query.enemy),
  });
  const enemy = asMetIn(fighter, scene.encounter);
  const phases = phasesIn(fighter, scene.encounter);
  const stances = stancesOf(fighter, scene.phase, scene.encounter);
  const timings = fighter.moves.flatMap(({ parts }) => parts.flatMap(({ timing }) => timing ?? []));
  const findings = {
    scene,
    distance,
    hasPhases: phases.length > 1,
    hasStances: stances.length > 1,
    openers: openersAt(fighter, scene, distance),
    bands: bandsOf(fighter, scene),
    sectors: sectorsOf(fighter, scene),
    openings: openingsOf(fighter, scene),
    needsImport: timings.length === 0,
  };
  const openers = showOpeners(findings.openers);
  const bands = showBands(enemy, findings.bands);
  const hasOpenings = findings.openings.length > 0;
  return {
    enemy: fighterRef(fighter, query.lang),
    encounter: scene.encounter ?? null,
    phase: scene.phase,
    phases,
    stance: scene.stance ?? null,
    distance: distance ?? null,
    angle: scene.angle,
    side: side ?? null,
    health: scene.health,
    healthSteps: healthStepsOf(fighter, scene),
    summary: summaryOf(enemy, findings),
    openers,
    bands,
    sectors: showSectors(enemy, findings.sectors),
    sides: sidesOf(fighter, scene).map(({ side, sectors }) => ({ side, sectors: showSectors(enemy, sectors) })),
    stances: stances.map((other) => {
      const own = { stance: other, name: factText(other) };
      if (other === scene.stance) return { ...own, openers, bands };
      const inStance = { ...scene, stance: other };
      return {
        ...own,
        openers: showOpeners(openersAt(fighter, inStance, distance)),
        bands: showBands(enemy, bandsOf(fighter, inStance)),
      };
    }),
    reactions: reactionsOf(fighter, scene, { distance, angle }),
    followUps: followUpsOf(fighter, scene, distance),
    openings: findings.openings,
    needsImport: findings.needsImport,
    assumptions: [
      phase === undefined && phases.length > 1 && message('pattern.assumed.phase', { phase: scene.phase, phases }),
      stance === undefined &&
        stances.length > 1 &&
        message('pattern.assumed.stance', {
          stance: factText(stances[0] as string),
          others: stances.slice(1).map(factText),
        }),
      angle === undefined && message('pattern.assumed.straightAhead', { enemy }),
      health === undefined && message('pattern.assumed.health', { enemy }),
      ...doubtsSaid(fighter, scene, distance),
      message('pattern.assumed.ready'),
      hasOpenings && message('pattern.assumed.shares'),
      hasOpenings && timings.some(({ recovers }) => recovers === undefined) && message('pattern.assumed.oldImport'),
    ].filter((said) => said !== false),
  };
}
