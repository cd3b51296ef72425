import type { RulesetName } from '../../core/ruleset.ts';
import type { Snapshot } from '../../db/snapshot.ts';
import type { Shape } from '../../resolvers/schema.ts';
import type { Table } from './table.ts';

/** What stands around an answer's tables. */
export interface Notes {
  title: string;
  rules: RulesetName;
  headline?: string;
  summary: string | null;
  /** When to press. The flat formats have it in columns instead. */
  timings?: readonly string[];
  assumptions: readonly string[];
  caveats: readonly string[];
}

/** One operation's output, arranged for the formats. */
export interface Layout extends Notes {
  /** By what one row is, as `rows=` names it. The flat formats take the first. */
  tables: Record<string, Table>;
  /** The tables that the formats for readers take, if not the first alone. */
  forReaders?: readonly string[];
}

/** What a layout is made from: an operation's output, and what it was asked. */
export interface LayoutSource<Output, Input = unknown> {
  snapshot: Snapshot;
  /** The operation's name. */
  operation: string;
  /** The schema of the output, or for a list that of one result. */
  shape: Shape;
  input: Input & { rules?: RulesetName; lang?: string };
  output: Output;
}
