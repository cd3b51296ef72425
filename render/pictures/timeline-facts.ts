import { type Window, windowAt } from '../../core/curves.ts';
import { type Fighter, isHarmless } from '../../core/facts.ts';
import { firesShot, type Row } from '../../core/lookup.ts';
import { MECHANIC_TABLE, type Mechanic } from '../../core/mechanics.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { runsOf, windowSaid } from '../../core/said.ts';
import {
  ATTACK_BAND_KINDS,
  type AttackBandKind,
  agreedWindows,
  attackBandsOf,
  BAND_KINDS,
  BANDS,
  type BandKind,
  windowsOf,
} from '../../core/timeline.ts';
import { timingOf } from '../../core/timing.ts';
import { type Message, message, paragraph } from '../../messages/message.ts';
import type { Say } from '../../messages/say.ts';

export type LaneKind = BandKind | AttackBandKind;

/** What is asked of a timeline. */
export interface Focus {
  say: Say;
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
  const { say } = focus;
  const alike = new Map<string, Omit<Track, 'heading'> & { traits: string[]; parts: number[] }>();
  for (const row of rows) {
    const { priority, duration, number } = row.part;
    const defensive = windowLanes(fighter, row, focus);
    const aim = defensive.find(({ decides }) => decides)?.bands[0];
    const traits = [
      priority !== null && defensive.some(({ kind }) => kind === 'COUNTER') && say('picture.priority', { priority }),
      // It goes without saying of a guard or a dodge.
      isHarmless(row.move, row.part) &&
        (defensive.length === 0 || row.move.attacks !== false) &&
        say('picture.harmless'),
      duration && say('picture.duration', { duration }),
    ];
    const track = {
      lanes: [...defensive, ...attackLanes(row, focus)],
      traits: traits.filter((trait) => typeof trait === 'string'),
      timing: aim ? say(timingOf(fighter, row, aim).text) : null,
      remark: say(remarkOn(fighter, row, focus.ruleset, defensive)) || null,
    };
    const key = JSON.stringify(track);
    alike.set(key, { ...track, parts: [...(alike.get(key)?.parts ?? []), number] });
  }
  return [...alike.values()].map(({ parts, traits, ...track }) => ({
    heading: say('picture.track', { count: parts.length, parts: runsOf(parts), traits }),
    ...track,
  }));
}

function windowLanes(fighter: Fighter, row: Row, { say, ruleset, fraction, mechanic }: Focus): Lane[] {
  const all = windowsOf(fighter, row, ruleset);
  const rule = mechanic && MECHANIC_TABLE[mechanic];
  const deciding = all.find(({ kind }) => kind === rule?.bands[0])?.kind ?? rule?.band;
  return BAND_KINDS.flatMap((kind) => {
    const bands = all.filter((band) => band.kind === kind);
    if (!bands[0]) return [];
    const label = say('common.capital', { value: message(`term.band.${kind}`) });
    // A band ends at 1 whether it closes there or never does. Only the rule's own windows tell which.
    const open = fraction === undefined ? null : !!windowAt(agreedWindows(kind, fighter, row, ruleset) ?? [], fraction);
    return { kind, label, bands, dispute: bands[0].dispute && say(bands[0].dispute), open, decides: kind === deciding };
  });
}

function attackLanes(row: Row, { say, fraction }: Focus): Lane[] {
  const all = attackBandsOf(row);
  return ATTACK_BAND_KINDS.flatMap((kind) => {
    const bands = all.filter((band) => band.kind === kind);
    if (bands.length === 0) return [];
    const open =
      fraction === undefined
        ? null
        : bands.some(({ start, end }) => fraction === start || (fraction > start && (fraction < end || end === 1)));
    const label = say('common.capital', { value: message(`term.attackBand.${kind}`) });
    return { kind, label, bands, dispute: null, open, decides: false };
  });
}

function remarkOn(fighter: Fighter, row: Row, ruleset: Ruleset, defensive: Lane[]): Message {
  const harmless = isHarmless(row.move, row.part);
  if (row.part.timing) {
    if (!harmless && firesShot(row)) return message('picture.firesShot');
    return paragraph([defensive.length + attackBandsOf(row).length === 0 && message('picture.noWindows')]);
  }
  const unknown = BAND_KINDS.filter((kind) => BANDS[kind].windows(fighter, row, ruleset) === null);
  return paragraph([
    defensive.length === 0 && message(unknown.length === 0 ? 'picture.noWindows' : 'picture.noKnownWindows'),
    unknown.length > 0 &&
      message('picture.unknownBands', { bands: unknown.map((kind) => message(`term.band.${kind}`)) }),
    !harmless && !fighter.playable && message('picture.needsTables'),
  ]);
}

/** A line for each kind of lane that is drawn. */
export function legendOf(say: Say, lanes: readonly Lane[]): string[] {
  return [
    ...new Set(lanes.map(({ kind, label }) => say('label.labelled', { label, text: say(`picture.lane.${kind}`) }))),
  ];
}

export function figuresOf(say: Say, { bands, dispute }: Lane): string {
  const spans = bands.map((band) =>
    band.start === band.end ? message('picture.at', { fraction: band.start }) : windowSaid(band),
  );
  return say('picture.spans', { spans, isDisputed: dispute !== null });
}

export function trackText(say: Say, { heading, lanes, timing, remark }: Track): string {
  const windows = lanes.map((lane) =>
    say('picture.laneAbout', {
      label: lane.label,
      spans: figuresOf(say, lane),
      open: lane.open,
      decides: lane.decides,
    }),
  );
  const text = say('common.paragraph', { sentences: [...windows, timing, remark].flatMap((each) => each ?? []) });
  return say('label.labelled', { label: heading, text });
}
