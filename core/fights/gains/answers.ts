import { message } from '../../../messages/message.ts';
import { talentChoiceOf } from '../../builds/arrival.ts';
import type { Fighter, Talent } from '../../facts.ts';
import { COUNTER_MOVE, type Row, rowsOfMove } from '../../lookup.ts';
import { byMechanic, tableSituation, totalsOf } from '../../matchups/cells.ts';
import { type ByMechanic, MECHANIC_TABLE, MECHANICS } from '../../mechanics.ts';
import { rulesetOf } from '../../ruleset.ts';
import type { MechanicTotal } from '../../shapes.ts';
import type { OwnedTalents } from '../../talents.ts';
import { windowsOf } from '../../timeline.ts';
import { type Baseline, type Measure, touches } from './measure.ts';

type Count = Pick<MechanicTotal, 'atLeast' | 'atMost' | 'expected' | 'of'>;
type Counts = ByMechanic<Count>;

function reads(hero: Fighter, talent: Talent): boolean {
  if (talent.type !== 'SkillOpen') return talent.type === 'SkillBeatBack' || talent.type === 'ParryUse';
  const hasWindow = (row: Row): boolean => windowsOf(hero, row, rulesetOf()).length > 0;
  return hero.moves.some(
    (move) => touches(talent, move) && (move.number === COUNTER_MOVE || rowsOfMove(hero, move.number)?.some(hasWindow)),
  );
}

/** Each mechanic's totals over the attack parts of every enemy, as their matchups count them. */
function countsWith({ facts, hero, opponents, rules }: Baseline, owned: OwnedTalents): Counts {
  const talents = talentChoiceOf(owned);
  const each = opponents.map(({ fighter }) =>
    totalsOf(tableSituation(facts, { talents, rules }, { defender: hero.fighter.id, attacker: fighter.id })),
  );
  return byMechanic((mechanic) => {
    const sum = (count: keyof Count): number =>
      each.reduce((total, totals) => total + totals[MECHANIC_TABLE[mechanic].field][count], 0);
    return { atLeast: sum('atLeast'), atMost: sum('atMost'), expected: sum('expected'), of: sum('of') };
  });
}

/** The enemy's attack parts that a mechanic answers: the likeliest count, where the facts leave it open. */
export const ANSWERS: Measure = {
  reads,
  from(baseline) {
    const was = countsWith(baseline, baseline.hero.loadout.talents);
    // Many paths pass through the same few talents.
    const known = new Map<string, Counts>();
    return (talents, { loadout }) => {
      const key = talents.map(({ id }) => id).join();
      const now = known.get(key) ?? countsWith(baseline, loadout.talents);
      known.set(key, now);
      return MECHANICS.flatMap((mechanic) => {
        const { field } = MECHANIC_TABLE[mechanic];
        const [before, { expected: after, atLeast, atMost, of }] = [was[field].expected, now[field]];
        if (after <= before) return [];
        const text = message('nextTalent.gain.answers', { mechanic, isEstimate: atLeast < atMost, before, after, of });
        return { kind: 'ANSWERS', text, mechanic, move: null, before, after, share: (after - before) / of };
      });
    };
  },
};
