import { type Check, verdictOf } from '../../checks.ts';
import { invalidParameter } from '../../errors.ts';
import { roundDamage } from '../../rules/damage.ts';
import { counted, rounded } from '../../wording.ts';
import { resolveClash } from './clash.ts';
import { check } from './conditions.ts';
import { linksWithin } from './confirms.ts';
import type { HitClass } from './feedback.ts';
import {
  durationOf,
  type FrameMove,
  isMelee,
  isStrike,
  movesById,
  reaches,
  stunEndOf,
  victimIn,
} from './frame-data.ts';
import { advantageOf, judgeHit } from './hit.ts';
import { type Difficulty, type PunishTuning, type Skill, settingFor } from './tuning.ts';

export interface Opening {
  moves: FrameMove[];
  difficulty: Difficulty;
  /** The player's move, and how many of its frames have passed. */
  opponent: { move: FrameMove; elapsed: number };
  /** In metres; 0 by default. */
  distance?: number;
}

export const AI_CHECKS = ['IN_RANGE', 'FASTER', 'IN_TIME', 'VULNERABLE'] as const;

export interface Candidate {
  move: string;
  lands: boolean;
  /** The frame of the opponent's move on which it would hit. */
  landsAt: number;
  hitClass: HitClass | null;
  confirm: string | null;
  /** With the confirm's. 0 when it doesn't land. */
  damage: number;
  checks: Check<(typeof AI_CHECKS)[number]>[];
}

export interface Choice {
  summary: string;
  move: string | null;
  confirm: string | null;
  punishCounter: boolean;
  /** How often the AI should throw the move. */
  chance: number;
  /** Its strikes, best first. */
  candidates: Candidate[];
}

/** Which strike an AI should answer the opponent's move with. The caller rolls `chance`, so the answer is repeatable. */
export function chooseMove(opening: Opening, tuning: PunishTuning): Choice {
  const { moves, opponent, difficulty } = opening;
  movesById(moves, 'moves');
  if (opponent.elapsed >= durationOf(opponent.move)) {
    throw invalidParameter('opponent.elapsed', `must be below the move's ${durationOf(opponent.move)} frames`);
  }
  const skill = tuning.ai[settingFor(difficulty)];
  const rank = ({ lands, hitClass }: Candidate): number => Number(lands) + Number(hitClass === 'PUNISH_COUNTER');
  const candidates = moves
    .filter(isStrike)
    .map((move) => candidateOf(move, opening, skill, tuning))
    .sort((one, other) => rank(other) - rank(one) || other.damage - one.damage || one.landsAt - other.landsAt);

  const best = candidates[0];
  if (!best?.lands) {
    const summary = `Throw nothing: no strike lands safely after ${counted(skill.reactionFrames, 'frame')} of reaction.`;
    return { summary, move: null, confirm: null, punishCounter: false, chance: 0, candidates };
  }
  const { move, confirm, damage } = best;
  const punishCounter = best.hitClass === 'PUNISH_COUNTER';
  const chance = punishCounter ? skill.punishChance : tuning.ai.baseChance;
  const summary =
    `Throw "${move}"${confirm === null ? '' : ` into "${confirm}"`} ${rounded(chance * 100)}% of the time: ` +
    `it lands ${punishCounter ? 'a punish counter' : 'without a punish counter'} for ${damage} damage.`;
  return { summary, move, confirm, punishCounter, chance, candidates };
}

function candidateOf(move: FrameMove, opening: Opening, skill: Skill, tuning: PunishTuning): Candidate {
  const { moves, opponent, distance = 0 } = opening;
  const theirs = opponent.move;
  const theirsReaches = reaches(theirs, distance);
  const threatens = theirsReaches && opponent.elapsed <= theirs.startup;
  // A strike that reaches and is past its first active frame has been blocked already.
  const wasBlocked = theirsReaches && !threatens && isStrike(theirs);
  const freeAt = wasBlocked ? stunEndOf({ frame: theirs.startup, stun: theirs.blockstun ?? 0 }) : 0;
  const landsAt = Math.max(opponent.elapsed + skill.reactionFrames, freeAt) + move.startup;
  const clashes = landsAt === theirs.startup && isMelee(theirs);
  const winsClash = clashes && resolveClash(move, move.startup, theirs, landsAt).winner === 0;
  const interrupts = landsAt < theirs.startup && !theirs.noPunishCounterTaken;
  const victim = victimIn(theirs, landsAt, theirsReaches);
  const checks = [
    check('IN_RANGE', reaches(move, distance), `It reaches ${distance} m.`, `It falls short of ${distance} m.`),
    check(
      'FASTER',
      !threatens || interrupts || winsClash,
      threatens ? 'It beats the opponent to the hit.' : "The opponent's move is no threat.",
      `The opponent's move hits on frame ${theirs.startup}, and this one would not stop it.`,
    ),
    check(
      'IN_TIME',
      victim.phase !== 'IDLE',
      `It hits on frame ${landsAt} of the opponent's move, in ${victim.phase}.`,
      `It hits on frame ${landsAt}, when the opponent is free to block.`,
    ),
    check('VULNERABLE', !victim.invincible, 'The opponent is not invincible then.', 'Invincible frames absorb it.'),
  ];
  const lands = verdictOf(checks).verdict === 'YES';
  if (!lands) return { move: move.id, lands, landsAt, hitClass: null, confirm: null, damage: 0, checks };

  const { hitClass, damage, hitstun, knockdown, pushback } = judgeHit(move, victim, tuning);
  const canLink = skill.usesConfirms && !knockdown && !victim.noPunishCounterTaken;
  const [confirm] = (canLink ? linksWithin(moves, advantageOf(move, hitstun)) : [])
    .filter((next) => reaches(next, rounded(distance + pushback)))
    .sort((one, other) => other.damage - one.damage);
  const total = damage + roundDamage(confirm?.damage ?? 0);
  return { move: move.id, lands, landsAt, hitClass, confirm: confirm?.id ?? null, damage: total, checks };
}
