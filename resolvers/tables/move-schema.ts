import {
  CURVE_KINDS,
  type CurveKind,
  type MoveFacts,
  type PartFacts,
  STANCES,
  type StartFigures,
} from '../../core/facts.ts';
import type { MoveFlagName } from '../../core/verdicts/move-flags.ts';
import { described, enumeration, flag, integer, list, nullable, number, object, prose, text } from '../schema.ts';
import { moveFlagSchema, projectileKindSchema, rangeSchema, rulesetSchema } from '../verdicts/schema.ts';
import { bandKindSchema } from '../verdicts/windows.ts';
import { damageTypeSchema } from './kinds.ts';
import { type FieldsOf, nameFields, originsSchema } from './provenance.ts';

const bandSchema = object(
  'Band',
  "A window on a part's timeline. It includes its start, and its end only if that is 1.",
  {
    kind: bandKindSchema,
    start: number('The fraction of the animation at which it opens.'),
    end: number('The fraction at which it closes.'),
    dispute: nullable(
      prose("How the game's own animation data contradicts it, or that only the article or the scripts have it."),
    ),
  },
);

const curveSchema = object('Curve', 'An animation curve, from which windows are read.', {
  keyframes: list(
    'In time order. A curve with none is known to be absent.',
    object('Keyframe', "A curve's value from one moment on.", {
      time: number('A fraction of the animation.'),
      value: number('The value.'),
    }),
  ),
  dispute: nullable(prose("How the game's own animation data contradicts it, if it does.")),
});

const CURVE_NAMES: Record<CurveKind, string> = {
  counter: 'skillCounterAttack',
  parry: 'skillParry',
  beatBack: 'skillBeatBack',
  defence: 'skillDefence',
  invulnerable: 'skillMuteki',
  hand: 'skillHand',
};

export function eachCurve<Value>(make: (kind: CurveKind) => Value): Record<CurveKind, Value> {
  return Object.fromEntries(CURVE_KINDS.map((kind) => [kind, make(kind)])) as Record<CurveKind, Value>;
}

const intervalSchema = object('Interval', "A stretch of a part's animation.", {
  start: number('The fraction at which it starts.'),
  end: number('The fraction at which it ends.'),
});

const hitTimingSchema = object('HitTiming', 'When a part acts, as fractions of its animation. Here null means never.', {
  active: list('Each opening of its attack box. Shots are not listed.', intervalSchema),
  strikes: list('When a Backstab or an Execution strikes.', number('A fraction.')),
  armour: list('When its armour is up.', intervalSchema),
  exit: nullable(number('The earliest that a follow-up begins.')),
  runExit: nullable(number('The earliest that its owner can walk away.')),
  combo: nullable(intervalSchema, 'When a follow-up can be queued.'),
  recovers: nullable(flag('Whether a recovery animation follows. Null after an import by an earlier release.')),
});

export const partFacts = {
  priority: nullable(integer("A counter needs a priority above the attack's.")),
  counterable: nullable(flag('Whether it can be countered.')),
  counterRebound: nullable(flag('Whether a counter staggers its owner.')),
  keep: nullable(flag('Whether countering with it cancels the hit and carries on, without move 105.')),
  parryable: nullable(flag('Whether it can be parried.')),
  parryRebound: nullable(flag('Whether a parry can stagger its owner.')),
  blockable: nullable(flag('Whether it can be blocked.')),
  blockRebound: nullable(flag('Whether its owner can bounce off a guard.')),
  beatsBack: nullable(flag("Whether, as the defender's row, it may beat a hit back.")),
  stance: nullable(enumeration('Stance', 'The kind of guard that a part holds.', STANCES)),
  projectile: nullable(projectileKindSchema),
  unlockValue: nullable(number('The `SkillOpen` talent value that it needs; 0 is always unlocked.')),
  rate: nullable(number('The multiplier of the attack stat.')),
  power: nullable(number('Flat damage, added after `rate`.')),
  poiseDamage: nullable(number('Poise damage.')),
  resilienceDamage: nullable(number('Resilience damage.')),
  armour: nullable(number('Extra Poise while it plays.')),
  guard: nullable(number('Guard while it plays.')),
  guardBreak: nullable(number("Its strength against the defender's Guard.")),
  rageOnUse: nullable(number("The game's `RageAdd`.")),
  rageOnHit: nullable(number("The game's `RageAddHit`.")),
  rageCost: nullable(number('The Rage that it costs.')),
  staminaCost: nullable(number('The stamina that it costs.')),
  sanityGain: nullable(number('The Sanity that its owner gains.')),
  sanityDamage: nullable(number('The Sanity that its victim loses.')),
  backMultiplier: nullable(number('The damage multiplier from behind.')),
  damageReduction: nullable(number('Per mille off the damage taken while it plays.')),
  canCrit: nullable(flag('Whether it can be a critical hit.')),
  counterExit: nullable(number('The `skillExit` curve value at which an attacker that it counters recovers.')),
  note: nullable(prose("The source's note.")),
  harmless: nullable(flag("Whether it can't hit, as a wind-up can't.")),
  timing: nullable(hitTimingSchema),
  duration: nullable(number('The length of its animation in seconds. Only a correction gives it.')),
  damageType: nullable(damageTypeSchema, 'The attack stat that it uses.'),
  defenceType: nullable(damageTypeSchema, 'The resistance that it meets.'),
  falloff: nullable(rangeSchema, 'The metres over which its damage falls to nothing, if 0 < min < max.'),
  perSecond: nullable(flag('Whether it deals its figures each second rather than once.')),
} satisfies FieldsOf<PartFacts>;

export const partSchema = object('Part', 'One part of a move: a row. A null field is unknown.', {
  number: integer('Its number within the move, from 1.'),
  ...partFacts,
  windows: list('Its known windows, under the ruleset asked for. A null curve may hide more.', bandSchema),
  curves: object(
    'Curves',
    "A part's animation curves. A null curve is unknown.",
    eachCurve((kind) => nullable(curveSchema, `The game's \`${CURVE_NAMES[kind]}\`.`)),
  ),
  origins: originsSchema,
});

const claimSchema = object('Claim', 'What the wiki says of a move as a whole.', {
  value: flag('True: at least one part has the flag. False: no part that does damage has it.'),
  stated: flag('False where the wiki merely does not call the move unblockable.'),
  disputed: flag("Whether the game's own flags contradict it, so that it settles nothing."),
});

const shotSchema = object('Shot', 'Something that a move fires.', {
  parts: nullable(list('The parts that fire it; null for all of them.', integer('A part number.'))),
  projectile: projectileKindSchema,
  reflectable: flag('Whether it can be reflected.'),
});

export const moveFacts = {
  internalName: nullable(text("The game's own name for it.")),
  category: nullable(text('Such as light, heavy or art.')),
  needsTalent: nullable(integer('The id of the talent that unlocks it; null if none gates it.')),
  ranged: nullable(flag('Whether it is a shot, a beam or a thrown weapon.')),
  rate: nullable(rangeSchema, 'The multiplier of the attack stat, for parts that have none of their own.'),
  power: nullable(rangeSchema, 'Flat damage, for parts that have none of their own.'),
  poiseDamage: nullable(rangeSchema, 'Poise damage, for parts that have none of their own.'),
  guardBreak: nullable(rangeSchema, 'Guard break, for parts that have none of their own.'),
  resilienceDamage: nullable(rangeSchema, 'Resilience damage, for parts that have none of their own.'),
  startRange: nullable(
    object('StartRange', 'The distances at which the AI starts a move, not its reach.', {
      min: number('The nearest, in metres.'),
      max: nullable(number('The farthest, in metres; null for no limit.')),
    }),
  ),
  statuses: list('What it inflicts.', prose('A status.')),
  note: nullable(prose("The source's note.")),
  attacks: nullable(flag('Whether it attacks at all: false for a roar, an idle or a summons.')),
  damageTypes: nullable(list('What it deals, for parts that have no type of their own.', damageTypeSchema)),
  shots: nullable(list('What it fires. None listed means that it fires nothing.', shotSchema)),
  phases: nullable(list('The phases in which it is used.', integer('A phase.'))),
  encounters: nullable(list('The only encounters in which it is used; null for all.', text("An encounter's name."))),
  condition: nullable(prose('When it is used, beyond its phases.')),
  aiAngles: nullable(list('The degrees off its facing, to either side, at which the AI starts it.', rangeSchema)),
  aiCone: nullable(number('The widest of `aiAngles`.')),
  aiChance: nullable(rangeSchema, 'How often in 100 the AI picks it when it may.'),
  aiCooldown: nullable(number('The seconds before the AI picks it again.')),
  claims: nullable(
    object('Claims', 'What the wiki says of answering a move.', {
      blockable: nullable(claimSchema, 'Of blocking it.'),
      parryable: nullable(claimSchema, 'Of parrying it.'),
      counterable: nullable(claimSchema, 'Of countering it.'),
    }),
  ),
} satisfies FieldsOf<Omit<MoveFacts, 'name'> & StartFigures>;

export const moveSchema = object('Move', "One of a fighter's moves.", {
  fighter: integer("Its owner's id."),
  number: integer("The game's number for it."),
  ...nameFields,
  aliases: list('Other names that find it.', text('A name.')),
  ...moveFacts,
  flags: object('MoveFlags', 'What at least one part of a move allows, whoever defends.', {
    blockable: described(moveFlagSchema, 'Blocking it.'),
    parryable: described(moveFlagSchema, 'Parrying it.'),
    counterable: described(moveFlagSchema, 'Countering it, given a high enough priority.'),
    reflectable: described(moveFlagSchema, 'Reflecting it.'),
  } satisfies Record<MoveFlagName, unknown>),
  damage: nullable(rangeSchema, 'What one whole use deals to `against`. Null if unknown, or if it hits nothing.'),
  against: nullable(integer('The id of the fighter that `damage` is worked out for.')),
  opening: nullable(
    rangeSchema,
    "The share of its last part that is left after the last hit, cautious to generous. It needs the game's tables.",
  ),
  variants: list("The numbers of its variants, such as Viola's red and blue bullets.", integer('A move number.')),
  variantOf: nullable(integer('For a variant, the move whose flags and windows it shares.')),
  rules: rulesetSchema,
  parts: list('Its parts, in order.', partSchema),
  origins: originsSchema,
});
