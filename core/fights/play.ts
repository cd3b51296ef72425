import { hitsToEmpty } from '../damage/ranges.ts';
import type { Leg } from './course.ts';

// A whole fight, played hit by hit with one value for each figure.

const SLACK = 1e-9;

export interface Sanity {
  start: number;
  /** At these or less the hero is Abnormal, and Lunatic. In a boss fight Sanity stops at the second. */
  abnormal: number;
  lunatic: number;
  /** What one whole health bar costs. */
  cost: number;
}

/** Breaking each of the parts that guard an enemy, and then one Execution. */
export interface Round {
  parts: number;
  usesForEach: number;
  /** The HP that the enemy loses with one part, at no cost in Sanity. */
  passedOn: number;
  execution: number;
}

/** A leg of the fight, with the figures of one hero's attack. */
export interface Bout {
  leg: Leg;
  hp: number;
  /** The damage of each hit of one use, in order. */
  hits: readonly number[];
  round?: Round;
}

export interface Stage {
  kind: 'IMMUNE' | 'STAND_IN' | 'HITS' | 'ROUNDS' | 'FINALE';
  leg: Leg;
  /** The uses begun in it. */
  uses: number | null;
  rounds: number;
  /** The enemy's HP as it starts. */
  hp: number;
}

export interface PhaseChange {
  /** The share of HP removed when the last blow has landed, and the hits and Executions that it took. */
  removed: number;
  hits: number;
  rounds: number;
  hpAfter: number;
}

export interface Played {
  stages: Stage[];
  /** The shares of HP removed at the moments that the hero turns Abnormal and Lunatic. `null` is unknown. */
  abnormalAt?: number | null;
  lunaticAt?: number | null;
  change?: PhaseChange;
  sanity: number;
}

class Player implements Played {
  stages: Stage[] = [];
  abnormalAt?: number | null;
  lunaticAt?: number | null;
  change?: PhaseChange;
  sanity: number;
  readonly #rule: Sanity;
  /** The share of the enemy's bar that is left. */
  #left = 1;
  #hits = 0;
  #rounds = 0;

  constructor(rule: Sanity) {
    this.#rule = rule;
    this.sanity = rule.start;
    this.#drain(0);
  }

  get #isLunatic(): boolean {
    return this.sanity <= this.#rule.lunatic + SLACK;
  }

  /** Removes a share of the bar, at its cost in Sanity. */
  #drain(share: number): void {
    const { abnormal, lunatic, cost } = this.#rule;
    const after = this.sanity - share * cost;
    const momentOf = (line: number): number => 1 - this.#left + (this.sanity > line ? (this.sanity - line) / cost : 0);
    if (this.abnormalAt === undefined && after <= abnormal + SLACK) this.abnormalAt = momentOf(abnormal);
    if (this.lunaticAt === undefined && after <= lunatic + SLACK) this.lunaticAt = momentOf(lunatic);
    this.sanity = Math.max(lunatic, after);
    this.#left -= share;
  }

  /** Hits until the bar is down to a share. No hit gets past `floor`. */
  #wear({ hp, hits }: Bout, share: number, floor: number): void {
    const needed = (this.#left - share) * hp - SLACK * hp;
    if (needed <= 0) return;
    const { count, dealt } = hitsToEmpty(needed, hits, this.#hits);
    this.#hits += count;
    this.#drain(Math.min(dealt / hp, this.#left - floor));
  }

  #byHits(bout: Bout): void {
    const { healsTo, finale, floors } = bout.leg;
    const { lunatic, cost } = this.#rule;
    const untilLunatic = healsTo !== undefined && (this.#isLunatic ? 1 : this.#left - (this.sanity - lunatic) / cost);
    const end = Math.max(finale?.atHp?.[0] ?? 0, untilLunatic || 0);
    for (const floor of floors) if (floor > end) this.#wear(bout, floor, floor);
    this.#wear(bout, end, finale ? Math.max(floors.find((floor) => floor <= end) ?? 0, 1 / bout.hp) : 0);
  }

  #byRounds({ leg, hp, hits }: Bout, { parts, usesForEach, passedOn, execution }: Round): void {
    for (; this.#left > SLACK && !(leg.healsTo !== undefined && this.#isLunatic); this.#rounds++) {
      for (let part = 0; part < parts && this.#left > SLACK; part++) {
        this.#hits += usesForEach * hits.length;
        this.#left -= Math.min(this.#left, passedOn / hp);
      }
      this.#drain(Math.min(this.#left, execution / hp));
    }
  }

  #stage(kind: Stage['kind'], { leg, hp, hits }: Bout, act?: () => void): Stage {
    const begun = (): number => Math.ceil(this.#hits / hits.length);
    const [uses, rounds, atStart] = [begun(), this.#rounds, this.#left * hp];
    act?.();
    const stage = { kind, leg, uses: begun() - uses, rounds: this.#rounds - rounds, hp: atStart };
    this.stages.push(stage);
    return stage;
  }

  /** After a scene or a new bar, the hero starts a new use. */
  #startAfresh({ hits }: Bout, left: number): void {
    this.#hits = Math.ceil(this.#hits / hits.length) * hits.length;
    this.#left = left;
  }

  /** Plays one leg, and says whether the fight goes on. */
  play(bout: Bout): boolean {
    const { leg, round } = bout;
    const { finale, refill, healsTo } = leg;
    if (leg.isImmune) {
      this.#stage('IMMUNE', bout);
      return true;
    }
    if (leg.standIn && !this.#isLunatic) {
      this.#stage('STAND_IN', bout).uses = null;
      this.abnormalAt ??= null;
      this.lunaticAt = null;
      this.sanity = this.#rule.lunatic;
    } else if (round) this.#stage('ROUNDS', bout, () => this.#byRounds(bout, round));
    else this.#stage('HITS', bout, () => this.#byHits(bout));

    if (finale) {
      const reset = leg.pieces.find(
        ({ kind, subject, atHp }) => kind === 'HEAL' && subject === 'TO' && atHp?.[0] === finale.atHp?.[0],
      );
      this.#startAfresh(bout, reset?.shares?.[0] ?? this.#left);
      this.#stage('FINALE', bout, () => (finale.kind === 'INSTANT_KILL' ? this.#wear(bout, 0, 0) : undefined));
      return false;
    }
    if (refill !== undefined) this.#startAfresh(bout, refill);
    else if (healsTo !== undefined && this.#left > SLACK) {
      const removed = 1 - this.#left;
      this.#left = Math.max(this.#left, healsTo);
      this.change = { removed, hits: this.#hits, rounds: this.#rounds, hpAfter: this.#left };
    }
    return this.#left > SLACK;
  }
}

/** Each bout's `hp` is above 0, as is the sum of its `hits`, and what a round removes. */
export function playOut(bouts: readonly Bout[], sanity: Sanity): Played {
  const player = new Player(sanity);
  bouts.every((bout) => player.play(bout));
  return player;
}
