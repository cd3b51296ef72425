import { message } from '../../../messages/message.ts';
import type { HeroSheet } from '../../builds/read.ts';
import type { Sheet } from '../../builds/sheet.ts';
import { middleOf } from '../../damage/ranges.ts';
import type { Move, Talent } from '../../facts.ts';
import { attackMoves, attackOn, resilienceTakenBy } from '../attacks.ts';
import { type Measure, meanOf, touches, type WeighedGain } from './measure.ts';

const KINDS = ['DAMAGE', 'WEAKENING'] as const;
type Kind = (typeof KINDS)[number];

/** An attack's mean damage and Resilience damage, over the share of the enemies that it is `usable` on. */
type Yield = Record<Kind | 'usable', number>;
type Yields = ReadonlyMap<Move, Yield>;

const MOVE_TALENTS = new Set(['SkillOpen', 'SkillDamageAdd', 'SkillWeaknessSubAdd']);
/** An attack that is not the best of its category is still one more choice. */
const SPARE_WEIGHT = 0.1;

function changes(talent: Talent, move: Move): boolean {
  if (talent.type === 'SanHpLowDamageAddRate' || talent.stats?.includes('attack')) return true;
  return MOVE_TALENTS.has(talent.type ?? '') && touches(talent, move);
}

function yieldsOf(hero: HeroSheet, moves: readonly Move[], enemies: readonly Sheet[]): Yields {
  const yieldOf = (move: Move): Yield => {
    const uses = enemies.flatMap((enemy) => attackOn(hero, move, enemy, {}) ?? []);
    return {
      DAMAGE: meanOf(uses.map(({ damage }) => middleOf(damage))),
      WEAKENING: meanOf(uses.map((use) => resilienceTakenBy(use) ?? 0)),
      usable: uses.length / enemies.length,
    };
  };
  return new Map(moves.map((move) => [move, yieldOf(move)]));
}

/** Light attacks, arts, Executions and so on each have their moment, so the best of each category counts in full. */
function arsenalOf(yields: Yields, kind: Kind): number {
  const best = new Map<string | null, number>();
  let all = 0;
  for (const [{ category }, each] of yields) {
    const worth = each[kind] * each.usable;
    best.set(category, Math.max(best.get(category) ?? 0, worth));
    all += worth;
  }
  return [...best.values()].reduce((sum, worth) => sum + worth * (1 - SPARE_WEIGHT), all * SPARE_WEIGHT);
}

/** The sentence is about the strongest of the attacks that gain. */
function gainOf(kind: Kind, was: Yields, changed: Yields, isMean: boolean): WeighedGain[] {
  const [best, ...others] = [...changed]
    .map(([move, now]) => ({ move, before: Math.round(was.get(move)?.[kind] ?? 0), after: Math.round(now[kind]) }))
    .filter(({ before, after }) => after > before)
    .sort((a, b) => b.after - a.after);
  if (!best) return [];
  const { move, before, after } = best;
  const id = kind === 'DAMAGE' ? 'nextTalent.gain.damage' : 'nextTalent.gain.weakening';
  const text = message(id, { move, before, after, isMean, attacks: others.length + 1 });
  const arsenal = arsenalOf(was, kind);
  const share = (arsenalOf(new Map([...was, ...changed]), kind) - arsenal) / (arsenal || 1);
  return [{ kind, text, mechanic: null, move: move.number, before, after, share }];
}

/** New attacks, and more damage or Resilience damage from the old ones. */
export const ATTACKS: Measure = {
  reads: (hero, talent) => attackMoves(hero).some((move) => changes(talent, move)),
  from({ hero, opponents }) {
    const moves = attackMoves(hero.fighter);
    const enemies = opponents.map((opponent) => opponent.sheet());
    const was = yieldsOf(hero, moves, enemies);
    return (talents, after) => {
      const touched = moves.filter((move) => talents.some((talent) => changes(talent, move)));
      const changed = yieldsOf(after, touched, enemies);
      return KINDS.flatMap((kind) => gainOf(kind, was, changed, enemies.length > 1));
    };
  },
};
