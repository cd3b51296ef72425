import { message } from '../../messages/message.ts';
import { attributeSaid } from '../builds/attributes.ts';
import { ATTRIBUTES, type AttributeCurve, type Facts, type Fighter } from '../facts.ts';
import type { SoftCap } from '../shapes.ts';

/** What an attribute is raised for. Each counts for the attribute that weighs most in it. */
const MAIN_STATS = ['attack', 'hp', 'defence', 'stamina'] as const;
/** The wiki gives the curves at every fifth score, so the built-in facts and the game's tables agree on these. */
const STEP = 5;

/** The last score before the curve rises at less than half of its steepest. */
function kneeOf(curve: AttributeCurve): number | undefined {
  const marks = curve.filter(([score]) => score % STEP === 0);
  const slopes = marks.slice(1).map(([score, value], index) => {
    const [from = 0, before = 0] = marks[index] ?? [];
    return (value - before) / (score - from);
  });
  const steepest = Math.max(...slopes);
  return marks[slopes.findLastIndex((slope) => slope >= steepest / 2) + 1]?.[0];
}

export function softCapsOf({ attributeCurves }: Facts, hero: Fighter): SoftCap[] {
  return MAIN_STATS.flatMap((stat) => {
    const [weights = {}, curve] = [hero.scaling?.[stat]?.weights, attributeCurves?.[stat]];
    const name = ATTRIBUTES.reduce((a, b) => ((weights[b] ?? 0) > (weights[a] ?? 0) ? b : a));
    const score = curve && weights[name] ? kneeOf(curve) : undefined;
    if (score === undefined) return [];
    const text = message('plan.softCap', { attribute: attributeSaid(name), score, stat });
    return { attribute: name.toUpperCase() as SoftCap['attribute'], score, text };
  });
}
