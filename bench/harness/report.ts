import { median } from './rounds.ts';

export type Target = { atLeast: number } | { atMost: number };

export interface Row {
  cells: string[];
  /** Left out for a figure that has no target. */
  holds?: boolean;
}

export interface Table {
  title: string;
  columns: string[];
  rows: Row[];
}

export function figure(value: number): string {
  if (!Number.isFinite(value)) throw new Error(`A measurement came out as ${value}.`);
  const maximumFractionDigits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString('en', { maximumFractionDigits });
}

export function meets(value: number, target: Target): boolean {
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

/** Two medians, the median of their ratios round by round with its range, and the target. */
export function comparison(labels: string[], over: number[], under: number[], target?: Target): Row {
  const ratios = over.map((value, round) => value / (under[round] ?? Number.NaN));
  const ratio = median(ratios);
  const range = `${figure(Math.min(...ratios))}-${figure(Math.max(...ratios))}`;
  const wanted = !target ? '' : 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  return {
    cells: [...labels, figure(median(over)), figure(median(under)), figure(ratio), range, wanted],
    holds: target && meets(ratio, target),
  };
}

export const COMPARISON_COLUMNS = ['Ratio', 'Rounds', 'Target'];

export function toMarkdown({ title, columns, rows }: Table): string {
  const lines = [[...columns, ''], ...rows.map(({ cells, holds }) => [...cells, holds === false ? 'MISSED' : ''])];
  const widths = lines[0]?.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0))) ?? [];
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const text = lines.map((line) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return `${title}\n\n${text.map((line) => `| ${line.slice(0, -1).join(' | ')} | ${line.at(-1)?.replace(/-/g, '')}`.trimEnd()).join('\n')}\n`;
}
