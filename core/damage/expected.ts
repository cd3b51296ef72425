import type { Sheet } from '../builds/sheet.ts';
import type { Range } from '../facts.ts';
import { critChance, perMille } from '../rules/damage.ts';
import { talentsOfType, talentValue } from '../talents.ts';
import { meanOfHit, toHundredths } from './mean.ts';
import type { End } from './ranges.ts';
import { canCrit, critBonusOf } from './strike.ts';
import type { Use } from './use.ts';

/** From 0 to 1. `bleeding` is the victim's state. */
export function critChanceOf({ fighter, loadout, stats }: Sheet, bleeding = false, end: End = 'min'): number | null {
  const type = 'StatusBloodCritRateAdd';
  const boost = bleeding && fighter ? talentValue(fighter, loadout.talents, type, talentsOfType(fighter, type)) : 0;
  return stats.critRate && critChance(stats.critRate[end] * perMille(boost));
}

function expectedAt({ blows }: Use, end: End, bleeding: boolean): number | null {
  const striker = blows[0]?.striker;
  const odds = striker ? critChanceOf(striker, bleeding, end) : null;
  let total = 0;
  for (const blow of blows) {
    const chance = canCrit(blow.row) ? odds : 0;
    const bonus = chance ? critBonusOf(blow, end) : 0;
    if (!blow.working || chance === null || bonus === null) return null;
    total += blow.hits * meanOfHit(blow.working[end].applied, chance, bonus);
  }
  return toHundredths(total);
}

/** The mean damage of a use over the roll for criticals, to two places. `use` is worked out with none. */
export function expectedDamageOf(use: Use, bleeding = false): Range | null {
  const [min, max] = [expectedAt(use, 'min', bleeding), expectedAt(use, 'max', bleeding)];
  return min === null || max === null ? null : { min, max };
}
