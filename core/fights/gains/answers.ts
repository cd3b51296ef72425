import type { Fighter, Talent } from '../../facts.ts';
import { COUNTER_MOVE, harmfulRows, type Row, rowsOfMove } from '../../lookup.ts';
import { answersOpened } from '../../matchups/opened.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../mechanics.ts';
import { rulesetOf } from '../../ruleset.ts';
import type { OwnedTalents } from '../../talents.ts';
import { windowsOf } from '../../timeline.ts';
import { type Baseline, type Measure, touches } from './measure.ts';

type Counts = Record<Mechanic, number>;

function reads(hero: Fighter, talent: Talent): boolean {
  if (talent.type !== 'SkillOpen') return talent.type === 'SkillBeatBack' || talent.type === 'ParryUse';
  const hasWindow = (row: Row): boolean => windowsOf(hero, row, rulesetOf()).length > 0;
  return hero.moves.some(
    (move) => touches(talent, move) && (move.number === COUNTER_MOVE || rowsOfMove(hero, move.number)?.some(hasWindow)),
  );
}

function countsWith({ facts, hero, opponents, rules }: Baseline, owned: OwnedTalents): Counts {
  const talents = owned.size === 0 ? 'none' : [...owned].map(([id, level]) => ({ id, level }));
  const each = opponents.map(({ fighter }) =>
    answersOpened(facts, { defender: hero.fighter.id, attacker: fighter.id, talents, rules }),
  );
  const total = (mechanic: Mechanic): number => each.reduce((sum, counts) => sum + counts[mechanic], 0);
  return Object.fromEntries(MECHANICS.map((mechanic) => [mechanic, total(mechanic)])) as Counts;
}

/** The enemy's moves that a mechanic surely or probably answers. */
export const ANSWERS: Measure = {
  reads,
  from(baseline) {
    const was = countsWith(baseline, baseline.hero.loadout.talents);
    const attacks = baseline.opponents.flatMap(({ fighter }) =>
      fighter.moves.filter((move) => harmfulRows(fighter, move).length > 0),
    ).length;
    // Many paths pass through the same few talents.
    const known = new Map<string, Counts>();
    return (talents, { loadout }) => {
      const key = talents.map(({ id }) => id).join();
      const now = known.get(key) ?? countsWith(baseline, loadout.talents);
      known.set(key, now);
      return MECHANICS.flatMap((mechanic) => {
        const [before, after] = [was[mechanic], now[mechanic]];
        if (after <= before) return [];
        const from = before > 0 ? `, up from ${before}` : '';
        const text = `You can surely or probably ${MECHANIC_TABLE[mechanic].verb} ${after} of ${attacks} attacks${from}.`;
        return { kind: 'ANSWERS', text, mechanic, move: null, before, after, share: (after - before) / attacks };
      });
    };
  },
};
