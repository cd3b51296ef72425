import { message } from '../../../messages/message.ts';
import type { HeroSheet } from '../../builds/read.ts';
import { middleOf } from '../../damage/ranges.ts';
import { reworked, type Use } from '../../damage/use.ts';
import { damageOf } from '../../damage/working.ts';
import { type Row, rowOf } from '../../lookup.ts';
import { rowTalentValue } from '../../talents.ts';
import { threatsTo } from '../threats.ts';
import { type Measure, meanOf } from './measure.ts';

const REDUCTION = 'SkillDamageSubAdd';
const PROTECTING_STATS = /^(hp|defence|.*Resistance)$/;

/** The hero's HP over an enemy's mean hit, as a mean over the enemies. `inside` is a move that may reduce the damage. */
function hitsSurvived(hero: HeroSheet, enemies: readonly Use[][], inside: Row | undefined): number {
  const given = { reduction: inside && rowTalentValue(hero.fighter, hero.loadout.talents, REDUCTION, inside) };
  const each = enemies.flatMap((threats) => {
    const blows = threats.flatMap((threat) => reworked(threat, { victim: hero, given }).blows);
    const hit = meanOf(blows.flatMap(({ working }) => (working ? middleOf(damageOf(working)) : [])));
    return hit > 0 ? middleOf(hero.stats.hp) / hit : [];
  });
  return Math.round(meanOf(each) * 10) / 10;
}

/** More hits before the hero's HP runs out. */
export const SURVIVAL: Measure = {
  reads: (_, { type, stats }) => type === REDUCTION || !!stats?.some((stat) => PROTECTING_STATS.test(stat)),
  from({ hero, opponents }) {
    const enemies = opponents.map((opponent) =>
      threatsTo(hero, opponent).filter(({ killsOutright }) => !killsOutright),
    );
    const now = new Map<Row | undefined, number>();
    return (talents, stronger) => {
      const [first, ...others] = talents.find(({ type }) => type === REDUCTION)?.covers ?? [];
      const inside = first && rowOf(hero.fighter, first.move, first.part || 1);
      const before = now.get(inside) ?? hitsSurvived(hero, enemies, inside);
      now.set(inside, before);
      const after = hitsSurvived(stronger, enemies, inside);
      if (after <= before) return [];
      const text = message('nextTalent.gain.survival', { before, after, move: inside?.move, others: others.length });
      // What protects only inside some moves counts for their share of all the hero's moves.
      const share =
        ((after - before) / (before || after)) * (inside ? (others.length + 1) / hero.fighter.moves.length : 1);
      return [{ kind: 'SURVIVAL', text, mechanic: null, move: inside?.move.number ?? null, before, after, share }];
    };
  },
};
