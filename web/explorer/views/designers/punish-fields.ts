import { ACTIONS, PHASES } from '../../../../core/other-games/punish-counter/attack-state.ts';
import { ATTACK_PHASES, TIERS } from '../../../../core/other-games/punish-counter/tuning.ts';
import type { Fields } from '../../form/field.ts';
import { amount, choice, flag, tick, within } from './fields.ts';

const OF_TIER = { blank: 'As its class' };

export const PUNISH_GROUPS: Record<string, Fields> = {
  'The hit': {
    ...within('hit', {
      tier: choice('Your hit', TIERS, { fallback: 'LIGHT' }),
      action: choice('Kind', ACTIONS, { fallback: 'STRIKE' }),
      damage: amount('Damage', { fallback: '100' }),
      hitstun: amount('Hitstun (frames)', { fallback: '12' }),
      active: amount('Active frames', { fallback: '2' }),
      recovery: amount('Recovery frames', { fallback: '7' }),
    }),
    ...within('victim', {
      phase: choice('The victim is in', PHASES, { fallback: 'STARTUP' }),
      victimAction: choice('Their move is a', ACTIONS, { path: 'action', fallback: 'STRIKE' }),
    }),
  },
  'More about the victim': within('victim', {
    framesSinceRecovery: amount('Frames since recovery', { blank: 'Long ago' }),
    framesSincePress: amount('Frames since a press', { blank: 'No press' }),
    whiffed: tick('Their move missed'),
    buttonHeld: tick('They hold a button'),
    specialPending: tick('A special is buffered'),
    invincible: tick('They are invincible'),
    noPunishCounterTaken: tick('They have armour'),
    nearWall: tick('They are near a wall'),
  }),
  'More about the hit': within('hit', {
    counterHitMultiplier: amount('Counter-hit multiplier', { blank: 'None' }),
    pushback: amount('Pushback (m)', { blank: '0' }),
    crush: tick('It crushes startup'),
    ...within('override', {
      damageMultiplier: amount('Punish multiplier', OF_TIER),
      extraHitstun: amount('Extra hitstun (frames)', { ...OF_TIER, path: 'hitstun' }),
      knockdown: flag('Knocks down', OF_TIER),
      meter: amount('Meter gained (0 to 1)', OF_TIER),
      wallCarry: amount('Wall carry (0 to 1)', OF_TIER),
    }),
  }),
  "The game's tuning": within('tuning', {
    phases: choice('Punishable in', ATTACK_PHASES, { isList: true }),
    counterHitPhases: choice('Counter-hit in', ATTACK_PHASES, { isList: true }),
    lingerFrames: amount('Lingers for (frames)'),
    bufferFrames: amount('Buffer (frames)'),
    crushMultiplier: amount('Crush multiplier'),
    tradeShare: amount("A trade's share of the bonus"),
    tradeKnockdown: flag('A trade knocks down'),
    punishWhiffs: flag('A miss can be punished'),
  }),
};

export const PUNISH_FIELDS: Fields = Object.assign({}, ...Object.values(PUNISH_GROUPS));
