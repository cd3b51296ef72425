import { message } from '../../messages/message.ts';
import { attributeSaid, levelOf, MAX_LEVEL } from '../builds/attributes.ts';
import { grownStat, growsWith, MAX_SCORE } from '../builds/growth.ts';
import { finalStat } from '../builds/loadout.ts';
import type { HeroSheet } from '../builds/read.ts';
import { middleOf } from '../damage/ranges.ts';
import { defenceTypeOf, ELEMENTS_BY_TYPE, typesOf } from '../damage/strike.ts';
import { reworked, type Use } from '../damage/use.ts';
import {
  ATTRIBUTES,
  type Attribute,
  type AttributeScores,
  type Facts,
  type Range,
  type SetPiece,
  STAT_NAMES,
  type StatName,
} from '../facts.ts';
import { optionalText } from '../said.ts';
import type { AttributeAdvice, CurvePoint } from '../shapes.ts';
import { usesToKill } from './attacks.ts';
import type { UsedMove } from './moves.ts';
import { countToDie, hardestHitOf, usesToDie } from './threats.ts';

// What more points in one attribute would do to a fight.

export interface Growing {
  facts: Facts;
  hero: HeroSheet;
  scores: AttributeScores;
  /** The points that the hero can still gain. */
  spare: number;
}

export function growingOf(facts: Facts, hero: HeroSheet, hypothetical = false): Growing | null {
  const { fighter, scores } = hero;
  return scores && { facts, hero, scores, spare: hypothetical ? Infinity : MAX_LEVEL - levelOf(fighter, scores) };
}

/** The hero with one other score. Only `stats` are worked out again. */
function withScore(
  { facts, hero, scores }: Growing,
  attribute: Attribute,
  score: number,
  stats: readonly StatName[],
): HeroSheet {
  const { fighter, block, loadout, level } = hero;
  const raised = { fighter, block, loadout, stats: { ...hero.stats }, scores: { ...scores }, level };
  raised.scores[attribute] = score;
  for (const stat of stats) {
    if (!growsWith(fighter, stat, attribute)) continue;
    raised.stats[stat] = finalStat(fighter, loadout, stat, grownStat(facts, fighter, raised.scores, stat));
  }
  return raised;
}

type Found = Pick<AttributeAdvice, 'points' | 'score' | 'after'> & { attribute: Attribute };

/** `better` gives the new count if it is better. No stat falls as a score rises, so halving finds the fewest points. */
function fewestPoints(
  growing: Growing,
  stats: readonly StatName[],
  better: (hero: HeroSheet) => Range | null,
): Found | null {
  const { scaling } = growing.hero.fighter;
  const weightOf = (name: Attribute): number => Math.max(...stats.map((stat) => scaling?.[stat]?.weights[name] ?? 0));
  // The weightiest is likeliest to win, and then limits the search of the others.
  const attributes = ATTRIBUTES.filter((name) => weightOf(name) > 0).sort((a, b) => weightOf(b) - weightOf(a));
  let found: Found | null = null;
  for (const attribute of attributes) {
    const now = growing.scores[attribute];
    let least = 1;
    let most: number = Math.min(MAX_SCORE - now, found ? found.points - 1 : growing.spare);
    // Most answers are a few points away, so the step grows until one is found. A rival's most rules it out at once.
    for (let points: number = found ? most : 1; least <= most; ) {
      const after = better(withScore(growing, attribute, now + points, stats));
      if (after) found = { attribute, points, score: now + points, after };
      if (after) most = points - 1;
      else least = points + 1;
      points = found ? Math.floor((least + most) / 2) : Math.min(most, 4 * points);
    }
  }
  return found;
}

function adviceOf(
  id: 'fight.quickerKill' | 'fight.longerLife',
  { hero }: Growing,
  found: Found,
  { move }: UsedMove,
  before: Range,
  part?: string,
): AttributeAdvice {
  const { attribute, points, score, after } = found;
  const counts = { isBound: after.min < after.max, uses: after.max, hits: after.min - 1 };
  const text = message(id, {
    hero: hero.fighter,
    attribute: attributeSaid(attribute),
    points,
    score,
    move,
    part: optionalText(part),
    ...counts,
  });
  return {
    attribute: attribute.toUpperCase() as Uppercase<Attribute>,
    points,
    score,
    after,
    move: move.number,
    before,
    text,
  };
}

/** Counts are compared at their cautious end, so that the advice holds wherever in a range the truth lies. `part` names what is hit, if not the body. */
export function quickerKill(growing: Growing, attack: UsedMove, part?: string): AttributeAdvice | null {
  const before = usesToKill(attack);
  if (!before || before.max === 1) return null;
  const found = fewestPoints(growing, ['attack'], (hero) => {
    const after = usesToKill(reworked(attack, { striker: hero }));
    return after && after.max < before.max ? after : null;
  });
  return found && adviceOf('fight.quickerKill', growing, found, attack, before, part);
}

/** About the enemy's hardest single hit. */
export function longerLife(growing: Growing, threats: readonly UsedMove[]): AttributeAdvice | null {
  const hits = threats.map((threat) => middleOf(hardestHitOf(threat)));
  const threat = threats[hits.indexOf(Math.max(...hits))];
  const singles: Use[] = [
    ...(threat?.blows ?? []).map((blow) => ({ blows: [blow], harms: [], damage: null })),
    ...(threat?.harms ?? []).map((harm) => ({ blows: [], harms: [harm], damage: null })),
  ];
  const [use] = singles.sort((a, b) => (hardestHitOf(b)?.max ?? 0) - (hardestHitOf(a)?.max ?? 0));
  const before = use && countToDie(growing.hero, use, hardestHitOf);
  if (!threat || !before) return null;
  const types = [
    ...use.blows.flatMap((blow) => typesOf(blow).map((type) => defenceTypeOf(blow, type))),
    ...use.harms.map(({ piece }) => piece.damageType ?? 'PHYSICAL'),
  ];
  const meets = types.map((type) => ELEMENTS_BY_TYPE[type]?.resistance ?? 'defence');
  const found = fewestPoints(growing, ['hp', ...meets], (hero) => {
    const after = countToDie(hero, reworked(use, { victim: hero }), hardestHitOf);
    return after && after.min > before.min ? after : null;
  });
  return found && adviceOf('fight.longerLife', growing, found, threat, before);
}

/** The fight at each score of an attribute, from the present one to the highest within reach. */
export function curveOf(
  growing: Growing,
  attribute: Attribute,
  attack?: Use,
  threat?: Use,
  gate?: SetPiece,
): CurvePoint[] {
  const now = growing.scores[attribute];
  const level = levelOf(growing.hero.fighter, growing.scores);
  return Array.from({ length: Math.min(MAX_SCORE - now, growing.spare) + 1 }, (_, points) => {
    const hero = withScore(growing, attribute, now + points, STAT_NAMES);
    const [dealt, taken] = [
      attack && reworked(attack, { striker: hero }),
      threat && reworked(threat, { victim: hero }),
    ];
    return {
      score: now + points,
      level: level + points,
      hp: hero.stats.hp,
      attack: hero.stats.attack,
      defence: hero.stats.defence,
      damage: dealt?.damage ?? null,
      usesToKill: dealt ? usesToKill(dealt, gate) : null,
      threatDamage: taken?.damage ?? null,
      usesToDie: taken ? usesToDie(hero, taken) : null,
    };
  });
}
