import { notOneOf } from './errors.ts';

export const RULESET_NAMES = ['BOTH', 'ARTICLE', 'GAME'] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];
type Authority = Exclude<RulesetName, 'BOTH'>;

/** Every rule on which the counter article and the game's scripts differ. Nothing else may ask which ruleset it is. */
export interface Ruleset {
  name: RulesetName;
  /** Whether an answer must hold by the article too. The rules below, and so the figures, are then the scripts'. */
  weighsBoth: boolean;
  /** What a check cites when it rests on the rule alone. */
  source: string;
  /** Whether a talent opens the counter that it is named for, even if its table row lists no move. */
  namedTalentOpensCounter: boolean;
  counterWindowShowsMark: boolean;
  /** Whether a "keep" part turns into the counter, or only cancels the hit and carries on. */
  keepTurnsIntoCounter: boolean;
  keepCountersTraps: boolean;
  /** Whether a trap must still be counterable and in front. Neither ruleset checks its distance. */
  trapsNeedFlagAndAngle: boolean;
  /** Whether the counter strike lands by rule, or must connect like any other attack. */
  counterStrikeAlwaysLands: boolean;
  /** Patrick's and the Usurper's blocks first, and the Two-Faced Man's side. */
  enemyCounterExceptions: boolean;
  /** Who gains `rageOnHit`: the striker, or its victim given a talent. */
  rageOnHitGoesTo: 'STRIKER' | 'VICTIM';
  /** Whether the parry curve rises smoothly between keyframes, which opens the middle third of a box. */
  interpolatesParryCurve: boolean;
  parryStagger: 'HAND_BREAK' | 'HAND_WEAK';
  /** Which of Benita's two follow-ups answers a huge enemy. */
  hugeFollowUpVariant: 1 | 2;
  parabolicShotReturnsToShooter: boolean;
  reflectedShotUsesStatsOf: 'PARRIER' | 'SHOOTER';
  /** Whether a shooter that opts one kind of shot out of reflection is taken to opt them all out. */
  optOutCoversEveryShot: boolean;
  /** Whether Parry: Enhanced discounts every block, or only the perfect guard that the article calls a parry. */
  staminaDiscountOnEveryBlock: boolean;
}

const ARTICLE: Ruleset & { name: Authority } = {
  name: 'ARTICLE',
  weighsBoth: false,
  source: 'article',
  namedTalentOpensCounter: true,
  counterWindowShowsMark: true,
  keepTurnsIntoCounter: true,
  keepCountersTraps: true,
  trapsNeedFlagAndAngle: true,
  counterStrikeAlwaysLands: true,
  enemyCounterExceptions: false,
  rageOnHitGoesTo: 'STRIKER',
  interpolatesParryCurve: true,
  parryStagger: 'HAND_BREAK',
  hugeFollowUpVariant: 1,
  parabolicShotReturnsToShooter: true,
  reflectedShotUsesStatsOf: 'PARRIER',
  optOutCoversEveryShot: true,
  staminaDiscountOnEveryBlock: false,
};

const GAME: Ruleset & { name: Authority } = {
  name: 'GAME',
  weighsBoth: false,
  source: 'game-scripts',
  namedTalentOpensCounter: false,
  counterWindowShowsMark: false,
  keepTurnsIntoCounter: false,
  keepCountersTraps: false,
  trapsNeedFlagAndAngle: false,
  counterStrikeAlwaysLands: false,
  enemyCounterExceptions: true,
  rageOnHitGoesTo: 'VICTIM',
  interpolatesParryCurve: false,
  parryStagger: 'HAND_WEAK',
  hugeFollowUpVariant: 2,
  parabolicShotReturnsToShooter: false,
  reflectedShotUsesStatsOf: 'SHOOTER',
  optOutCoversEveryShot: false,
  staminaDiscountOnEveryBlock: true,
};

export const RULESETS: Record<RulesetName, Ruleset> = {
  BOTH: { ...GAME, name: 'BOTH', weighsBoth: true },
  ARTICLE,
  GAME,
};

export function rulesetOf(name: RulesetName = 'BOTH'): Ruleset {
  if (!RULESET_NAMES.includes(name)) throw notOneOf('rules', RULESET_NAMES, name);
  return RULESETS[name];
}

/** The source whose rules these are not. */
export function otherRuleset({ name }: Ruleset): Ruleset & { name: Authority } {
  return name === 'ARTICLE' ? GAME : ARTICLE;
}
