import type { StatName } from './builds.ts';
import type { Entry } from './common.ts';
import type { DamageType } from './moves.ts';
import type { Find } from './story.ts';

export const ITEM_KINDS = ['CONSUMABLE', 'THROWABLE'] as const;

export interface Item extends Find {
  id: number;
  name: string;
  kind: (typeof ITEM_KINDS)[number];
  /** Of base HP. */
  healPerMille?: number;
  hpPerSecond?: number;
  sanityPerSecond?: number;
  shield?: number;
  seconds?: number;
  /** The status that it gives, which replaces another of its `group`. `Facts.statuses` has those that change a stat. */
  status?: number;
  group?: number;
  cures?: AilmentKind[];
  /** A throwable's attack, before resistance. */
  power?: number;
  damageType?: DamageType;
  poiseDamage?: number;
  resilienceDamage?: number;
  bossResilienceDamage?: number;
  guardBreak?: number;
  blastRadius?: number;
  /** What a throwable builds up, or a consumable's side effect. */
  ailment?: number;
  carry?: number;
}

export const AILMENT_KINDS = [
  'BLEED',
  'WOUNDED',
  'POISON',
  'MIST',
  'BURN',
  'CORROSION',
  'STUN',
  'SANITY_LOSS',
  'BLIND',
] as const;
export type AilmentKind = (typeof AILMENT_KINDS)[number];

/** What `LOWER` lowers is in the status of the same id. */
export const AILMENT_EFFECTS = ['TICK', 'LOWER', 'STUN', 'BLIND'] as const;

export interface Ailment extends Entry {
  /** The game's status id. */
  id: number;
  name: string;
  kind: AilmentKind;
  group: number;
  /** Each hit, even blocked, adds this to a gauge that starts the ailment at 100: `hits` inside `withinSeconds`. */
  buildUp: number;
  drainPerSecond?: number;
  drainDelay?: number;
  hits: number;
  withinSeconds?: number;
  /** Left out, it lasts to the end of the fight. */
  seconds?: number;
  effect: (typeof AILMENT_EFFECTS)[number];
  /** A tick takes (attack x `rate` + `flat`) x 100 / (100 + resistance) + base x `perMille` / 1000 of `stat`. */
  stat?: StatName;
  rate?: number;
  flat?: number;
  perMille?: number;
  attackType?: DamageType;
  resistedBy?: DamageType;
  /** Fighters' ids. */
  inflictedBy?: number[];
  /** It takes another ailment's place for a hero who has this level of a talent. */
  replaces?: number;
  talent?: number;
  talentLevel?: number;
  /** Items' ids. An altar cures the same ailments. */
  curedBy?: number[];
  note?: string;
}
