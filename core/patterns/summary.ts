import { distinct } from '../../messages/distinct.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Fighter, Move } from '../facts.ts';
import { factText } from '../said.ts';
import type { PatternOpening } from '../shapes.ts';
import { conditionSaid, distanceSaid } from './conditions.ts';
import { moveName } from './follow-ups.ts';
import { type Band, candidatesAt, moveOf, type Odds, type Sector } from './map.ts';
import { fitsHealth, isInStage, type Scene } from './odds.ts';

const MOST_NAMED = 4;
/** Degrees off the enemy's facing, up to which the player is in front of it, and from which behind it. */
const FRONT = 45;
const BACK = 135;

function oddsSaid(openers: Odds[]): Message[] {
  const named = openers.length > MOST_NAMED + 1 ? openers.slice(0, MOST_NAMED) : openers;
  const rest = openers.length - named.length;
  return [
    ...named.map(({ move, chance }) =>
      chance.min === 1
        ? moveName(move)
        : message(chance.min === 0 ? 'pattern.oddsUpTo' : 'pattern.odds', {
            name: moveName(move),
            chance: chance.min === 0 ? chance.max : chance,
          }),
    ),
    ...(rest > 0 ? [message('pattern.others', { count: rest })] : []),
  ];
}

function startsSaid(enemy: Fighter, where: Message, openers: Odds[]): Message {
  return openers.length > 0
    ? message('pattern.starts', { where, enemy, openers: oddsSaid(openers) })
    : message('pattern.startsNothing', { where, enemy });
}

export function bandSaid(enemy: Fighter, { from, to, openers }: Band): Message {
  return startsSaid(enemy, distanceSaid(from, to) ?? message('pattern.distance.any'), openers);
}

function bearingOf(angle: number): 'front' | 'side' | 'back' {
  if (angle <= FRONT) return 'front';
  return angle < BACK ? 'side' : 'back';
}

/** The nearest band, the widest of the others, and where it all ends. */
function tellingBands(bands: Band[]): Band[] {
  const width = ({ from, to }: Band): number => (to ?? Infinity) - from;
  const [near, ...others] = bands.filter(({ openers }) => openers.length > 0);
  const [widest] = others.sort((a, b) => width(b) - width(a));
  return bands.filter((band) => band === near || band === widest || band.to === null);
}

/** The moves that the odds leave out: those that wait for another's cooldown, and those of other angles. */
function othersSaid(enemy: Fighter, { scene, distance, openers, sectors }: Findings): Message[] {
  const shown = new Set(openers.map(({ move }) => move));
  const unshown = (moves: (Move | undefined)[]): Message[] => {
    const fresh = [...new Set(moves)].filter((move) => !shown.has(move));
    for (const move of fresh) shown.add(move);
    return fresh.map(moveName);
  };
  const waiting = unshown(candidatesAt(enemy, scene, distance).map(({ move }) => moveOf(enemy, move)));
  const everywhere = distance === undefined ? sectors.flatMap(({ bands }) => bands) : [];
  const elsewhere = unshown(everywhere.flatMap((band) => band.openers.map(({ move }) => move)));
  return [
    ...(waiting.length > 0 ? [message('pattern.waiting', { enemy, moves: waiting })] : []),
    ...(elsewhere.length > 0 ? [message('pattern.elsewhere', { enemy, moves: elsewhere })] : []),
  ];
}

/** The moves that wait until the enemy has lost more HP. */
function laterSaid(enemy: Fighter, scene: Scene): Message | null {
  const rows = (enemy.openers ?? []).filter(
    (row) => isInStage(row, scene) && !fitsHealth(row, scene.health) && (row.hpAtMost ?? 100) / 100 < scene.health,
  );
  const moves = [...new Set(rows.map(({ move }) => move))].map((move) => {
    const health = Math.max(...rows.flatMap((row) => (row.move === move ? (row.hpAtMost ?? 100) : []))) / 100;
    return message('pattern.fromHealth', { name: moveName(moveOf(enemy, move)), health });
  });
  return moves.length > 0 ? message('pattern.later', { enemy, moves }) : null;
}

export interface Findings {
  scene: Scene;
  distance: number | undefined;
  hasPhases: boolean;
  hasStances: boolean;
  openers: Odds[];
  bands: Band[];
  sectors: Sector[];
  openings: PatternOpening[];
  needsImport: boolean;
}

export function summaryOf(enemy: Fighter, findings: Findings): Message {
  const { scene, distance, openers, bands, openings, needsImport } = findings;
  const phase = findings.hasPhases ? scene.phase : null;
  const stance = findings.hasStances && scene.stance ? factText(scene.stance) : null;
  const bearing = bearingOf(scene.angle);
  const [first, ...others] =
    distance === undefined
      ? tellingBands(bands).map((band) => ({ where: distanceSaid(band.from, band.to), openers: band.openers }))
      : [{ where: message('pattern.distance.at', { distance }), openers }];
  const anywhere = message('pattern.distance.any');
  const lead = message('pattern.setting', { enemy, phase, stance, bearing, where: first?.where ?? anywhere });
  const best = openings.find(({ move }) => openers.some((odds) => odds.move?.number === move)) ?? openings[0];
  return paragraph([
    enemy.openers ? startsSaid(enemy, lead, first?.openers ?? []) : message('pattern.unknown', { enemy }),
    ...others.map(({ where, openers }) => startsSaid(enemy, where ?? anywhere, openers)),
    ...othersSaid(enemy, findings),
    laterSaid(enemy, scene),
    best && message('pattern.bestOpening', { name: best.name, isSafe: best.cutShortBy.length === 0 }),
    needsImport && message('pattern.needsImport'),
  ]);
}

/** Why each of the odds that is a range is one. */
export function doubtsSaid(enemy: Fighter, scene: Scene, distance: number | undefined): Message[] {
  return distinct(
    candidatesAt(enemy, scene, distance).map(({ move, when, onlyIf, unless, order, chance, source }) => {
      const condition = conditionSaid(enemy, [{ when, onlyIf, unless, order, chance, source }]);
      return condition && message('pattern.doubt', { name: moveName(moveOf(enemy, move)), condition });
    }),
  );
}
