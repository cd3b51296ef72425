import type { HeroSheet } from '../builds/read.ts';
import { type End, opposite } from '../damage/ranges.ts';
import type { SanityRule } from '../facts.ts';
import { perMille, roundDamage } from '../rules/damage.ts';
import { talentsOfType, talentValue } from '../talents.ts';
import type { Sanity } from './play.ts';

const ABNORMAL_SHARE = 0.7;
const LUNATIC_SHARE = 0.5;

/**
 * The hero's Sanity against one enemy, or `null` if its maximum is unknown. `bar` is the bar on screen, which shows
 * only the top half. Left out it is full, or as high as it can be for a hero who is Abnormal. The `max` end drains fastest.
 */
export function sanityAgainst(
  { fighter, loadout, stats }: HeroSheet,
  rule: SanityRule | undefined,
  bar: number | undefined,
  end: End = 'max',
): Sanity | null {
  const most = stats.sanity?.[opposite(end)];
  if (!most) return null;
  const [abnormal, lunatic] = [roundDamage(most * ABNORMAL_SHARE), roundDamage(most * LUNATIC_SHARE)];
  const usual = loadout.abnormal ? abnormal : most;
  const start = rule?.alwaysLunatic ? lunatic : bar === undefined ? usual : lunatic + bar * (most - lunatic);
  const spared = talentValue(fighter, loadout.talents, 'SanAttackSub', talentsOfType(fighter, 'SanAttackSub'));
  return { start, abnormal, lunatic, cost: (rule?.cost[end] ?? 0) * perMille(-spared) };
}

/** The same, for a hero who drinks before the bar is empty. */
export function restored(sanity: Sanity, points: number): Sanity {
  return { ...sanity, start: sanity.start + points };
}
