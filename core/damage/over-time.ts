import { message } from '../../messages/message.ts';
import type { Sheet } from '../builds/sheet.ts';
import type { Ailment, Facts, Move } from '../facts.ts';
import { memoize } from '../memo.ts';
import { roundDamage } from '../rules/damage.ts';
import { factText } from '../said.ts';
import type { OverTime } from '../shapes.ts';
import { type End, exact, opposite } from './ranges.ts';
import { typedAttack, typedDefence } from './strike.ts';
import { workOutFrom } from './working.ts';

const improvementsOf = memoize((ailments: readonly Ailment[]) => ailments.filter(({ replaces }) => replaces));

/** A move lists an ailment by name. The striker's own of that kind stands in for another's, as does a talent's. */
function ailmentOf({ ailments = [] }: Facts, name: string, { fighter, loadout }: Sheet): Ailment | undefined {
  const named = ailments.find((each) => each.name === name);
  if (!named || !fighter) return named;
  const isOwn = ({ kind, inflictedBy }: Ailment): boolean => kind === named.kind && !!inflictedBy?.includes(fighter.id);
  const own = isOwn(named) ? named : (ailments.find(isOwn) ?? named);
  const improved = improvementsOf(ailments).find(
    ({ replaces, talent = 0, talentLevel }) => replaces === own.id && loadout.talents.get(talent) === talentLevel,
  );
  return improved ?? own;
}

function shown(ailment: Ailment, striker: Sheet, victim: Sheet): OverTime {
  const { name, hits, withinSeconds, seconds = 0, rate = 0, flat = 0, perMille = 0, attackType, resistedBy } = ailment;
  const strike = { striker, victim, given: {} };
  const attack = attackType && rate ? typedAttack(strike, attackType) : exact(0);
  const resistance = resistedBy ? typedDefence(strike, resistedBy) : exact(0);
  const hp = perMille ? victim.stats.hp : exact(0);
  const tickAt = (end: End): number | undefined => {
    if (!attack || !resistance || !hp) return undefined;
    const raw = ((attack[end] * rate + flat) * 100) / (100 + resistance[opposite(end)]) + (hp[end] * perMille) / 1000;
    return workOutFrom(strike, roundDamage(raw))?.[end].damage;
  };
  const [min, max] = [tickAt('min'), tickAt('max')];
  const tick = min === undefined || max === undefined ? null : { min, max };
  // The first tick falls at once, so there may be one more than there are seconds.
  const damage = tick && { min: tick.min * seconds, max: tick.max * (seconds + 1) };
  const told = { ailment: factText(name), hits, within: withinSeconds ?? 0, tick, seconds, damage: damage ?? 0 };
  return { name, hits, seconds, tick, damage, text: message('danger.overTime', told) };
}

/** What the ailments that a move inflicts take of the victim's HP. A tick meets base resistance: `victim` has no statuses. */
export function overTimeOf(facts: Facts, { statuses }: Move, striker: Sheet, victim: Sheet): OverTime[] {
  if (statuses.length === 0) return [];
  return statuses.flatMap((name) => {
    const ailment = ailmentOf(facts, name, striker);
    return ailment?.effect === 'TICK' && ailment.stat === 'hp' ? shown(ailment, striker, victim) : [];
  });
}
