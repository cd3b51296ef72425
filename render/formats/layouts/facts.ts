import { type RulesetName, rulesetOf } from '../../../core/ruleset.ts';
import { readableTable, type Shown } from '../flatten.ts';
import { type Columns, type Layout, sheetOf } from '../layout.ts';

interface FactTable<Row> {
  title: string;
  rules?: RulesetName | undefined;
  summary?: string;
  caveats?: string[];
  columns: Columns<Row>;
  shown: Shown<Row>;
  rows: readonly Row[];
}

/** A table of facts, as opposed to verdicts. */
export function factLayout<Row>({ title, rules, summary, caveats, columns, shown, rows }: FactTable<Row>): Layout {
  return {
    title,
    rules: rulesetOf(rules).name,
    summary: [summary, 'An empty cell is unknown, or does not apply.'].filter(Boolean).join(' '),
    assumptions: [],
    caveats: caveats ?? [],
    sheet: () => sheetOf(columns, rows),
    tables: () => [readableTable(title, shown, columns, rows)],
  };
}
