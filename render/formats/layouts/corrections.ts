import type { Page } from '../../../resolvers/page.ts';
import { columnsOf, type Item } from '../flatten.ts';
import type { Layout, LayoutSource } from '../layout.ts';
import { headingOf, tableOf } from '../table.ts';
import { factLayout } from './facts.ts';

type ShownCorrection = Item & { status: string; addedAt: string | null; endedAt: string | null };

function dayOf(moment: string | null): string | null {
  return moment?.slice(0, 'YYYY-MM-DD'.length) ?? null;
}

export function correctionsLayout({ shape, input, output }: LayoutSource<Page<ShownCorrection>>): Layout {
  const title = 'Corrections';
  const corrections = tableOf<ShownCorrection>({
    caption: title,
    rows: output.results,
    columns: columnsOf(shape),
    namedBy: 'subject',
    shown: {
      subject: 'About',
      fact: 'Fact',
      value: 'Value',
      source: 'Source',
      status: ['Status', ({ status }) => headingOf(status)],
      added_at: ['Added', ({ addedAt }) => dayOf(addedAt)],
      ended_at: ['Ended', ({ endedAt }) => dayOf(endedAt)],
    },
  });
  return factLayout({ title, rules: input.rules, tables: { corrections } });
}
