import {
  chooseMove,
  type FrameMove,
  findConfirms,
  judgeClash,
  judgeHit,
  statisticsOf,
} from '../../../core/other-games/punish-counter/index.ts';
import { simulate } from '../../../core/other-games/punish-counter/simulation.ts';
import { counted } from '../../../core/wording.ts';
import { defineOperation } from '../../operation.ts';
import { described, integer, nullable, object, optional, parameters } from '../../schema.ts';
import { MECHANIC_LIMITS } from '../limits.ts';
import { sentBack, summary } from '../schema.ts';
import { tuningOperation } from '../tuning.ts';
import { choice, confirmTable, difficulty, opponent } from './advice-schema.ts';
import { clashReason, frameMove, hit, moves, outcome, victim } from './hit-schema.ts';
import { only, players, roundState, simulation, statistics, submittedLog } from './round-schema.ts';
import { metres, tuned, tuning, tuningSchema } from './tuning.ts';

// Made-up frame data, for the examples only.
const JAB: FrameMove = { id: 'jab', tier: 'LIGHT', startup: 4, active: 2, recovery: 7, damage: 30, hitstun: 12 };
const SWING: FrameMove = { id: 'swing', tier: 'HEAVY', startup: 16, active: 4, recovery: 24, damage: 120, hitstun: 24 };

/** Playing this many frames, or reading this many inputs, is about one row's work. */
const FRAMES_A_ROW = 5;

export const punishCounter = defineOperation({
  name: 'punishCounter',
  summary: 'Judge one hit',
  description:
    "Whether a hit is a punish counter, from the victim's state, and the damage, hitstun and cue that follow.",
  input: parameters({ hit, victim, tuning }),
  output: outcome,
  examples: [
    { hit: { tier: 'LIGHT', damage: 100, hitstun: 12, counterHitMultiplier: 1.25 }, victim: { phase: 'STARTUP' } },
  ],
  cost: () => 1,
  answer: (snapshot, input) => judgeHit(input.hit, input.victim, tuned(snapshot, input.tuning)),
});

export const punishCounterClash = defineOperation({
  name: 'punishCounterClash',
  summary: 'Resolve a clash',
  description:
    "Two moves meet on their first active frames. The clash is settled first, and only its winner's hit counts.",
  input: parameters({ first: described(frameMove, 'One move.'), second: described(frameMove, 'The other.'), tuning }),
  output: object('PunishClash', 'Who wins a clash, and what lands.', {
    winner: nullable(integer('0 for the first move, 1 for the second; null for a tie.')),
    reason: clashReason,
    summary,
    first: nullable(outcome, 'What the first move does; null when it loses.'),
    second: nullable(outcome, 'What the second move does; null when it loses.'),
  }),
  examples: [{ first: JAB, second: SWING }],
  cost: () => 2,
  answer: (snapshot, input) => judgeClash(input.first, input.second, tuned(snapshot, input.tuning)),
});

export const punishCounterSimulation = defineOperation({
  name: 'punishCounterSimulation',
  summary: 'Simulate a round',
  description: "Plays two players' input histories frame by frame, from the start of a round or from a saved state.",
  input: parameters({
    players,
    frames: optional(
      integer('How many frames to play; the most allowed by default.', { minimum: 0, maximum: MECHANIC_LIMITS.frames }),
    ),
    state: optional(sentBack(roundState, 'The state that an earlier simulation gave.')),
    only,
    tuning,
  }),
  output: simulation,
  examples: [
    {
      players: [
        { character: 'Boxer', moves: [JAB], inputs: [{ frame: 5, button: 'jab' }] },
        { character: 'Brute', moves: [SWING], inputs: [{ frame: 0, button: 'swing' }] },
      ],
      frames: 60,
    },
  ],
  cost(_snapshot, { players, frames = MECHANIC_LIMITS.frames }) {
    const inputs = players.reduce((sum, player) => sum + player.inputs.length, 0);
    return Math.ceil((frames + inputs) / FRAMES_A_ROW) + Math.min(inputs, MECHANIC_LIMITS.contacts);
  },
  answer(snapshot, { players, frames = MECHANIC_LIMITS.frames, state, only, tuning }) {
    const played = simulate({ players, frames, state, maxContacts: MECHANIC_LIMITS.contacts }, tuned(snapshot, tuning));
    return { ...played, statistics: statisticsOf(played.log, { only, neutralFrom: state?.neutralFrom }) };
  },
});

export const punishCounterStatistics = defineOperation({
  name: 'punishCounterStatistics',
  summary: 'Sum up a log of hits',
  description:
    'The punish-counter rate of each character, the round enders, the length of neutral, and a replay filter.',
  input: parameters({ log: submittedLog, only }),
  output: statistics,
  examples: [
    {
      log: [
        { frame: 40, attacker: 'Brute', hitClass: 'NORMAL', stun: 19 },
        { frame: 140, attacker: 'Boxer', hitClass: 'PUNISH_COUNTER', roundEnder: true },
      ],
    },
  ],
  cost: (_snapshot, { log }) => 1 + log.length,
  answer(_snapshot, { log, only }) {
    const entries = log.map(
      ({ round = 1, frame, attacker, move = null, hitClass, damage = null, stun = 0, roundEnder = false }) => ({
        round,
        frame,
        attacker,
        move,
        hitClass,
        damage,
        stun,
        roundEnder,
      }),
    );
    return statisticsOf(entries, { only });
  },
});

export const punishCounterConfirms = defineOperation({
  name: 'punishCounterConfirms',
  summary: 'Find the punish-counter confirms',
  description: "From a character's frame data, the links that work only with a punish counter's extra hitstun.",
  input: parameters({ moves, tuning }),
  output: confirmTable,
  examples: [{ moves: [JAB, SWING] }],
  cost: (_snapshot, { moves }) => 1 + moves.length * 2,
  answer(snapshot, input) {
    const confirms = findConfirms(input.moves, tuned(snapshot, input.tuning));
    const opened = confirms.reduce((sum, { onlyOnPunishCounter }) => sum + onlyOnPunishCounter.length, 0);
    return { summary: `A punish counter opens ${counted(opened, 'link')} that a normal hit doesn't.`, confirms };
  },
});

export const punishCounterAiChoice = defineOperation({
  name: 'punishCounterAiChoice',
  summary: "Choose an AI's move",
  description:
    "Which strike an AI should throw into the player's move, how often, and what it should link, by difficulty.",
  input: parameters({ moves, opponent, difficulty, distance: optional(metres('In metres; 0 by default.')), tuning }),
  output: choice,
  examples: [{ moves: [JAB, SWING], opponent: { move: SWING, elapsed: 2 }, difficulty: 'HARD' }],
  cost: (_snapshot, { moves }) => 1 + moves.length * 3,
  answer: (snapshot, input) => chooseMove(input, tuned(snapshot, input.tuning)),
});

export const punishCounterTuning = tuningOperation({
  name: 'punishCounterTuning',
  mechanic: 'punish-counter',
  summary: 'Read the punish-counter tuning',
  schema: tuningSchema,
  tuned,
});
