import {
  ACTIONS,
  ATTACK_CAUSES,
  CLASH_REASONS,
  HIT_CLASSES,
  MULTIPLIER_CODES,
  PHASES,
  PUNISH_CHECKS,
  TIERS,
} from '../../../core/other-games/punish-counter/index.ts';
import {
  described,
  enumeration,
  flag,
  inputObject,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  text,
} from '../../schema.ts';
import { MECHANIC_LIMITS } from '../limits.ts';
import { checks, damage, label, overridesOf, summary } from '../schema.ts';
import { bonus, frames, LONGEST_ROUND, metres, multiplier } from './tuning.ts';

const action = enumeration('PunishAction', 'What kind of move it is. STRIKE by default.', ACTIONS);
const punishCheck = enumeration('PunishCheckCode', 'A condition of a punish counter.', PUNISH_CHECKS);
export const hitClass = enumeration('PunishHitClass', 'What kind of hit it is.', HIT_CLASSES);
export const clashReason = enumeration('PunishClashReason', 'What settles a clash.', CLASH_REASONS);

const hitFields = {
  tier: enumeration('PunishTier', "The move's class, which sets its bonus.", TIERS),
  damage: damage('Before any bonus.'),
  hitstun: frames('In frames, before any bonus.'),
  action: optional(action),
  counterHitMultiplier: optional(multiplier('Its damage on a counter-hit. Without it the move has none.')),
  crush: optional(flag('A slow normal that crush-counters startup.')),
  pushback: optional(metres('In metres.')),
  override: optional(overridesOf(bonus, "This move's exceptions to its tier.")),
};

export const hit = inputObject('PunishHitInput', 'The attack that connects.', {
  ...hitFields,
  active: optional(frames('The frames on which it can hit. With `recovery`, it gives the frame advantage.', 1)),
  recovery: optional(frames('The frames after the last active one.')),
});

export const victim = inputObject('PunishVictimInput', 'The fighter who is hit, on that frame.', {
  phase: enumeration('PunishPhase', "Where they are in their move, if they're in one.", PHASES),
  action: optional(action),
  framesSinceRecovery: optional(
    integer('For IDLE: 0 on the first frame after recovery.', { minimum: 0, maximum: LONGEST_ROUND }),
  ),
  buttonHeld: optional(flag('An attack button is down.')),
  framesSincePress: optional(
    integer('For a press that has started no move yet: 0 on its own frame.', { minimum: 0, maximum: LONGEST_ROUND }),
  ),
  specialPending: optional(flag('A special waits in the buffer.')),
  whiffed: optional(flag("Their move's active frames touched nothing.")),
  invincible: optional(flag('They are in invincible frames.')),
  noPunishCounterTaken: optional(flag('Their move is armoured.')),
  nearWall: optional(flag("They are near the stage's edge, which allows wall carry.")),
});

export const frameMove = inputObject('PunishMoveInput', "A move's frame data.", {
  id: label('Unique among the moves.'),
  startup: frames('The frames before the first active one.'),
  active: frames('The frames on which it can hit.', 1),
  recovery: frames('The frames after the last active one.'),
  ...hitFields,
  range: optional(metres('In metres. Without it the move reaches any distance.')),
  priority: optional(integer('The higher wins a clash. 0 by default.', { minimum: 0, maximum: 1000 })),
  blockstun: optional(frames('0 by default.')),
  invincibleFrames: optional(frames('How many of its first frames absorb hits.')),
  noPunishCounterTaken: optional(flag('Armour: it takes damage, but no punish counter, and carries on.')),
  special: optional(flag('Its press waits in the special-move buffer.')),
});

export const moves = list("A character's frame data.", frameMove, { maxItems: MECHANIC_LIMITS.moves });

const cue = object('PunishCue', 'The feedback that tells one class of hit from another.', {
  spark: text("The hitspark's colour."),
  sound: text("The sound's name."),
  screenFlash: flag('Whether the screen flashes.'),
  training: text('What training mode prints.'),
});

const step = object('PunishDamageStep', 'A multiplier of the damage.', {
  code: enumeration('PunishMultiplier', 'What gives it.', MULTIPLIER_CODES),
  multiplier: number('The multiplier.'),
  damage: number('The damage after it, before rounding.'),
});

export const outcome = object('PunishOutcome', 'What a hit does, and why.', {
  punishCounter: flag('Whether every check passes.'),
  hitClass: described(hitClass, 'The highest class that the hit fits.'),
  reason: nullable(punishCheck, 'The first failed check; null for a punish counter.'),
  summary,
  landed: flag('False when invincibility absorbs the hit.'),
  damage: integer('Rounded up.'),
  hitstun: integer('In frames.'),
  advantage: nullable(
    integer('How many frames sooner than the victim the attacker acts, after a hit on the first active frame.'),
    'Null unless a strike with `active` and `recovery` lands and leaves the victim standing.',
  ),
  normalAdvantage: nullable(integer('The same for a normal hit, which has no bonus.')),
  knockdown: flag('Whether the victim is knocked down.'),
  meter: number('The share of a bar that the attacker gains.'),
  wallCarry: number("The extra pushback, as a share of the move's own."),
  pushback: number('In metres, with the wall carry.'),
  trade: flag('Whether the bonus was cut for an active-frame trade.'),
  multiplier: number('Of the damage: the largest on offer, never their product.'),
  steps: list('Where the multiplier comes from.', step),
  attackState: flag("The victim's attack-state flag."),
  causes: list('Why the flag is set.', enumeration('PunishAttackCause', 'What sets the flag.', ATTACK_CAUSES)),
  alsoFits: list('The lesser classes that the hit also fits.', hitClass),
  cue: nullable(cue, 'Null when the hit is absorbed.'),
  checks: checks('PunishCheck', 'Every condition, also after one fails.', punishCheck),
});
