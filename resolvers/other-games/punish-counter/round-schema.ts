import type { TInteger } from 'typebox';
import { STICKS, STOPS, STUN_KINDS } from '../../../core/other-games/punish-counter/index.ts';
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
import { label, summary } from '../schema.ts';
import { clashReason, hitClass, moves, outcome } from './hit-schema.ts';
import { LONGEST_ROUND, metres } from './tuning.ts';

/** A stun can run past the end of the longest round. */
function frame(description: string, minimum = 0): TInteger {
  return integer(description, { minimum, maximum: 2 * LONGEST_ROUND });
}

const TWO = { minItems: 2, maxItems: 2 };
const moveId = label("The move's id.");

const input = inputObject('PunishControlsInput', 'The controls from one frame on.', {
  frame: frame('Counted from the start of the round.'),
  hold: optional(frame('How many frames it lasts; 1 by default.', 1)),
  button: optional(label("A move's id: pressed on the first frame, and held for the rest.")),
  stick: optional(enumeration('PunishStick', 'Where the stick is.', STICKS)),
});

export const players = list(
  'The left player, then the right.',
  inputObject('PunishPlayerInput', 'One player of a simulation.', {
    character: label('The name that the statistics go by.'),
    moves,
    inputs: list('The input history, in frame order.', input, { maxItems: MECHANIC_LIMITS.inputs }),
  }),
  TWO,
);

const playerState = object('PunishPlayerState', 'One player between two frames.', {
  position: metres('Metres from the left wall.'),
  health: integer('0 is a knockout.', { minimum: 0, maximum: 1_000_000 }),
  meter: number('In bars.', { minimum: 0 }),
  move: nullable(
    object('PunishMoveState', 'The move in progress, kept while the flag outlasts it.', {
      id: moveId,
      startedAt: frame('Its first frame.'),
      connected: flag('Whether it has touched the other player.'),
    }),
  ),
  stun: nullable(
    object('PunishStunState', "Why the player can't act.", {
      kind: enumeration('PunishStunKind', 'What caused it.', STUN_KINDS),
      until: frame('The first frame on which they can.'),
    }),
  ),
  buffer: nullable(object('PunishBufferState', 'A press that waits.', { id: moveId, pressedAt: frame('Its frame.') })),
  projectile: nullable(
    object('PunishProjectileState', 'A projectile in flight.', {
      id: moveId,
      firedAt: frame('Its first frame.'),
      origin: metres('Where it was fired from.'),
    }),
  ),
  attackState: flag('The attack-state flag on the last frame played.'),
});

export const roundState = object('PunishRoundState', 'A save state. Send it back as `state` to go on from it.', {
  frame: frame('The next frame to play.'),
  neutralFrom: frame("The first frame after the latest hit's stun."),
  players: list('The left player, then the right.', playerState, TWO),
});

const entryFields = {
  round: integer('From 1.', { minimum: 1, maximum: 1_000_000 }),
  frame: frame('Counted from the start of the round.'),
  attacker: label('The character who hit.'),
  move: nullable(moveId),
  hitClass,
  damage: nullable(number('The damage done.', { minimum: 0 })),
  stun: frame("How many frames the victim then can't act."),
  roundEnder: flag('Whether the hit ended the round.'),
};

const logEntry = object('PunishLogEntry', 'One hit that landed.', entryFields);

export const submittedLog = list(
  'The hits, in order of round and frame.',
  inputObject(
    'PunishLogEntryInput',
    'One hit that landed. By default it is in round 1, stuns for 0 frames and ends nothing.',
    {
      ...entryFields,
      round: optional(entryFields.round),
      move: optional(entryFields.move),
      damage: optional(entryFields.damage),
      stun: optional(entryFields.stun),
      roundEnder: optional(entryFields.roundEnder),
    },
  ),
  { maxItems: MECHANIC_LIMITS.logEntries },
);

export const only = optional(described(hitClass, 'The class that `events` is filtered to; PUNISH_COUNTER by default.'));

const shareFields = {
  total: integer('How many hits.'),
  punishCounters: integer('How many of them were punish counters.'),
  rate: nullable(number('Their share; null when there were no hits.')),
};
const share = object('PunishShare', 'The punish counters among some hits.', shareFields);

export const statistics = object('PunishStatistics', 'What a log of hits adds up to.', {
  summary,
  rounds: integer('How many rounds have a hit.'),
  hits: described(share, 'Over all hits.'),
  characters: list(
    'Over the hits that each character landed.',
    object('PunishCharacterShare', "One character's hits.", { character: text('The name.'), ...shareFields }),
  ),
  classes: list(
    'The hits by class.',
    object('PunishClassCount', 'One class.', { hitClass, hits: integer('How many.') }),
  ),
  roundEnders: described(share, 'Over the hits that ended a round.'),
  neutral: object('PunishNeutral', 'The spells in which nobody is stunned, each ended by a hit.', {
    exchanges: integer('How many. A combo or a trade is one.'),
    exchangesPerRound: nullable(number('The mean.')),
    meanFrames: nullable(number('Their mean length.')),
    longestFrames: nullable(integer('The longest.')),
  }),
  events: list('The entries of the class asked for.', logEntry),
});

const player = integer('0 for the left player, 1 for the right.');

const contact = object('PunishContact', 'A move meeting the other player.', {
  frame: integer('When.'),
  player,
  move: moveId,
  clash: nullable(clashReason, 'What settled the clash that it came through; null if there was none.'),
  blocked: flag('Whether it was blocked.'),
  stun: entryFields.stun,
  outcome: nullable(outcome, 'Null when it was blocked.'),
});

export const simulation = object('PunishSimulation', 'The frames that were played.', {
  summary,
  stoppedBy: enumeration('PunishStop', 'Why a simulation stopped.', STOPS),
  winner: nullable(player, '0 or 1 once the round is over; null until then, and for a draw.'),
  contacts: list('Every contact, with its reasons.', contact),
  log: list('The hits that landed, as the statistics take them.', logEntry),
  attackStates: list(
    "The frames on which each player's flag was set.",
    object('PunishFlagWindow', 'A run of frames.', {
      player,
      start: integer('The first frame.'),
      end: integer('The frame after the last.'),
    }),
  ),
  statistics: described(statistics, "Over this request's hits."),
  state: roundState,
});
