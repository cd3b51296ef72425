import { invalidParameter } from '../../errors.ts';
import { HIT_CLASSES, type HitClass } from './feedback.ts';
import { stunEndOf } from './frame-data.ts';

/** One hit that landed. Frames count from the start of the round. */
export interface LogEntry {
  round: number;
  frame: number;
  attacker: string;
  move: string | null;
  hitClass: HitClass;
  damage: number | null;
  /** How many frames the victim then can't act. */
  stun: number;
  roundEnder: boolean;
}

export interface Share {
  total: number;
  punishCounters: number;
  /** Null when the total is 0. */
  rate: number | null;
}

export interface Statistics {
  summary: string;
  rounds: number;
  hits: Share;
  characters: (Share & { character: string })[];
  classes: { hitClass: HitClass; hits: number }[];
  roundEnders: Share;
  neutral: {
    exchanges: number;
    exchangesPerRound: number | null;
    meanFrames: number | null;
    longestFrames: number | null;
  };
  /** The log's entries of the class asked for. */
  events: LogEntry[];
}

export interface StatisticsOptions {
  only?: HitClass;
  /** The frame on which neutral began, for a log that starts in the middle of a round. */
  neutralFrom?: number;
}

export function statisticsOf(log: readonly LogEntry[], options: StatisticsOptions = {}): Statistics {
  const { only = 'PUNISH_COUNTER', neutralFrom = 0 } = options;
  checkOrder(log);
  const rounds = new Set(log.map(({ round }) => round)).size;
  const hits = shareOf(log);
  const roundEnders = shareOf(log.filter(({ roundEnder }) => roundEnder));
  const spells = neutralSpells(log, neutralFrom);
  const neutralFrames = spells.reduce((sum, frames) => sum + frames, 0);
  return {
    summary:
      `Punish counters: ${hits.punishCounters} of ${hits.total} hits and ` +
      `${roundEnders.punishCounters} of ${roundEnders.total} round enders.`,
    rounds,
    hits,
    characters: [...byAttacker(log)].map(([character, entries]) => ({ character, ...shareOf(entries) })),
    classes: HIT_CLASSES.map((hitClass) => ({ hitClass, hits: ofClass(log, hitClass).length })),
    roundEnders,
    neutral: {
      exchanges: spells.length,
      exchangesPerRound: ratio(spells.length, rounds),
      meanFrames: ratio(neutralFrames, spells.length),
      longestFrames: spells.length > 0 ? spells.reduce((longest, frames) => Math.max(longest, frames)) : null,
    },
    events: ofClass(log, only),
  };
}

/** The length of each spell in which nobody is stunned and that a hit ends. A combo or a trade is one exchange. */
function neutralSpells(log: readonly LogEntry[], firstNeutralFrom: number): number[] {
  const spells: number[] = [];
  let round = log[0]?.round;
  let neutralFrom = firstNeutralFrom;
  for (const entry of log) {
    if (entry.round !== round) [round, neutralFrom] = [entry.round, 0];
    if (entry.frame >= neutralFrom) spells.push(entry.frame - neutralFrom);
    neutralFrom = Math.max(neutralFrom, stunEndOf(entry));
  }
  return spells;
}

function checkOrder(log: readonly LogEntry[]): void {
  let endedAt: number | undefined;
  for (const [index, entry] of log.entries()) {
    const before = log[index - 1] ?? entry;
    if (entry.round < before.round) throw invalidParameter(`log[${index}].round`, 'is before the previous entry');
    if (entry.round > before.round) endedAt = undefined;
    else if (entry.frame < before.frame) throw invalidParameter(`log[${index}].frame`, 'is before the previous entry');
    if (endedAt !== undefined && entry.frame > endedAt) {
      throw invalidParameter(`log[${index}].frame`, `is after round ${entry.round} ended on frame ${endedAt}`);
    }
    if (entry.roundEnder) endedAt = entry.frame;
  }
}

function byAttacker(log: readonly LogEntry[]): Map<string, LogEntry[]> {
  const groups = new Map<string, LogEntry[]>();
  for (const entry of log) {
    const group = groups.get(entry.attacker);
    if (group) group.push(entry);
    else groups.set(entry.attacker, [entry]);
  }
  return groups;
}

function ofClass(entries: readonly LogEntry[], hitClass: HitClass): LogEntry[] {
  return entries.filter((entry) => entry.hitClass === hitClass);
}

function shareOf(entries: readonly LogEntry[]): Share {
  const punishCounters = ofClass(entries, 'PUNISH_COUNTER').length;
  return { total: entries.length, punishCounters, rate: ratio(punishCounters, entries.length) };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
