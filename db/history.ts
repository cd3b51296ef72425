import type { Correction } from './corrections.ts';

export const CORRECTION_STATUSES = ['CURRENT', 'REPLACED', 'REMOVED'] as const;

export interface DatedCorrection extends Correction {
  status: (typeof CORRECTION_STATUSES)[number];
  /** Null for a correction that an earlier release stored. */
  addedAt: string | null;
  endedAt: string | null;
}

/** Dates stay out of the dataset's version, so that the same sheets give the same version wherever they are imported. */
export interface CorrectionLog {
  /** A hash of the entries. */
  stamp: string;
  /** Those in force, and then those that were replaced or removed, the latest first. */
  entries: DatedCorrection[];
}
