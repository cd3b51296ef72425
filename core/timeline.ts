import { type Message, message } from '../messages/message.ts';
import { overlapOf, type Window, windowsAbove, withinAnimation } from './curves.ts';
import { type CurveKind, type Fighter, isHarmless } from './facts.ts';
import type { Row } from './lookup.ts';
import { beatBackWindows } from './rules/beat-back.ts';
import { guardWindows } from './rules/guard.ts';
import { boxWindows, closeWindows } from './rules/parry.ts';
import { RULESETS, type Ruleset } from './ruleset.ts';
import { factText } from './said.ts';

export const BAND_KINDS = [
  'COUNTER',
  'PARRY_BOX',
  'CLOSE_WINDOW',
  'GUARD',
  'PERFECT_GUARD',
  'BEAT_BACK',
  'DODGE',
] as const;
export type BandKind = (typeof BAND_KINDS)[number];

interface BandRule {
  curve: CurveKind;
  /** `null` when the facts don't say. */
  windows(fighter: Fighter, row: Row, ruleset: Ruleset): Window[] | null;
}

export const BANDS: Record<BandKind, BandRule> = {
  COUNTER: {
    curve: 'counter',
    windows: (_, { part: { curves } }) => curves.counter && windowsAbove(curves.counter),
  },
  PARRY_BOX: {
    curve: 'parry',
    windows: (_, { part: { curves } }, ruleset) => curves.parry && boxWindows(curves.parry, ruleset),
  },
  CLOSE_WINDOW: {
    curve: 'parry',
    windows: (_, { part: { curves } }, ruleset) => curves.parry && closeWindows(curves.parry, ruleset),
  },
  GUARD: { curve: 'defence', windows: (_, { part }) => guardWindows(part) },
  PERFECT_GUARD: { curve: 'defence', windows: (_, { part }) => guardWindows(part, 1) },
  BEAT_BACK: { curve: 'beatBack', windows: beatBackWindows },
  DODGE: {
    curve: 'invulnerable',
    windows: (_, { part: { curves } }) => curves.invulnerable && windowsAbove(curves.invulnerable),
  },
};

/** A window on a part's timeline. It ends at 1 when it runs to the end of the animation. */
export interface Band extends Window {
  kind: BandKind;
  /** How the game's own animation data contradicts it, or that only one of the article and the scripts has it. */
  dispute: Message | null;
}

/** The windows that can be counted on: where both rulesets are weighed, the stretches that both allow. */
export function agreedWindows(kind: BandKind, fighter: Fighter, row: Row, ruleset: Ruleset): Window[] | null {
  const { curve, windows } = BANDS[kind];
  const own = windows(fighter, row, ruleset);
  // The rulesets read only the parry curve differently.
  return own && ruleset.weighsBoth && curve === 'parry'
    ? overlapOf(own, windows(fighter, row, RULESETS.ARTICLE) ?? [])
    : own;
}

/** A row's windows of one kind, or `null` if the facts don't say. Where the rulesets share none, each one's is disputed. */
export function bandsOf(kind: BandKind, fighter: Fighter, row: Row, ruleset: Ruleset): Band[] | null {
  const { curve, windows } = BANDS[kind];
  const bands = (some: readonly Window[] | null, dispute: Message | null): Band[] =>
    (some ?? []).map((window) => ({ kind, ...withinAnimation(window), dispute }));
  const agreed = agreedWindows(kind, fighter, row, ruleset);
  if (agreed?.length === 0 && ruleset.weighsBoth) {
    return (['GAME', 'ARTICLE'] as const).flatMap((rules) =>
      bands(windows(fighter, row, RULESETS[rules]), message('term.oneSided', { rules })),
    );
  }
  const dispute = row.part.disputes[curve];
  return agreed && bands(agreed, dispute === undefined ? null : factText(dispute));
}

export function isOneSided({ dispute }: Band): boolean {
  return dispute?.id === 'term.oneSided';
}

/** Every known window of a row, in the order of `BAND_KINDS`. */
export function windowsOf(fighter: Fighter, row: Row, ruleset: Ruleset): Band[] {
  return BAND_KINDS.flatMap((kind) => bandsOf(kind, fighter, row, ruleset) ?? []);
}

export const ATTACK_BAND_KINDS = ['ACTIVE', 'ARMOUR', 'EXIT'] as const;
export type AttackBandKind = (typeof ATTACK_BAND_KINDS)[number];

/** A stretch of a part as an attack. A strike that has no box is `ACTIVE` for an instant: its start is its end. */
export interface AttackBand extends Window {
  kind: AttackBandKind;
}

/** When a row hits, is armoured, and can give way to the next. There are none until the game's tables are imported. */
export function attackBandsOf({ move, part }: Row): AttackBand[] {
  if (!part.timing) return [];
  const { active, strikes, armour, exit } = part.timing;
  const windows: Record<AttackBandKind, Window[]> = {
    ACTIVE: isHarmless(move, part) ? [] : [...active, ...strikes.map((time) => ({ start: time, end: time }))],
    ARMOUR: armour,
    EXIT: exit === null || exit >= 1 ? [] : [{ start: exit, end: 1 }],
  };
  return ATTACK_BAND_KINDS.flatMap((kind) => windows[kind].map(({ start, end }) => ({ kind, start, end })));
}
