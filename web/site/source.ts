import type { Client } from '../../client/index.ts';
import type { RulesetName } from '../../core/ruleset.ts';

/** What the pages are made from. The command line provides it, so that the pages need no server. */
export interface SiteSource {
  datasetVersion: string;
  rules: RulesetName;
  /** An operation's reply, as the client would give it. A list is whole. */
  ask<Name extends keyof Client>(name: Name, input: Record<string, unknown>): Awaited<ReturnType<Client[Name]>>;
  /** An operation's tables, as `format=html` gives them. */
  tables(name: keyof Client, input: Record<string, unknown>, rows: string): string;
  /** A range map, as SVG. */
  drawRangeMap(input: Record<string, unknown>): Promise<string>;
  /** The moves of a fighter that have a timeline in the site. */
  drawnMoves(slug: string): { number: number; name: string }[];
}

/** A file of the site, made only when it is asked for. */
export interface SiteFile {
  /** Relative, with `/` between its parts. */
  path: string;
  make(): string | Uint8Array | Promise<string>;
}

/** What dist/site/<language>/pages.js exports. */
export interface SiteRenderer {
  pagesOf(source: SiteSource): SiteFile[];
}
