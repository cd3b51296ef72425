import { type ByElement, ELEMENTS, type StatBlock, unknownFacts } from '../../core/facts.ts';
import type { StatFigures, StatRecord } from '../layer.ts';
import { STAT_FACTS } from '../schema-facts.ts';
import { existing, groupBy, type Merger, type Statement } from './merger.ts';

const UNKNOWN_STATS: StatFigures = unknownFacts(STAT_FACTS);

export function mergeStats(merger: Merger, fighter: number, statements: Statement<StatRecord>[]): StatBlock[] {
  return [...existing(groupBy(statements, 'context'))].map(([context, block]) => {
    const {
      fireAttack,
      poisonAttack,
      arcaneAttack,
      darkAttack,
      pierceAttack,
      fireResistance,
      poisonResistance,
      arcaneResistance,
      darkResistance,
      pierceResistance,
      ...figures
    } = merger.merge({ fighter }, UNKNOWN_STATS, block).values;
    return {
      context,
      ...figures,
      attacks: ifAnyKnown({
        fire: fireAttack,
        poison: poisonAttack,
        arcane: arcaneAttack,
        dark: darkAttack,
        pierce: pierceAttack,
      }),
      resistances: ifAnyKnown({
        fire: fireResistance,
        poison: poisonResistance,
        arcane: arcaneResistance,
        dark: darkResistance,
        pierce: pierceResistance,
      }),
      source: (block.at(-1) as Statement<StatRecord>).source,
    };
  });
}

function ifAnyKnown(figures: ByElement): ByElement | null {
  return ELEMENTS.some((element) => figures[element] !== null) ? figures : null;
}
