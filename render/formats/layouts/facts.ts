import { type RulesetName, rulesetOf } from '../../../core/ruleset.ts';
import type { Layout } from '../layout.ts';

interface FactTables extends Pick<Layout, 'title' | 'tables' | 'forReaders'> {
  rules?: RulesetName | undefined;
  summary?: string;
  caveats?: string[];
}

/** Tables of facts, as opposed to verdicts. */
export function factLayout({ rules, summary, caveats = [], ...layout }: FactTables): Layout {
  return {
    ...layout,
    rules: rulesetOf(rules).name,
    summary: [summary, 'An empty cell is unknown, or does not apply.'].filter(Boolean).join(' '),
    assumptions: [],
    caveats,
  };
}
