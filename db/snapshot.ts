import type { Facts, Layer, Source } from '../core/facts.ts';
import type { CorrectionLog } from './history.ts';
import type { Credit } from './layer.ts';

/** Everything a request may read. It never changes: a change to the database replaces it whole. */
export interface Snapshot {
  /** `facts.version` covers all but `corrections`, and is equal on every replica of the same data. */
  facts: Facts;
  layers: LayerSummary[];
  credits: Credit[];
  conflicts: Conflict[];
  /** By mechanic, then by setting. */
  tuning: Record<string, Record<string, TuningValue>>;
  /** Absent until a correction has been made. */
  corrections?: CorrectionLog;
}

export interface LayerSummary {
  layer: Layer;
  /** How many facts the layer holds; 0 when it is absent. */
  facts: number;
  sources: string[];
}

/** A field on which two layers disagree. The later layer's value is the one in use. */
export interface Conflict {
  fighter: number | null;
  move: number | null;
  part: number | null;
  talent: number | null;
  field: string;
  overridden: Source & { value: string };
  inUse: Source & { value: string };
}

export interface TuningValue {
  /** Any JSON. */
  value: unknown;
  /** The article that gives the value, or `ours` where the article leaves it open. */
  source: string;
  note: string;
}

/** Changes with anything in the snapshot, the history included. */
export function revisionOf({ facts, corrections }: Snapshot): string {
  return corrections ? `${facts.version}-${corrections.stamp}` : facts.version;
}
