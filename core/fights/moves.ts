import { tidyRange } from '../damage/ranges.ts';
import { knownTypes } from '../damage/strike.ts';
import { caveatOf, type Use } from '../damage/use.ts';
import { damageOf } from '../damage/working.ts';
import type { Move } from '../facts.ts';
import type { FightAttack, FightPart } from '../shapes.ts';

export interface UsedMove extends Use {
  move: Move;
}

export function shownMove(used: UsedMove): Pick<FightAttack, 'move' | 'name' | 'hits' | 'damage' | 'caveat' | 'parts'> {
  let hits = used.harms.reduce((sum, harm) => sum + (harm.damage ? harm.hits : 0), 0);
  const parts = used.blows.map((blow): FightPart => {
    const { working } = blow;
    const types = knownTypes(blow);
    hits += blow.hits;
    return {
      part: blow.row.part.number,
      type: types?.length === 1 ? (types[0] ?? null) : null,
      hits: blow.hits,
      raw: working && tidyRange(working.min.base.raw, working.max.base.raw),
      damage: working && damageOf(working),
    };
  });
  return { move: used.move.number, name: used.move.name, hits, damage: used.damage, caveat: caveatOf(used), parts };
}
