import type { RulesetName } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Say } from '../../messages/say.ts';
import type { Shape } from '../../resolvers/schema.ts';
import type { Table } from './table.ts';

/** What stands around an answer's tables. */
export interface Notes {
  title: string;
  rules: RulesetName;
  datasetVersion: string;
  headline?: string;
  summary?: string;
  /** When to press. The flat formats have it in columns instead. */
  timings?: readonly string[];
  assumptions: readonly string[];
  caveats: readonly string[];
}

/** One operation's output, arranged for the formats. */
export interface Layout extends Partial<Omit<Notes, 'rules' | 'datasetVersion'>> {
  /** By what one row is, as `rows=` names it. The flat formats take the first. */
  tables: Record<string, Table>;
  /** The tables that the formats for readers take, if not the first alone. */
  forReaders?: readonly string[];
  /** What stands over those in place of the headline and the summary, if the tables say the rest of them. */
  lead?: string;
  title: string;
  /** Its tables hold facts, as opposed to verdicts, so it says what an empty cell means. */
  hasGaps?: boolean;
}

/** What a layout is made from: an operation's output, and what it was asked. */
export interface LayoutSource<Output, Input = unknown> {
  say: Say;
  snapshot: Snapshot;
  /** The operation's name. */
  operation: string;
  /** The schema of the output, or for a list that of one result. */
  shape: Shape;
  input: Input & { rules?: RulesetName; lang?: string };
  output: Output;
}
