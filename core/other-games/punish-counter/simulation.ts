import type { Window } from '../../curves.ts';
import { invalidParameter } from '../../errors.ts';
import { counted, rounded } from '../../wording.ts';
import { attackCauses } from './attack-state.ts';
import { playContacts, type RoundContact, type Stance } from './contacts.ts';
import { type FrameMove, movesById, stunEndOf } from './frame-data.ts';
import { historyReader, type Input } from './inputs.ts';
import { checkPlayerState, openingState, type RoundState } from './round.ts';
import { act, asVictim, push, type Side } from './side.ts';
import type { LogEntry } from './statistics.ts';
import type { PunishTuning } from './tuning.ts';

export interface Player {
  character: string;
  moves: FrameMove[];
  /** In frame order, counted from the start of the round. */
  inputs: Input[];
}

export interface SimulationQuery {
  /** The left player, then the right. */
  players: readonly Player[];
  /** How many frames to play. */
  frames: number;
  /** Where to start; the opening of a round by default. It is not changed. */
  state?: RoundState;
  /** Pauses after the frame that brings this many contacts. */
  maxContacts?: number;
}

export const STOPS = ['FRAMES', 'KNOCKOUT', 'TIME', 'CONTACT_LIMIT'] as const;
type Stop = (typeof STOPS)[number];

export interface Simulation {
  summary: string;
  stoppedBy: Stop;
  /** 0 or 1 once the round is over, unless it is a draw. */
  winner: number | null;
  contacts: RoundContact[];
  log: LogEntry[];
  /** The frames on which each player's flag was set. */
  attackStates: (Window & { player: number })[];
  state: RoundState;
}

const STOP_TEXT: Record<Stop, string> = {
  FRAMES: 'The round goes on',
  KNOCKOUT: 'The round ended in a knockout',
  TIME: 'The round ran out of time',
  CONTACT_LIMIT: 'It paused at the limit on contacts; send the state back to go on',
};

/** Plays a round frame by frame. Only the state and the input histories decide a frame, so a rollback is exact. */
export function simulate(query: SimulationQuery, tuning: PunishTuning): Simulation {
  const { frames, maxContacts = Infinity } = query;
  const start = query.state ?? openingState(tuning.stage);
  const [left, right] = [sideOf(0, query, start, tuning), sideOf(1, query, start, tuning)];
  if (left.state.position > right.state.position) {
    throw invalidParameter('state.players[0].position', "can't be to the right of the second player's");
  }

  const contacts: RoundContact[] = [];
  const log: LogEntry[] = [];
  const flags = new FlagRecorder();
  let { frame, neutralFrom } = start;
  const stop = (): Stop | undefined => {
    if (left.state.health === 0 || right.state.health === 0) return 'KNOCKOUT';
    if (frame >= tuning.stage.roundFrames) return 'TIME';
    if (frame >= start.frame + frames) return 'FRAMES';
    return contacts.length >= maxContacts ? 'CONTACT_LIMIT' : undefined;
  };

  let stoppedBy = stop();
  while (!stoppedBy) {
    for (const contact of playFrame(left, right, frame, tuning)) {
      contacts.push(contact);
      const entry = contact.player === 0 ? entryOf(contact, left, right) : entryOf(contact, right, left);
      if (!entry) continue;
      log.push(entry);
      neutralFrom = Math.max(neutralFrom, stunEndOf(entry));
    }
    flags.record(left, frame);
    flags.record(right, frame);
    frame++;
    stoppedBy = stop();
  }

  const lead = left.state.health - right.state.health;
  const over = stoppedBy === 'KNOCKOUT' || stoppedBy === 'TIME';
  return {
    summary: `Played ${counted(frame - start.frame, 'frame')} with ${counted(log.length, 'hit')}. ${STOP_TEXT[stoppedBy]}.`,
    stoppedBy,
    winner: over && lead !== 0 ? Number(lead < 0) : null,
    contacts,
    log,
    attackStates: flags.spans,
    state: { frame, neutralFrom, players: [left.state, right.state] },
  };
}

function sideOf(index: 0 | 1, query: SimulationQuery, round: RoundState, { stage }: PunishTuning): Side {
  const [player, saved] = [query.players[index], round.players[index]];
  if (!player || query.players.length > 2) throw invalidParameter('players', 'must have two entries');
  if (!saved) throw invalidParameter('state.players', 'must have two entries');
  const moves = movesById(player.moves, `players[${index}].moves`);
  checkPlayerState(saved, `state.players[${index}]`, { frame: round.frame, stage, moves });
  const inputAt = historyReader(player.inputs, moves, `players[${index}].inputs`);
  // Of the nested records, only the move is changed in place.
  const state = { ...saved, move: saved.move && { ...saved.move } };
  return { index, character: player.character, moves, inputAt, input: undefined, state };
}

function playFrame(left: Side, right: Side, frame: number, tuning: PunishTuning): RoundContact[] {
  for (const side of [left, right]) {
    const walk = act(side, frame, tuning);
    if (walk !== 0) push(side, -walk * tuning.stage.walkSpeed, tuning);
  }
  if (left.state.position > right.state.position) {
    const between = Math.min(tuning.stage.width, rounded((left.state.position + right.state.position) / 2));
    left.state.position = between;
    right.state.position = between;
  }
  return playContacts(stanceOf(left, frame, tuning), stanceOf(right, frame, tuning), frame, tuning);
}

function stanceOf(side: Side, frame: number, tuning: PunishTuning): Stance {
  const victim = asVictim(side, frame, tuning);
  side.state.attackState = attackCauses(victim, tuning).length > 0;
  return { side, victim };
}

function entryOf({ frame, move, stun, outcome }: RoundContact, attacker: Side, victim: Side): LogEntry | undefined {
  if (!outcome?.landed) return undefined;
  const { hitClass, damage } = outcome;
  const roundEnder = victim.state.health === 0;
  return { round: 1, frame, attacker: attacker.character, move, hitClass, damage, stun, roundEnder };
}

/** Joins the frames on which a player's flag is set into windows. */
class FlagRecorder {
  readonly spans: Simulation['attackStates'] = [];
  private readonly latest: Window[] = [];

  record({ index, state }: Side, frame: number): void {
    if (!state.attackState) return;
    const latest = this.latest[index];
    if (latest?.end === frame) {
      latest.end++;
      return;
    }
    const span = { player: index, start: frame, end: frame + 1 };
    this.latest[index] = span;
    this.spans.push(span);
  }
}
