import { exact } from '../damage/ranges.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type AttributeCurve,
  type AttributeScores,
  type Facts,
  type Fighter,
  type Range,
  type StatBlock,
  type StatName,
} from '../facts.ts';
import { memoize } from '../memo.ts';
import { storedStat } from './sheet.ts';

export const MAX_SCORE = 99;

/** How far a stat can lie from a straight line between the wiki's 15 scores. tests/builds checks it at every score. */
const LINE_ERRORS: Partial<Record<StatName, number>> = { hp: 14, pierceResistance: 10, critRate: 0 };
const USUAL_LINE_ERROR = 3;

interface Reading extends Range {
  /** On the straight line between the neighbouring scores, rounded. */
  line: number;
}

/** A reading for each score, from 1. There is none outside the scores that the curve lists. */
const readingsOf = memoize((curve: AttributeCurve): (Reading | undefined)[] =>
  Array.from({ length: MAX_SCORE + 1 }, (_, score) => {
    const [below, above] = [curve.findLast(([at]) => at <= score), curve.find(([at]) => at >= score)];
    if (!below || !above) return undefined;
    const along = below === above ? 0 : (score - below[0]) / (above[0] - below[0]);
    return { min: below[1], max: above[1], line: Math.round(below[1] + (above[1] - below[1]) * along) };
  }),
);

/** The scores that a hero's stat block stands for, if its context says. */
export function scoresOf(hero: Fighter, { context }: StatBlock): AttributeScores | null {
  if (context === 'start') return hero.attributes ?? null;
  if (context === 'arcade') return hero.arcadeAttributes ?? null;
  const score = Number(/^attributes-(\d+)$/.exec(context)?.[1]);
  return score ? (Object.fromEntries(ATTRIBUTES.map((name) => [name, score])) as AttributeScores) : null;
}

interface Growth {
  terms: [Attribute, number][];
  flat: number;
  /** The stat as it is published at other scores. */
  published: { scores: AttributeScores; value: number }[];
}

const growthOf = memoize((hero: Fighter) => {
  const growths: Partial<Record<string, Growth>> = {};
  for (const [stat, { weights, flat }] of Object.entries(hero.scaling ?? {})) {
    const published = hero.stats.flatMap((block) => {
      const [scores, value] = [scoresOf(hero, block), storedStat(hero, block, stat as StatName)];
      return scores && value !== null ? { scores, value } : [];
    });
    const terms = (Object.entries(weights) as Growth['terms']).filter(([, weight]) => weight > 0);
    growths[stat] = { terms, flat, published };
  }
  return growths;
});

export function growsWith(hero: Fighter, stat: StatName, attribute: Attribute): boolean {
  return (hero.scaling?.[stat]?.weights[attribute] ?? 0) > 0;
}

function fromCurve(
  curve: AttributeCurve,
  { terms, flat }: Growth,
  scores: AttributeScores,
  error: number,
): Range | null {
  const readings = readingsOf(curve);
  let [min, max, line] = [0, 0, 0];
  for (const [attribute, weight] of terms) {
    const reading = readings[scores[attribute]];
    if (!reading) return null;
    min += weight * reading.min;
    max += weight * reading.max;
    line += weight * reading.line;
  }
  const whole = (sum: number): number => Math.floor(sum / 1000) + flat;
  return { min: Math.max(whole(min), whole(line) - error), max: Math.min(whole(max), whole(line) + error) };
}

/** What a hero's attributes alone make of a stat: exact where the facts allow, and else a range that surely holds it. */
export function grownStat(facts: Facts, hero: Fighter, scores: AttributeScores, stat: StatName): Range | null {
  const growth = growthOf(hero)[stat];
  if (!growth) return hero.scaling ? exact(0) : null;
  if (growth.terms.length === 0) return exact(growth.flat);
  const curve = facts.attributeCurves?.[stat];
  const range = curve ? fromCurve(curve, growth, scores, LINE_ERRORS[stat] ?? USUAL_LINE_ERROR) : null;
  for (const { scores: at, value } of growth.published) {
    let [noLower, noHigher] = [true, true];
    for (const [attribute] of growth.terms) {
      noLower &&= scores[attribute] >= at[attribute];
      noHigher &&= scores[attribute] <= at[attribute];
    }
    if (noLower && noHigher) return exact(value);
    if (range && noLower) range.min = Math.min(range.max, Math.max(range.min, value));
    if (range && noHigher) range.max = Math.max(range.min, Math.min(range.max, value));
  }
  return range;
}
