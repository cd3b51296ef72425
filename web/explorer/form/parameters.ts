// The parameters of the questions about Pascal's Wager, in a player's words.
import { AUTO_SKILLS, GUARDINGS } from '../../../core/exchange/types.ts';
import { ATTRIBUTES } from '../../../core/facts/builds.ts';
import { DAMAGE_TYPES, PROJECTILE_KINDS } from '../../../core/facts.ts';
import { MECHANICS, type Mechanic, mechanicColumn } from '../../../core/mechanics.ts';
import { labelOf, RULES_LABELS } from '../../common/labels.ts';
import type { Input } from '../api/call.ts';
import { SETTINGS } from '../my-hero/settings.ts';
import type { Params } from '../place.ts';
import { amount, choice, type Fields, flag, inputFrom, tick, words } from './field.ts';

const OF_ATTACK = { blank: 'Not given', follows: ['attacker', 'move', 'mechanic', 'by'] };
const OF_DEFENCE = { blank: 'Not given', follows: ['defender', 'using', 'mechanic', 'by'] };
const OF_SCENE = { blank: 'Not given', follows: ['mechanic'] };
const STORED = { blank: 'From the stats' };

const LANGUAGES = Object.entries({ en: 'English', de: 'German', ja: 'Japanese', zh: 'Chinese' }).map(
  ([value, label]) => ({
    value,
    label,
  }),
);

const WHO_AND_WHAT: Fields = {
  defender: words('Defender'),
  attacker: words('Attacker'),
  hero: words('Hero'),
  enemy: words('Enemy'),
  fighter: words('Fighter'),
  against: words('Against', { follows: ['fighter'] }),
  trap: words('Trap', { follows: ['attacker'] }),
  mechanic: choice('Answer', mechanicColumn('label')),
  move: words('Attack', { follows: ['attacker', 'by'] }),
  part: amount('Part of the attack', { blank: 'Every part', follows: ['attacker', 'move', 'by'] }),
  using: words("Defender's move", { follows: ['defender', 'mechanic', 'by'] }),
  usingPart: amount('Part of that move', { follows: ['defender', 'mechanic', 'using', 'by'] }),
  fraction: amount('Moment', { blank: '0 to 1', follows: ['by'] }),
  duration: amount('Length of your move (s)', { ...OF_DEFENCE, blank: 'Not measured' }),
  phase: amount('Phase', { blank: 'Any', follows: ['attacker', 'fighter'] }),
  lang: words('Language of names', { options: LANGUAGES, blank: 'The usual' }),
  topic: words('Topic'),
};

const SETUP: Fields = {
  talents: words('Talents', { isList: true }),
  trophies: words('Trophies', { isList: true }),
  statuses: words('Statuses', { isList: true }),
  ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, amount(labelOf(attribute))])),
  journey: amount('Journey', { blank: '1' }),
  rules: choice('Rules', RULES_LABELS),
  casual: tick('Casual mode'),
  abnormal: tick('Abnormal (low Sanity)'),
  egg: tick('Carrying the Egg of the Bearer'),
  hypothetical: tick('Allow more points than level 99 gives'),
  health: amount('Share of health left', { blank: '1' }),
};

const TABLES: Fields = {
  boss: flag('Bosses only', { blank: 'Either' }),
  verdict: choice('Only where the answer is', ['YES', 'NO', 'UNCERTAIN'], { blank: 'Anything' }),
  sort: choice('Order', { MOST: 'Most answered first', LEAST: 'Least answered first' }, { blank: "The game's" }),
  idles: tick('Show roars and idles'),
  attacks: flag('Attacks only', { blank: 'Either' }),
  variants: tick('Show variants'),
  limit: amount('At most this many rows'),
  offset: amount('Rows to skip'),
  rising: choice(
    'Attribute',
    ATTRIBUTES.map((attribute) => attribute.toUpperCase()),
  ),
};

const WHAT_IFS: Fields = {
  counterable: flag('Counterable', OF_ATTACK),
  parryable: flag('Parryable', OF_ATTACK),
  blockable: flag('Blockable', OF_ATTACK),
  reflectable: flag('Reflectable', OF_ATTACK),
  projectile: choice('Kind of shot', PROJECTILE_KINDS, OF_ATTACK),
  priority: amount("Attack's priority", OF_ATTACK),
  guardBreak: amount('Guard break', OF_ATTACK),
  rebound: flag('Staggers when answered', OF_ATTACK),
  blockRebound: flag('Bounces off a guard', OF_ATTACK),
  huge: flag('Huge', OF_ATTACK),
  usingPriority: amount("Defender's priority", OF_DEFENCE),
  usingGuard: amount("Defender's Guard", OF_DEFENCE),
  distance: amount('Distance (m)', OF_SCENE),
  bearing: amount('Angle (180 is from behind)', OF_SCENE),
  facing: amount('Facing (180 is face to face)', OF_SCENE),
  blockedHits: amount('Hits blocked so far', OF_SCENE),
  targeted: flag('The shot is aimed at you', OF_SCENE),
  shooterAlive: flag('The shooter is alive', OF_SCENE),
  resilience: amount('Resilience', OF_SCENE),
  stamina: amount('Stamina', OF_SCENE),
};

const FIGURES: Fields = {
  hp: amount('Health', STORED),
  attack: amount('Attack stat', STORED),
  defence: amount('Defence', STORED),
  critRate: amount('Critical chance (‰)', STORED),
  critDamage: amount('Critical bonus (‰)', STORED),
  stats: words('Stat block', STORED),
  attackerStats: words("Attacker's stat block", { ...STORED, follows: ['attacker'] }),
  defenderStats: words("Defender's stat block", { ...STORED, follows: ['defender'] }),
  rate: amount('Multiplier of the attack stat', OF_ATTACK),
  damageType: choice('Type of damage', DAMAGE_TYPES, OF_ATTACK),
  power: amount('Power', OF_ATTACK),
  bonus: amount('Bonus from talents (‰)', OF_ATTACK),
  backMultiplier: amount('Multiplier from behind', OF_ATTACK),
  backDamageRate: amount("Victim's multiplier from behind", OF_DEFENCE),
  reduction: amount('Damage reduction (‰)', OF_DEFENCE),
  critical: tick('Critical hit'),
  weakPoint: tick('On a weak point'),
  bleeding: tick('The victim is bleeding'),
  enemyStats: words("Enemy's stat block", { ...STORED, follows: ['attacker'] }),
  enemyStatuses: words("Enemy's statuses", { isList: true }),
};

const EXCHANGE: Fields = {
  hits: words('Hit'),
  by: choice('By', { ATTACKER: 'The attacker', DEFENDER: 'The defender' }),
  at: amount('When (s)'),
  strike: words('Strike'),
  strikeLands: flag('The strike back lands', OF_DEFENCE),
  invulnerable: flag('Invulnerable', OF_DEFENCE),
  guarding: choice('Guard up', GUARDINGS, OF_DEFENCE),
  autoSkill: choice("Elena's Impregnable", AUTO_SKILLS, OF_DEFENCE),
  ruledOut: choice('Rule out', mechanicColumn('label'), { isList: true }),
  attackerState: words('Attacker'),
  defenderState: words('Defender'),
  attackerGauges: words('Attacker just before'),
  defenderGauges: words('Defender just before'),
};

/** Any other parameter is a number, and goes by its own name in words. */
export const PARAMETERS: Fields = { ...WHO_AND_WHAT, ...SETUP, ...TABLES, ...WHAT_IFS, ...FIGURES, ...EXCHANGE };

/** The page's parameters as a request's input. Of the hero's settings, it gets those that it `takes`. */
export function inputOf(params: Params, takes: readonly string[] = [], fields = PARAMETERS): Input {
  const isSent = (name: string): boolean => takes.includes(name) || !['view', 'q', ...SETTINGS].includes(name);
  return inputFrom(fields, Object.fromEntries(Object.entries(params).filter(([name]) => isSent(name))));
}

export function mechanicOf({ mechanic }: Params): Mechanic | undefined {
  const read = inputOf({ mechanic }).mechanic;
  return MECHANICS.find((known) => known === read);
}
