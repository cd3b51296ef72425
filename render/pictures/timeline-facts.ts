import { type Window, windowAt } from '../../core/curves.ts';
import { type Fighter, isHarmless } from '../../core/facts.ts';
import { firesShot, type Row } from '../../core/lookup.ts';
import { MECHANIC_TABLE, MECHANICS, type Mechanic } from '../../core/mechanics.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import {
  ATTACK_BAND_KINDS,
  ATTACK_BAND_LABELS,
  type AttackBandKind,
  attackBandsOf,
  BAND_KINDS,
  BANDS,
  type BandKind,
  windowsOf,
} from '../../core/timeline.ts';
import { timingOf } from '../../core/timing.ts';
import { capitalised, listed, rounded, runsText, windowText } from '../../core/wording.ts';

export type LaneKind = BandKind | AttackBandKind;

/** What is asked of a timeline. */
export interface Focus {
  ruleset: Ruleset;
  fraction?: number | undefined;
  mechanic?: Mechanic | undefined;
}

/** The windows of one kind on one part. */
export interface Lane {
  kind: LaneKind;
  label: string;
  bands: Window[];
  dispute: string | null;
  /** `null` when no fraction is marked. */
  open: boolean | null;
  /** It is the lane to aim for, for the mechanic that was asked about. */
  decides: boolean;
}

/** Parts whose timelines are the same. */
export interface Track {
  heading: string;
  lanes: Lane[];
  /** When to press for the lane that decides. */
  timing: string | null;
  /** What there is to say besides the lanes. */
  remark: string | null;
}

export function hasLanes(fighter: Fighter, rows: readonly Row[], ruleset: Ruleset): boolean {
  return rows.some((row) => windowsOf(fighter, row, ruleset).length + attackBandsOf(row).length > 0);
}

export function tracksOf(fighter: Fighter, rows: readonly Row[], focus: Focus): Track[] {
  const alike = new Map<string, Omit<Track, 'heading'> & { traits: string[]; parts: number[] }>();
  for (const row of rows) {
    const { priority, duration, number } = row.part;
    const defensive = windowLanes(fighter, row, focus);
    const aim = defensive.find(({ decides }) => decides)?.bands[0];
    const traits = [
      priority !== null && defensive.some(({ kind }) => kind === 'COUNTER') && `priority ${priority}`,
      // It goes without saying of a guard or a dodge.
      isHarmless(row.move, row.part) && (defensive.length === 0 || row.move.attacks !== false) && 'harmless',
      duration && `${duration} s long`,
    ];
    const track = {
      lanes: [...defensive, ...attackLanes(row, focus)],
      traits: traits.filter((trait) => typeof trait === 'string'),
      timing: aim ? String(timingOf(fighter, row, aim).text) : null,
      remark: remarkOn(fighter, row, focus.ruleset, defensive),
    };
    const key = JSON.stringify(track);
    alike.set(key, { ...track, parts: [...(alike.get(key)?.parts ?? []), number] });
  }
  return [...alike.values()].map(({ parts, traits, ...track }) => ({
    heading: [`Part${parts.length > 1 ? 's' : ''} ${runsText(parts)}`, ...traits].join(', '),
    ...track,
  }));
}

function windowLanes(fighter: Fighter, row: Row, { ruleset, fraction, mechanic }: Focus): Lane[] {
  const all = windowsOf(fighter, row, ruleset);
  const rule = mechanic && MECHANIC_TABLE[mechanic];
  const deciding = all.find(({ kind }) => kind === rule?.bands[0])?.kind ?? rule?.band;
  return BAND_KINDS.flatMap((kind) => {
    const bands = all.filter((band) => band.kind === kind);
    if (!bands[0]) return [];
    const { label, windows } = BANDS[kind];
    // A band ends at 1 whether it closes there or never does. Only the rule's own windows tell which.
    const open = fraction === undefined ? null : !!windowAt(windows(fighter, row, ruleset) ?? [], fraction);
    return { kind, label: capitalised(label), bands, dispute: bands[0].dispute, open, decides: kind === deciding };
  });
}

function attackLanes(row: Row, { fraction }: Focus): Lane[] {
  const all = attackBandsOf(row);
  return ATTACK_BAND_KINDS.flatMap((kind) => {
    const bands = all.filter((band) => band.kind === kind);
    if (bands.length === 0) return [];
    const open =
      fraction === undefined
        ? null
        : bands.some(({ start, end }) => fraction === start || (fraction > start && (fraction < end || end === 1)));
    return { kind, label: capitalised(ATTACK_BAND_LABELS[kind]), bands, dispute: null, open, decides: false };
  });
}

function remarkOn(fighter: Fighter, row: Row, ruleset: Ruleset, defensive: Lane[]): string | null {
  const harmless = isHarmless(row.move, row.part);
  const shoots = !harmless && firesShot(row) && 'It fires a shot, whose moment is not known.';
  if (row.part.timing) {
    const isBlank = defensive.length + attackBandsOf(row).length === 0;
    return shoots || (isBlank ? 'No windows.' : null);
  }
  const unknown = Object.values(BANDS).filter(({ windows }) => windows(fighter, row, ruleset) === null);
  const sentences = [
    defensive.length === 0 && (unknown.length === 0 ? 'No windows.' : 'No known windows.'),
    unknown.length > 0 &&
      `The facts do not say whether there is any ${listed(
        unknown.map(({ label }) => label),
        'or',
      )}.`,
    !harmless && !fighter.playable && "When it hits is known once the game's tables are imported.",
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

type DecidingKind = (typeof MECHANIC_TABLE)[Mechanic]['band'];

/** The meanings of the lanes that decide no mechanic. */
const MEANINGS: Partial<Record<LaneKind, string>> = {
  PERFECT_GUARD: 'a block here never breaks, and halves what gets through',
  ACTIVE: 'the attack is live',
  ARMOUR: 'the fighter has extra Poise',
  EXIT: 'a follow-up can begin',
} satisfies Record<Exclude<LaneKind, DecidingKind>, string>;

/** A line for each kind of lane that is drawn. */
export function legendOf(lanes: readonly Lane[]): string[] {
  const lines = lanes.map(({ kind, label }) => {
    const mechanic = MECHANICS.find((each) => MECHANIC_TABLE[each].band === kind);
    return `${label}: ${mechanic ? `a hit must land here to be ${MECHANIC_TABLE[mechanic].participle}` : MEANINGS[kind]}.`;
  });
  return [...new Set(lines)];
}

export function figuresOf({ bands, dispute }: Lane): string {
  const texts = bands.map((band) => (band.start === band.end ? `at ${rounded(band.start)}` : windowText(band)));
  return texts.join(', ') + (dispute === null ? '' : ' (disputed)');
}

export function trackText({ heading, lanes, timing, remark }: Track): string {
  const state = ({ open }: Lane): string => (open === null ? '' : open ? ', open' : ', closed');
  const windows = lanes.map(
    (lane) => `${lane.label} ${figuresOf(lane)}${state(lane)}${lane.decides ? ' (aim here)' : ''}.`,
  );
  return [`${heading}:`, ...windows, timing, remark].filter(Boolean).join(' ');
}
