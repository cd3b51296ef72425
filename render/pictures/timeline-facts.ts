import { windowAt } from '../../core/curves.ts';
import type { Fighter } from '../../core/facts.ts';
import type { Row } from '../../core/lookup.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { BAND_KINDS, BANDS, type Band, type BandKind, windowsOf } from '../../core/timeline.ts';
import { capitalised, listed, runsText, windowText } from '../../core/wording.ts';

/** The windows of one kind on one part. */
export interface Lane {
  kind: BandKind;
  label: string;
  bands: Band[];
  dispute: string | null;
  /** `null` when no fraction is marked. */
  open: boolean | null;
}

/** Parts whose timelines are the same. */
export interface Track {
  heading: string;
  lanes: Lane[];
  /** What there is to say besides the lanes. */
  remark: string | null;
}

export function tracksOf(fighter: Fighter, rows: readonly Row[], ruleset: Ruleset, fraction?: number): Track[] {
  const alike = new Map<string, Omit<Track, 'heading'> & { priority: number | null; parts: number[] }>();
  for (const row of rows) {
    const lanes = lanesOf(fighter, row, ruleset, fraction);
    const priority = lanes.some(({ kind }) => kind === 'COUNTER') ? row.part.priority : null;
    const track = { lanes, priority, remark: remarkOn(fighter, row, ruleset, lanes) };
    const key = JSON.stringify(track);
    alike.set(key, { ...track, parts: [...(alike.get(key)?.parts ?? []), row.part.number] });
  }
  return [...alike.values()].map(({ parts, priority, lanes, remark }) => ({
    heading: `Part${parts.length > 1 ? 's' : ''} ${runsText(parts)}${priority === null ? '' : `, priority ${priority}`}`,
    lanes,
    remark,
  }));
}

function lanesOf(fighter: Fighter, row: Row, ruleset: Ruleset, fraction?: number): Lane[] {
  const all = windowsOf(fighter, row, ruleset);
  return BAND_KINDS.flatMap((kind) => {
    const bands = all.filter((band) => band.kind === kind);
    if (!bands[0]) return [];
    const { label, windows } = BANDS[kind];
    // A band ends at 1 whether it closes there or never does. Only the rule's own windows tell which.
    const open = fraction === undefined ? null : !!windowAt(windows(fighter, row, ruleset) ?? [], fraction);
    return { kind, label: capitalised(label), bands, dispute: bands[0].dispute, open };
  });
}

function remarkOn(fighter: Fighter, row: Row, ruleset: Ruleset, lanes: Lane[]): string | null {
  const unknown = Object.values(BANDS).filter(({ windows }) => windows(fighter, row, ruleset) === null);
  if (unknown.length === 0) return lanes.length === 0 ? 'No windows.' : null;
  const labels = unknown.map(({ label }) => label);
  const lacking = `The facts do not say whether there is any ${listed(labels, 'or')}.`;
  return lanes.length === 0 ? `No known windows. ${lacking}` : lacking;
}

export function figuresOf({ bands, dispute }: Lane): string {
  return bands.map(windowText).join(', ') + (dispute === null ? '' : ' (disputed)');
}

export function trackText({ heading, lanes, remark }: Track): string {
  const state = ({ open }: Lane): string => (open === null ? '' : open ? ', open' : ', closed');
  const windows = lanes.map((lane) => `${lane.label} ${figuresOf(lane)}${state(lane)}.`);
  return [`${heading}:`, ...windows, remark].filter(Boolean).join(' ');
}
