import type { DamageType, Range } from '../facts.ts';
import type { FighterRef } from '../lookup.ts';
import type { TableQuery } from '../matchups/cells.ts';
import type { Cell } from '../matchups/types.ts';
import type { Mechanic } from '../mechanics.ts';
import type { RulesetName } from '../ruleset.ts';
import type { Timing } from '../timing.ts';
import type { MoveFlag, MoveFlagName } from '../verdicts/move-flags.ts';
import type { TalentRef } from '../verdicts/types.ts';

export interface GuideQuery extends TableQuery {
  /** Fighters go by id or slug. */
  attacker: number | string;
  /** With a hero, each attack gets its advice. */
  defender?: number | string;
  journey?: number;
  phase?: number;
  /** The name of one of the attacker's encounters. Left out, the usual one. */
  encounter?: string;
}

/** Every `text` is whole sentences, for a player. */
export interface Guide {
  attacker: FighterRef;
  defender: FighterRef | null;
  encounter: string | null;
  journey: number;
  phase: number | null;
  rules: RulesetName;
  headline: string;
  /** At most five sentences. */
  summary: string;
  /** There are none for a fight of one phase. */
  phases: GuidePhase[];
  /** What else changes during the fight. */
  fightNote: string | null;
  weaknesses: Weakness[];
  /** The worst first. */
  threats: Threat[];
  /** Which resistance helps the hero most, if the attacks are not all physical. */
  protection: string | null;
  /** Best first. */
  heroes: SuitedHero[];
  /** The attacks, in number order. */
  moves: GuideMove[];
  assumptions: string[];
  caveats: string[];
}

export interface GuidePhase {
  phase: number;
  /** The attacks that no earlier phase has. */
  moves: number[];
  text: string;
}

export const WEAKNESS_KINDS = ['RESISTANCE', 'WEAK_POINT', 'BACKSTAB', 'RACE', 'IMMUNITY'] as const;

export interface Weakness {
  kind: (typeof WEAKNESS_KINDS)[number];
  /** False for what does not work, such as a backstab on most bosses. */
  exploitable: boolean;
  text: string;
}

export const THREAT_KINDS = ['UNBLOCKABLE', 'BREAKS_GUARD', 'HARDEST', 'STATUS'] as const;
export type ThreatKind = (typeof THREAT_KINDS)[number];

export interface Threat {
  move: number;
  name: string;
  kinds: ThreatKind[];
  damage: Range | null;
  text: string;
}

export interface SuitedHero {
  hero: FighterRef;
  /** From 0 to 1: how well the hero answers the average attack, other than by dodging. */
  score: number;
  text: string;
}

export interface GuideMove extends Record<MoveFlagName, MoveFlag> {
  move: number;
  name: string;
  phases: number[] | null;
  /** When it is used, beyond its phases: `60% HP or less`. */
  condition: string | null;
  damageTypes: DamageType[] | null;
  statuses: string[];
  /** Of one whole use, on the hero as at the game's start. */
  damage: Range | null;
  advice: Advice | null;
}

export interface Advice extends Cell {
  mechanic: Mechanic;
  /** The attacker's parts that it is for. Any other that can hit must be dodged. */
  parts: number[];
  requires: TalentRef[];
  timing: Timing | null;
  text: string;
}
