import { message } from '../../messages/message.ts';
import { middleOf } from '../damage/ranges.ts';
import { type Fighter, type Move, setPiecesOf } from '../facts.ts';
import type { Opponent } from '../fights/opponent.ts';
import { memoize } from '../memo.ts';
import { type Band, bandsOf, quietBeyond } from '../patterns/map.ts';
import { openingOf, openingsOf } from '../patterns/openings.ts';
import { sceneOf } from '../patterns/scene.ts';
import type { GuideDistance, GuideOpening } from '../shapes.ts';
import { phasesIn } from '../stats.ts';
import type { Attack } from './attacks.ts';
import { isEdge, type Plan, reliablePlan, worthOf } from './plan.ts';
import { namesOf, namesSaid, present } from './words.ts';

export const DISTANCE_KINDS = ['BEST', 'WORST', 'SAFE'] as const;

/** In metres. Nobody can keep to a narrower band. */
const NARROWEST_BAND = 1;
/** One distance is preferred to another only if its figure is higher by this share. */
const TELLING_LEAD = 0.15;
/** No distance is advised at which more than this share of the attacks are ones to be warned of. */
const MOST_PERILS = 0.25;
const ROUNDING = 1e-9;
const MOVES_NAMED = 2;
const OPENINGS_LISTED = 3;

type Measure = (move: Move) => number;

/** A band with the attacks that start in it, each with its share of them. */
interface Draw {
  band: Band;
  shares: Map<Move, number>;
}

const bandsByStage = memoize((_enemy: Fighter) => new Map<string, Band[]>());

function usualBands(enemy: Fighter, phase: number, encounter: string | undefined): Band[] {
  const [known, key] = [bandsByStage(enemy), `${phase} ${encounter}`];
  const bands = known.get(key) ?? bandsOf(enemy, sceneOf(enemy, { phase, encounter }));
  known.set(key, bands);
  return bands;
}

function drawsOf(bands: readonly Band[], attacks: readonly Attack[]): Draw[] {
  return bands.flatMap((band) => {
    const odds = band.openers.flatMap(({ move, chance }) =>
      move && attacks.some((attack) => attack.move === move) ? { move, odds: middleOf(chance) } : [],
    );
    const total = odds.reduce((sum, each) => sum + each.odds, 0);
    if (total === 0 || (band.to ?? Infinity) - band.from < NARROWEST_BAND) return [];
    return { band, shares: new Map(odds.map(({ move, odds }) => [move, odds / total])) };
  });
}

function meanOf({ shares }: Draw, measure: Measure): number {
  return [...shares].reduce((sum, [move, share]) => sum + share * measure(move), 0);
}

/** The nearest of the draws that measure most, unless all measure much alike. */
function highest(draws: readonly Draw[], measure: Measure): Draw | undefined {
  const means = draws.map((draw) => meanOf(draw, measure));
  const [least, most] = [Math.min(...means), Math.max(...means)];
  return most > least * (1 + TELLING_LEAD) ? draws[means.findIndex((mean) => mean >= most - ROUNDING)] : undefined;
}

/** The attacks that add most to the draw's figure, of those that raise it. */
function tellingIn(draw: Draw, measure: Measure): Move[] {
  const weightOf = (move: Move): number => (draw.shares.get(move) ?? 0) * measure(move);
  return [...draw.shares.keys()]
    .filter((move) => measure(move) >= meanOf(draw, measure) - ROUNDING)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOVES_NAMED);
}

/** Fireballs and summoned creatures reach the hero wherever their master stands. */
function safeBeyond(enemy: Fighter, stage: Opponent['stage']): number | null {
  const reachesFar = setPiecesOf(enemy, stage).some(({ kind }) => ['HAZARD', 'SUMMON', 'INSTANT_KILL'].includes(kind));
  return reachesFar ? null : quietBeyond(enemy, stage);
}

/** The phases to advise on, each with the number that a sentence gives it: none where there is no other. */
function phasesOf({ fighter, stage }: Opponent): { phase: number; label: number | null }[] {
  const phases = phasesIn(fighter, stage.encounter);
  return phases
    .filter((phase) => (stage.phase ?? phase) === phase)
    .map((phase) => ({ phase, label: phases.length > 1 ? phase : null }));
}

/** Where to stand: what draws the attacks that the hero answers best or that leave most room, and what the worst. */
export function distancesOf(opponent: Opponent, attacks: readonly Attack[], plan: Plan | undefined): GuideDistance[] {
  const {
    fighter: enemy,
    stage: { encounter },
  } = opponent;
  const steps = plan ? reliablePlan(plan).steps.filter(({ answer }) => isEdge(answer)) : [];
  const worths = new Map(steps.map((step) => [step.move, worthOf(step, step.answer)]));
  const damages = new Map(attacks.flatMap(({ move, damage }) => (damage ? [[move, middleOf(damage)] as const] : [])));
  const usualDamage = [...damages.values()].reduce((sum, damage) => sum + damage, 0) / (damages.size || 1);
  const all = attacks.map(({ move }) => move);
  // What a tip or a set piece warns of is among the worst, however little damage it deals.
  const perils = new Set(attacks.flatMap(({ move, escapes, hasTip }) => (hasTip || escapes.length > 0 ? move : [])));
  const harm: Measure = (move) => Math.max(damages.get(move) ?? usualDamage, perils.has(move) ? usualDamage : 0);
  const unlessPeril =
    (measure: Measure): Measure =>
    (move) =>
      perils.has(move) ? 0 : measure(move);
  const merits = {
    answered: unlessPeril((move) => worths.get(move) ?? 0),
    roomy: unlessPeril((move) => middleOf(openingOf(move))),
    light: unlessPeril((move) => (damages.get(move) ? usualDamage / harm(move) : 0)),
  };

  return phasesOf(opponent).flatMap(({ phase, label }) => {
    const draws = drawsOf(usualBands(enemy, phase, encounter), attacks);
    const at = ({ from, to }: Pick<Band, 'from' | 'to'>) => ({
      place: { phase: label, from, to },
      told: {
        phase: label,
        isStance: enemy.phasesAreStances,
        where: message('guide.distance.where', { from: from || null, to }),
      },
    });
    const advise = (
      kind: 'BEST' | 'WORST',
      why: keyof typeof merits | 'worst',
      draw: Draw,
      moves: Move[],
    ): GuideDistance => {
      const { place, told } = at(draw.band);
      const named = { attacks: namesSaid(namesOf(moves, all)), hero: plan?.hero ?? [] };
      return { kind, ...place, text: message(`guide.distance.${why}`, { ...told, ...named }) };
    };
    const worst = highest(draws, harm);
    const feared = worst ? tellingIn(worst, harm) : [];
    const [best] = (['answered', 'roomy', 'light'] as const).flatMap((why) => {
      const draw = highest(draws, merits[why]);
      const isCalm = draw && draw !== worst && meanOf(draw, (move) => Number(perils.has(move))) <= MOST_PERILS;
      const moves = isCalm ? tellingIn(draw, merits[why]) : [];
      // A distance is no better for drawing what makes another the worst.
      return draw && moves.length > 0 && !moves.some((move) => feared.includes(move))
        ? advise('BEST', why, draw, moves)
        : [];
    });
    const quiet = safeBeyond(enemy, { phase, encounter });
    const safe = quiet !== null && at({ from: quiet, to: null });
    return present<GuideDistance>([
      best,
      worst && advise('WORST', 'worst', worst, feared),
      safe && { kind: 'SAFE', ...safe.place, text: message('guide.distance.safe', safe.told) },
    ]);
  });
}

/** The best of each phase, with none that follows a hit which must not be waited out. */
export function bestOpenings(opponent: Opponent, attacks: readonly Attack[]): GuideOpening[] {
  const {
    fighter: enemy,
    stage: { encounter },
  } = opponent;
  const open = new Set(
    attacks.flatMap(({ move, killsOutright, escapes }) =>
      killsOutright || escapes.includes('LEAVE') ? [] : move.number,
    ),
  );
  const phases = phasesOf(opponent);
  return phases.flatMap(({ phase, label }) =>
    openingsOf(enemy, sceneOf(enemy, { phase, encounter }))
      .filter(({ move, opening }) => open.has(move) && opening.max > 0)
      .slice(0, phases.length > 1 ? OPENINGS_LISTED - 1 : OPENINGS_LISTED)
      .map(({ move, name, opening, text }) => {
        open.delete(move);
        return { move, name, phase: label, opening, text };
      }),
  );
}
