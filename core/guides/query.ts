import type { BuildFields } from '../builds/types.ts';
import type { RulesetName } from '../ruleset.ts';
import type { FightStage } from '../stats.ts';

/** The build is the defender's. With no level and no attribute, it is the hero as one arrives there. */
export interface GuideQuery extends BuildFields, FightStage {
  /** Fighters go by id or slug. */
  attacker: number | string;
  /** With a hero, each attack gets its advice. */
  defender?: number | string;
  rules?: RulesetName;
  lang?: string;
}
